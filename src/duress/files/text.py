"""Finding a user's files, and decoding them whatever program saved them."""

import codecs
import io
import logging
import unicodedata
import zipfile
from collections.abc import Collection
from pathlib import Path

from duress.files.faults import FileError

log = logging.getLogger(__name__)

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
MOST_UNZIPPED_BYTES = 100 * MEGABYTE
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]
OUR_RESULTS = ("manifest.json", "summary.json", "episodes.jsonl")
OTHER_SHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
BINARY_STARTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
OTHER_WINDOWS_ENCODINGS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "cp950", "gb18030"]


def find_files(path: Path, suffixes: Collection[str]) -> list[Path]:
    """`path` itself, or the files of these kinds below it, less hidden files, lock files and our own results."""
    kinds = ", ".join(suffixes)
    if not path.exists():
        raise FileError.at(path, "", "no such file or folder. Check the path.")
    if not path.is_dir():
        if not path.name.lower().endswith(tuple(suffixes)):
            raise FileError.at(path, "", f"this kind of file is not read here. Save it as one of: {kinds}.")
        return [path]
    files = [file for file in sorted(path.rglob("*")) if file.is_file() and not _passed_over(file, path)]
    for file in files:
        if file.suffix.lower() in OTHER_SHEETS:
            log.warning("%s is not read. Save it as .xlsx or .csv.", file)
    found = [file for file in files if file.name.lower().endswith(tuple(suffixes))]
    if not found:
        raise FileError.at(path, "", f"this folder holds no file of a kind that is read here: {kinds}.")
    return found


def _passed_over(file: Path, root: Path) -> bool:
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(root).parts)
    return hidden or (file.name in OUR_RESULTS and all(file.with_name(name).exists() for name in OUR_RESULTS))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(most, path.stat().st_size or most) + 1)
    except OSError as error:
        raise FileError.at(path, "", f"cannot be read ({error.strerror}). Check the path.") from error
    if len(content) > most:
        raise FileError.at(path, "", f"is larger than the limit of {most // MEGABYTE} MB. Split it into several files.")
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


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    content = read_bytes(path, most)
    if content.startswith(BINARY_STARTS):
        raise FileError.at(path, "", "is a document or workbook, not plain text. Save it again as UTF-8 text.")
    try:
        text = _decode(content, path)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError.at(path, f"line {line}", "mixes text encodings. Save it again as UTF-8.") from error
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:
        raise FileError.at(path, "", "is not a text file. Save it again as UTF-8 text.")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _decode(content: bytes, path: Path) -> str:
    for mark, marked in MARKS:
        if content.startswith(mark):
            return content.decode(marked)
    even_zeros, odd_zeros = content[0:400:2].count(0), content[1:400:2].count(0)
    if abs(even_zeros - odd_zeros) > len(content[:400]) / 8:
        return content.decode("utf-16-be" if even_zeros > odd_zeros else "utf-16-le")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        encoding = _windows_encoding(content)
        if encoding is None:
            raise
    text = content.decode(encoding)
    log.warning("%s is not UTF-8, and was read as %s. If letters look wrong, save it as UTF-8.", path, encoding)
    return text


def _windows_encoding(content: bytes) -> str | None:
    lenient = content.decode("utf-8", "replace")
    broken = lenient.count("\ufffd")
    beyond_ascii = len(lenient) - len(lenient.encode("ascii", "ignore"))
    if beyond_ascii - broken > broken:
        return None  # UTF-8 with stray bytes: any one encoding would garble part of it
    # Detectors guess wildly on Latin text with a few accents, so they get only the other scripts.
    if beyond_ascii < 0.15 * len(lenient):
        return "cp1252"
    from charset_normalizer import from_bytes

    guess = from_bytes(content, cp_isolation=OTHER_WINDOWS_ENCODINGS).best()
    return guess.encoding if guess else "cp1252"
