"""Word's automatic numbers, which a file does not hold as text, and which one clause cites another by."""

import re
from functools import cache
from typing import Any

_NAMESPACES = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_ROMAN = {
    1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl",
    10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i",
}  # fmt: skip


def values(node: Any, path: str, **variables: object) -> list[Any]:
    return list(_compiled(path)(node, **variables))


@cache
def _compiled(path: str) -> Any:
    from lxml import etree

    return etree.XPath(path, namespaces=_NAMESPACES)


class Numbering:
    def __init__(self, definitions: Any, styles: Any) -> None:
        self._definitions, self._styles = definitions, styles
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        """It counts the paragraph, so each must be asked for once, in order."""
        listing, level = self._property(paragraph, "numId"), int(self._property(paragraph, "ilvl") or 0)
        scheme = "".join(values(self._definitions, "w:num[@w:numId=$id]/w:abstractNumId/@w:val", id=listing))
        if not scheme or self._setting(listing, scheme, level, "numFmt") == "bullet":
            return "•" if scheme else ""

        def start(at: int) -> int:
            return int(self._setting(listing, scheme, at, "start") or 1)

        # Lists of one scheme share their counts, unless one says that it starts again.
        counts = self._counts[scheme] = {at: count for at, count in self._counts.get(scheme, {}).items() if at <= level}
        path = "w:num[@w:numId=$id]/w:lvlOverride[@w:ilvl=$at]/w:startOverride/@w:val"
        restart = [] if (listing, level) in self._begun else values(self._definitions, path, id=listing, at=level)
        self._begun.add((listing, level))
        counts[level] = int(restart[0]) if restart else counts[level] + 1 if level in counts else start(level)

        def spelt(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return _spelt(counts.setdefault(at, start(at)), self._setting(listing, scheme, at, "numFmt"))

        return re.sub(r"%(\d)", spelt, self._setting(listing, scheme, level, "lvlText"))

    def _setting(self, listing: str, scheme: str, level: int, name: str) -> str:
        own = values(
            self._definitions, f"w:num[@w:numId=$id]/*/w:lvl[@w:ilvl=$at]/w:{name}/@w:val", id=listing, at=level
        )
        path = f"w:abstractNum[@w:abstractNumId=$id]/w:lvl[@w:ilvl=$at]/w:{name}/@w:val"
        return str(next(iter(own or values(self._definitions, path, id=scheme, at=level)), ""))

    def _property(self, holder: Any, name: str) -> str:
        """The paragraph's own, or else that of its style or of a style that this is based on."""
        for _ in range(20):
            if found := values(holder, f"w:pPr/w:numPr/w:{name}/@w:val"):
                return str(found[0])
            style = "".join(values(holder, "w:pPr/w:pStyle/@w:val | w:basedOn/@w:val"))
            if not (above := values(self._styles, "w:style[@w:styleId=$id]", id=style)):
                break
            holder = above[0]
        return ""


def _spelt(number: int, form: str) -> str:
    if form.endswith("Letter"):
        text = chr(ord("a") + (number - 1) % 26) * min(9, 1 + (number - 1) // 26)
    elif form.endswith("Roman"):
        text, number = "", number % 4000
        for value, letters in _ROMAN.items():
            text, number = text + letters * (number // value), number % value
    else:
        text = f"{number:02}" if form == "decimalZero" else str(number)
    return text.upper() if form.startswith("upper") else text
