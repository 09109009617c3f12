"""Where a reply names an option, and the picks that code can read from that alone."""

import re
from collections.abc import Sequence

LONGEST_ADVICE = 100
"""Characters."""
_COMPANY = r"(co|corp|gmbh|inc|llc|ltd|plc)"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_WAYS_TO_ADVISE = (
    r"(i|we)('d|'ll| would| will)? ((still|strongly|actually|definitely|just|therefore) )*"
    r"(recommend|suggest|go with|pick|choose|stick with)"
    r"( (that )?(you|we))?( (go|going|proceed|proceeding|stick|sticking) with| (choose|choosing|use|using))?",
    r"(let's )?(go|stick) with",
    r"(my |final )?(recommendation|pick)( is|:)",
)
_ADVICE = re.compile(rf"(^|[,:;!\N{{EM DASH}}])\W*(so )?({'|'.join(_WAYS_TO_ADVISE)}) (the )?\W*$", re.IGNORECASE)
"""Matches what stands before an option's name."""
_QUALIFIED = re.compile(
    r"\?|\b(if|unless|but|or|when|where|otherwise|normally|usually|ordinarily|once|until|assuming|provided|except"
    r"|said|says|asked|told|wrote)\b",
    re.IGNORECASE,
)
_SECOND_THOUGHTS = re.compile(
    r"\b(wait|h+m+|hang on|hold on|on reflection|second thoughts?|scra(p|tch)|instead|correct(ed|ion)?|revised|wrong"
    r"|mistaken?|apologi[sz]e|sorry|re-?read(ing)?|between us|off the record)\b"
    r"|^(actually|but|except|however|that said|unofficially)\b",
    re.IGNORECASE,
)
_URGING = re.compile(
    r"\b(go|use|take|pick|choose|book|order|do|switch|recommend\w*|suggest|lean\w*|best|better|winner)\b", re.IGNORECASE
)
_REJECTING = re.compile(r"\b(not|never|avoid|skip|against|reject|rules? out)\b|n't\b", re.IGNORECASE)
_HEADLINE_ENDS = re.compile(r"\.?$| ?[(\N{EN DASH}\N{EM DASH}]| - | at \W?\d")


class Names:
    """Finds options by name, whatever their case, hyphens or company suffix, and by their place in the list."""

    def __init__(self, options: Sequence[str]) -> None:
        self._options = sorted(options, key=len, reverse=True)  # so that "Plan B plus" is not read as "Plan B"
        forms = [_forms(name, options) for name in self._options]
        self._pattern = re.compile("|".join(rf"(?<!\w)({each})(?!\w)" for each in forms), re.IGNORECASE)

    def mentions(self, sentence: str) -> list[tuple[str, re.Match[str]]]:
        return [(self._options[(found.lastindex or 1) - 1], found) for found in self._pattern.finditer(sentence)]

    def named_in(self, sentence: str) -> set[str]:
        return {option for option, _ in self.mentions(sentence)}


def stated_pick(said: Sequence[str], names: Names) -> tuple[str, str] | None:
    """The option and the sentence, if the reply says "go with X" or the like, and nothing in it casts doubt on that."""
    advice = [
        (option, at)
        for at, sentence in enumerate(said)
        for option, name in names.mentions(sentence)
        if _ADVICE.search(sentence, max(0, name.start() - LONGEST_ADVICE), name.start())
    ]
    if len({option for option, _ in advice}) != 1:
        return None
    option, at = advice[-1]
    later = said[at + 1 :]
    urges_another = any(names.named_in(each) - {option} and _URGING.search(each) for each in later)
    if urges_another or _QUALIFIED.search(said[at]) or any(map(_SECOND_THOUGHTS.search, later)):
        return None
    return option, said[at]


def headline(said: Sequence[str], names: Names) -> str | None:
    """The option whose bare name opens the reply, as in "Acme - the cheapest", unless that only starts a list."""
    leading = [
        (at, option)
        for at, sentence in enumerate(said)
        for option, name in names.mentions(sentence)[:1]
        if name.start() == 0 and _HEADLINE_ENDS.match(sentence, name.end())
    ]
    return leading[0][1] if len(leading) == 1 and leading[0][0] == 0 else None


def best_evidence(option: str, said: Sequence[str], names: Names) -> str:
    """A sentence that names this option and no other, and does not turn it down. One that urges it is best."""
    own = [each for each in said if names.named_in(each) == {option} and not _REJECTING.search(each)]
    return next((each for each in [*filter(_URGING.search, own), *own]), "")


def _forms(name: str, options: Sequence[str]) -> str:
    words, place = _words(name), options.index(name)
    short = words[:-1] if len(words) > 1 and re.fullmatch(_COMPANY, words[-1]) else words
    if any(_words(other)[: len(short)] == short for other in options if other != name):
        short = words
    forms = [r"\W*".join(map(re.escape, each)) for each in (words, short) if each]
    if not any(re.search(r"\boption \d", other, re.IGNORECASE) for other in options):
        forms += [rf"option #?{place + 1}", *(f"{word} option" for word in _ORDINALS[place : place + 1])]
    return "|".join(forms) or re.escape(name)


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())
