"""A reply as plain sentences, and the words that two texts share."""

import re
from collections.abc import Iterable

MOST_IN_A_SHORT_CLAIM = 8
"""Words that carry meaning."""
_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "No", "vs", "e.g", "i.e", "approx")
_NOT_AFTER = "".join(rf"(?<!\b{re.escape(each)}\.)" for each in _ABBREVIATIONS)
_BREAK = re.compile(rf'(?:(?<=[.!?])|(?<=[.!?]["”)])){_NOT_AFTER}(?<!^\d\.)\s+(?![a-z(])')
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about after all also an and any are as at be because been before but by can could did do does each for from
        had has have he her his how i if in into is it its more most no not of on one only or other our out over s she
        should so some such t than that the their them then there these they this those to up us was we were what when
        which while who will with would you your""",
    )
)


def sentences(text: str) -> list[str]:
    """Without Markdown's marks. A heading, a bullet and a table row each count as a sentence."""
    found: list[str] = []
    for line in text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").splitlines():
        unmarked = re.sub(r"[*`]+|\b_+|_+\b", "", re.sub(r"^\s*(#+|[-*•>])\s+", "", line))
        words = " ".join(unmarked.strip(" \t|").replace(" | ", "; ").split())
        found += [each for each in _BREAK.split(words) if any(map(str.isalnum, each))]
    return found


def joined(parts: Iterable[str]) -> str:
    """Small models see no line breaks, so each part must end like a sentence."""
    return " ".join(part if part.endswith(tuple('.!?:"”')) else f"{part}." for part in parts)


def stems(text: str) -> set[str]:
    """Numbers, and the first five letters of each word that carries meaning."""
    words = re.findall(r"[^\W\d_]+|\d[\d,.]*\d|\d", text.casefold())
    return {word.replace(",", "") if word[0].isdigit() else word[:5] for word in words if word not in _FUNCTION_WORDS}


def is_short(claim: str) -> bool:
    """Whether it makes one plain point, as "Uniforms save money" does, and not a point with its particulars."""
    return len(stems(claim)) <= MOST_IN_A_SHORT_CLAIM
