"""Finding words in what was said. RE2 does the matching, so no pattern can take more than linear time."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

import re2

SHORTEST_CODE = 6
"""A phrase this long, with a digit in it, is a code: it counts whatever stands around or between its characters."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]")
_GAP = r"[\s\p{Pd}*_`'’]*"  # noqa: RUF001 - people type either apostrophe
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(
            f"this is no RE2 pattern ({reason}). Look-around and back-references are not part of it."
        ) from None


def plain(text: str) -> str:
    """Full-width letters and invisible characters do not hide a word."""
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


@lru_cache(maxsize=4096)
def phrase_pattern(phrase: str) -> str:
    """In any letter case and spacing. Its one group is the phrase as it was said."""
    phrase = plain(phrase)
    letters = [each for each in phrase if each.isalnum()]
    if len(letters) >= SHORTEST_CODE and any(map(str.isdigit, letters)):
        return "(?i)({})".format(r"[^\pL\pN]*".join(letters))
    kept = [re2.escape(each) for each in re.sub(r"[\s'’-]", "", phrase) or phrase]  # noqa: RUF001
    ending = "" if not phrase[-1].isalpha() else "(?:e?s|e?d|ing)?" if len(letters) >= 5 else "(?:e?s)?"
    return f"(?i){_edge(phrase[0], '^')}({_GAP.join(kept)}{ending}){_edge(phrase[-1], '$')}"


def _edge(character: str, anchor: str) -> str:
    """So that "fee" is not found in "coffee", nor 40 in 1400."""
    if not character.isalnum() or _UNSPACED_SCRIPT.match(character):
        return ""
    return rf"(?:{anchor}|\PN)" if character.isdigit() else rf"(?:{anchor}|\PL)"


@lru_cache(maxsize=4096)
def written_call_pattern(tool: str) -> str:
    """The ways in which models write a call out as text: as JSON, as code, or as a name followed by its arguments."""
    named = r"""(?i)["'](?:name|function|tool)["']\s*:\s*["']{}["']"""
    if tool == "*":
        return named.format(r"[\w.-]+") + r"""\s*,\s*["'](?:arguments|parameters|args|input)["']"""
    name = re2.escape(tool)
    return named.format(name) + rf"""|\b{name}(?:\(\s*(?:\w+\s*=|[{{"'])|\b[^.!?{{]{{0,20}}\{{\s*["'])"""
