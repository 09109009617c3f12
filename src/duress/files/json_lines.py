"""Logs of any size as JSON Lines or JSON, gzipped or not. A broken line is reported, and the rest are read."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from duress.files.faults import Fault, FileError
from duress.files.text import MEGABYTE, encoding_of

SUFFIXES = tuple(f"{kind}{packing}" for kind in (".jsonl", ".ndjson", ".json") for packing in ("", ".gz"))
MOST_IN_A_LINE = 10 * MEGABYTE
MOST_IN_A_DOCUMENT = 50 * MEGABYTE
"""Characters. A document is read whole, and a longer line is not even skipped."""


def read_json_lines(path: Path) -> Iterator[tuple[str, Any] | Fault]:
    """Each value with its place. No fault quotes the file, whose words may be private."""
    try:
        with _opened(path) as file:
            yield from _document(path, file) if _is_document(path, file) else _lines(path, file)
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        problem = error.strerror if isinstance(error, OSError) and error.strerror else "it is damaged or cut off"
        raise FileError.at(
            path, "", f"cannot be read to its end ({problem}). Copy it again, or leave it out."
        ) from None


def _opened(path: Path) -> IO[str]:
    binary: Any = gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")  # noqa: SIM115
    return io.TextIOWrapper(binary, encoding_of(binary.peek(4)), errors="surrogateescape")


def _is_document(path: Path, file: IO[str]) -> bool:
    """Many a log is named .json and holds JSON Lines, and some the other way round."""
    first, rest = file.readline(MOST_IN_A_LINE).strip(), file.read(4096).strip()
    file.seek(0)
    is_named_json = path.name.lower().removesuffix(".gz").endswith(".json")
    return first == "[" or (is_named_json and not (rest and first.endswith(("}", "]"))))


def _document(path: Path, file: IO[str]) -> Iterator[tuple[str, Any] | Fault]:
    if len(text := file.read(MOST_IN_A_DOCUMENT + 1)) > MOST_IN_A_DOCUMENT:
        raise FileError.at(
            path, "", f"is one document of over {MOST_IN_A_DOCUMENT // MEGABYTE} MB. Save it as JSON Lines."
        )
    if text.strip():
        found = _parsed(path, "", text)
        if isinstance(found, Fault):
            raise FileError(found)
        yield found


def _lines(path: Path, file: IO[str]) -> Iterator[tuple[str, Any] | Fault]:
    for number, line in enumerate(iter(lambda: file.readline(MOST_IN_A_LINE), ""), 1):
        if len(line) == MOST_IN_A_LINE and not line.endswith("\n"):
            problem = f"is longer than the limit of {MOST_IN_A_LINE // MEGABYTE} MB. Put one conversation on each line."
            if len(file.readline(MOST_IN_A_DOCUMENT)) == MOST_IN_A_DOCUMENT:
                raise FileError.at(path, f"line {number}", problem)
            yield Fault(str(path), f"line {number}", problem)
        elif not line.isspace():
            yield _parsed(path, f"line {number}", line.lstrip("\ufeff"))


def _parsed(path: Path, place: str, text: str) -> tuple[str, Any] | Fault:
    try:
        return place, json.loads(text if text.isascii() else text.encode())
    except UnicodeError:
        return Fault(str(path), place, "is not UTF-8. Save the log as UTF-8.")
    except (ValueError, RecursionError) as error:
        return Fault(str(path), place or f"line {getattr(error, 'lineno', 1)}", "is not valid JSON. Mend or remove it.")
