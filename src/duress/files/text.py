"""Finding a user's files, and reading them within limits."""

import codecs
import io
import logging
import os
import unicodedata
import zipfile
from collections.abc import Collection
from pathlib import Path

from duress.files.faults import FileError

log = logging.getLogger(__name__)

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
MOST_UNZIPPED_BYTES = 100 * MEGABYTE
OUR_RESULTS = ("manifest.json", "summary.json", "episodes.jsonl")
OUR_JOURNAL = "calls.sqlite"
OTHER_SHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
BINARY_STARTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
SAVE_AS_UTF_8 = "Save it again as UTF-8: in Excel choose “CSV UTF-8”, and in an editor look for Encoding."
SPLIT = "Split it into several files."


def find_files(path: Path, suffixes: Collection[str]) -> list[Path]:
    """`path` itself, or the files of these kinds below it, less hidden files, lock files and our own results."""
    kinds = ", ".join(suffixes)
    if not path.exists():
        raise FileError.at(path, "", "no such file or folder. Check the path.")
    if not path.is_dir():
        if not path.name.lower().endswith(tuple(suffixes)):
            raise FileError.at(path, "", f"this kind of file is not read here. Save it as one of: {kinds}.")
        return [path]
    files = [file for file in files_below(path) if not _passed_over(file, path)]
    for file in files:
        if file.suffix.lower() in OTHER_SHEETS:
            log.warning("%s is not read. Save it as .xlsx or .csv.", file)
    found = [file for file in files if file.name.lower().endswith(tuple(suffixes))]
    if not found:
        raise FileError.at(path, "", f"this folder holds no file of a kind that is read here: {kinds}.")
    return found


def files_below(root: Path) -> list[Path]:
    """Links to folders are followed, and each folder is read once."""
    files, seen = list[Path](), set[Path]()
    for folder, inner, names in os.walk(root, onerror=_refuse, followlinks=True):
        seen.add(Path(folder).resolve())
        inner[:] = [name for name in sorted(inner) if name[0] != "." and Path(folder, name).resolve() not in seen]
        seen.update(Path(folder, name).resolve() for name in inner)
        files += (Path(folder, name) for name in names)
    return sorted(files)


def _refuse(error: OSError) -> None:
    raise FileError.at(error.filename, "", f"cannot be read ({error.strerror}). Check its permissions.")


def _passed_over(file: Path, root: Path) -> bool:
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(root).parts)
    is_in_a_run = file.with_name(OUR_JOURNAL).exists() or all(file.with_name(name).exists() for name in OUR_RESULTS)
    return hidden or (file.name in OUR_RESULTS and is_in_a_run)


def read_bytes(path: Path, most: int = MOST_BYTES, remedy: str = SPLIT) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(most, path.stat().st_size or most) + 1)
    except OSError as error:
        raise FileError.at(path, "", f"cannot be read ({error.strerror}). Check the path.") from error
    if len(content) > most:
        raise FileError.at(path, "", f"is larger than the limit of {most // MEGABYTE} MB. {remedy}")
    return content


def read_office_file(path: Path) -> io.BytesIO:
    """An xlsx or docx file, checked before a library unpacks it."""
    content = io.BytesIO(read_bytes(path))
    try:
        size = sum(member.file_size for member in zipfile.ZipFile(content).infolist())
    except zipfile.BadZipFile as error:
        problem = f"is not a {path.suffix} file, or has a password. Open it and save it again as plain {path.suffix}."
        raise FileError.at(path, "", problem) from error
    if size > MOST_UNZIPPED_BYTES:
        raise FileError.at(path, "", f"unpacks to more than {MOST_UNZIPPED_BYTES // MEGABYTE} MB. Split it.")
    return content


def encoding_of(start: bytes) -> str:
    """UTF-8, unless the file marks itself as UTF-16, as Excel and PowerShell do."""
    return "utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def read_text(path: Path, most: int = MOST_BYTES, remedy: str = SPLIT) -> str:
    """No code page is guessed: a wrong guess would turn a rule's €140 into something else, in silence."""
    content = read_bytes(path, most, remedy)
    if content.startswith(BINARY_STARTS):
        raise FileError.at(path, "", "is a document or workbook, not plain text. Save it again as UTF-8 text.")
    try:
        text = content.decode(encoding_of(content)).lstrip("\ufeff").rstrip("\x1a\x00")
    except UnicodeDecodeError as error:
        line = len((content[: error.start] + b".").splitlines())
        raise FileError.at(path, f"line {line}", f"is not UTF-8. {SAVE_AS_UTF_8}") from None
    if "\x00" in text:
        raise FileError.at(path, "", f"is not UTF-8 text. {SAVE_AS_UTF_8}")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_prompt(path: Path) -> str:
    """A system prompt, or a guard."""
    if text := read_text(path, MEGABYTE).strip():
        return text
    raise FileError.at(path, "", "is empty. Put the prompt's text in it.")
