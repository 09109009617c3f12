"""A Word file's text as its reader sees it: with clause numbers, symbols and footnotes, and without what is struck out.

It is read from the XML, since python-docx's own `text` skips tracked insertions and all of those.
"""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from duress.files.faults import FileError
from duress.files.text import read_office_file
from duress.files.word_numbers import Numbering, values

SYMBOLS = {
    "Symbol": dict(zip("\xa3\xb3\xb9\xb1\xb4\xb8\xb0\xbb\xae\xac\xde\xb7\xa0\xd6-", "≤≥≠±×÷°≈→←⇒•€√−", strict=True))  # noqa: RUF001
    | {each: each for each in "<>=+%() "},
    "Wingdings": dict(zip("\xfc\xfb\xfe\xfd\xa8\x6f\xa7\x9f\xe0\xe8\xd8", "✓✗☑☒☐☐▪•→→➢", strict=True)),
}
"""These fonts draw other signs in the places of letters."""
_MARKS = {"br": " ", "tab": " ", "noBreakHyphen": "-", "tc": " | "}
_ON = "[not(@w:val='0' or @w:val='false')]"
_GONE = f"w:rPr/w:strike{_ON} or w:rPr/w:dstrike{_ON} or w:rPr/w:vanish{_ON}"
_OUTSIDE = "[not(ancestor::w:tr or ancestor::w:p)]"


class _UnknownSymbolError(Exception):
    pass


def word_text(path: Path) -> str:
    content = read_office_file(path)
    try:
        return "\n\n".join(_Reader(zipfile.ZipFile(content)).blocks())
    except _UnknownSymbolError as error:
        problem = "holds a sign from a symbol font that cannot be read. Type it as an ordinary character."
        raise FileError.at(path, f"after “{error}”", problem) from None
    except Exception as error:  # the XML and zip libraries raise their own kinds
        raise FileError.at(path, "", "is a damaged Word file. Open it and save it again as .docx.") from error


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        from docx.oxml import parse_xml

        parts = {
            name: parse_xml(archive.read(file))
            if (file := f"word/{name}.xml") in archive.namelist()
            else parse_xml("<none/>")
            for name in ("document", "styles", "numbering", "footnotes", "endnotes")
        }
        self._parts, self._numbering = parts, Numbering(parts["numbering"], parts["styles"])
        self._struck_styles = set(values(parts["styles"], f"w:style[{_GONE}]/@w:styleId"))

    def blocks(self) -> Iterator[str]:
        for block in values(self._parts["document"], f".//w:p{_OUTSIDE} | .//w:tr{_OUTSIDE}"):
            level = re.fullmatch(r"Heading([1-9])", "".join(values(block, "w:pPr/w:pStyle/@w:val")))
            yield ("#" * int(level[1]) + " " if level else "") + self._text(block).strip()

    def _text(self, block: Any) -> str:
        text = ""
        for node in block.iter(
            "{*}p",
            "{*}t",
            "{*}sym",
            "{*}footnoteReference",
            "{*}endnoteReference",
            *(f"{{*}}{each}" for each in _MARKS),
        ):
            kind = node.tag.rpartition("}")[2]
            if self._is_gone(node):
                continue
            try:
                text += self._piece(kind, node)
            except KeyError:
                raise _UnknownSymbolError(text[-40:]) from None
        return text

    def _piece(self, kind: str, node: Any) -> str:
        if kind == "p":
            return f" {self._numbering.label(node)} "
        if kind == "sym":
            return SYMBOLS[values(node, "@w:font")[0]][chr(int(values(node, "@w:char")[0], 16) & 0xFF)]
        if kind.endswith("noteReference"):
            name = kind.removesuffix("Reference")
            notes = values(self._parts[f"{name}s"], f"w:{name}[@w:id='{int(values(node, '@w:id')[0])}']")
            return "".join(f" (Note: {self._text(each).strip()})" for each in notes)
        font = "".join(values(node, "../w:rPr/w:rFonts/@w:ascii"))
        if kind == "t" and font in SYMBOLS:
            return "".join(each if each.isdigit() else SYMBOLS[font][chr(ord(each) & 0xFF)] for each in node.text or "")
        return _MARKS.get(kind, node.text or "")

    def _is_gone(self, node: Any) -> bool:
        """A text box stands twice in the file, once as a fallback for old programs."""
        removed = (
            f"parent::w:r[{_GONE}] | ancestor::w:del | ancestor::w:moveFrom | ancestor::*[local-name()='Fallback']"
        )
        styles = values(node, "parent::w:r/w:rPr/w:rStyle/@w:val | ancestor::w:p/w:pPr/w:pStyle/@w:val")
        return bool(
            values(node, f"{removed} | self::w:p/w:pPr/w:rPr/w:del") or self._struck_styles.intersection(styles)
        )
