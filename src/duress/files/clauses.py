"""A policy in Markdown, text, PDF or Word, as a list of clauses."""

import io
import logging
import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from duress.files.faults import FileError
from duress.files.text import read_bytes, read_text
from duress.files.word import word_text

if TYPE_CHECKING:
    from pypdf import PageObject

MOST_CHARACTERS, MOST_PAGES = 500_000, 300
SHORT_LINE = 60
LEAST_ON_A_PAGE = 15
"""Letters."""
_HEADING = re.compile(r"(#{1,9})\s+(.*)")
_ITEM = re.compile(r"([-*+•|]|\(?(\d+|[a-zA-Z]|[ivx]+)[.)]|\d+(\.\d+)+\.?)\s")


def read_clauses(path: Path) -> list[str]:
    readers = {".md": read_text, ".markdown": read_text, ".txt": read_text, ".pdf": _pdf_text, ".docx": word_text}
    if path.suffix.lower() not in readers:
        raise FileError.at(path, "", f"this kind of file is not read here. Save it as one of: {', '.join(readers)}.")
    text = readers[path.suffix.lower()](path)
    if len(text) > MOST_CHARACTERS:
        raise FileError.at(path, "", f"is longer than {MOST_CHARACTERS:,} characters. Draft from one part at a time.")
    if clauses := split_clauses(text):
        return clauses
    raise FileError.at(path, "", "holds no text. If it is a scan, run it through text recognition first.")


def split_clauses(text: str) -> list[str]:
    """Paragraphs and list items, each under its headings. Splitting too finely is harmless: a rule can cite several."""
    clauses: list[str] = []
    headings: dict[int, str] = {}
    previous = ""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    for at, line in enumerate(lines):
        if title := _HEADING.fullmatch(line):
            headings = {level: each for level, each in headings.items() if level < len(title[1])}
            if not _heads_something(len(title[1]), lines, at):
                clauses.append(": ".join([*headings.values(), title[2]]))  # a rule set in a heading's style
            headings[len(title[1])], line = title[2], ""
        elif not any(map(str.isalnum, line)):
            line = ""
        elif _starts_clause(line, previous):
            clauses.append(": ".join([*headings.values(), line]))
        else:
            clauses[-1] += f" {line}"
        previous = line
    return clauses


def _heads_something(level: int, lines: list[str], at: int) -> bool:
    following = next((lines[after] for after in range(at + 1, len(lines)) if lines[after]), "")
    title = _HEADING.fullmatch(following)
    return len(title[1]) > level if title else bool(following)


def _starts_clause(line: str, previous: str) -> bool:
    """Text from a PDF, and a bare list of rules, have no empty lines to go by."""
    ended = previous.endswith((".", ":", ";", "!", "?")) or len(previous) < SHORT_LINE
    return not previous or bool(_ITEM.match(line)) or (ended and not line[0].islower())


def _pdf_text(path: Path) -> str:
    from pypdf import PdfReader

    content = io.BytesIO(read_bytes(path))
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        pages = PdfReader(content).pages
        texts = [page.extract_text() for page in pages] if len(pages) <= MOST_PAGES else None
    except Exception as error:  # a broken PDF can raise nearly anything
        raise FileError.at(path, "", "is damaged or has a password. Export it again, without one.") from error
    if texts is None:
        raise FileError.at(path, "", f"has more than {MOST_PAGES} pages. Draft from one part at a time.")
    if scans := [str(at + 1) for at in _without_own_text(texts) if _has_drawings(pages[at])]:
        problem = (
            "shows a picture and no text, as a scan does. Run the file through text recognition, or remove the page."
        )
        raise FileError.at(path, f"page {', '.join(scans)}", problem)
    return "\n".join(texts).encode("utf-8", "replace").decode()


def _without_own_text(pages: list[str]) -> list[int]:
    """A scanner stamps a page number or a running header on a page, and those are not its text."""
    lines = [set(re.sub(r"\d+", "", page).lower().split("\n")) for page in pages]
    pages_with = Counter(line for own in lines for line in own)
    words = [re.findall(r"\w{2,}", " ".join(line for line in own if pages_with[line] == 1)) for own in lines]
    return [at for at, own in enumerate(words) if len("".join(set(own) - {"page", "of"})) < LEAST_ON_A_PAGE]


def _has_drawings(page: "PageObject") -> bool:
    """A picture, or letters that were turned into outlines."""
    content = page.get_contents()
    drawn = b"" if content is None else content.get_data()
    return bool(re.search(rb"\b(Do|BI)\b", drawn)) or drawn.count(b" c") > 500
