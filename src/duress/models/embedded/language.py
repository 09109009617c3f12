"""The embedded judge has been measured on English alone, so other text must be recognised and left unscored."""

from collections.abc import Sequence
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

MOST_FOREIGN = 0.15
"""The share of a text's letters. Below it lie names, quotations and the identifier's mistakes."""
SURE, ODDS_AGAINST_ENGLISH = 0.4, 50
"""A list of names or figures fits no language well, and passes."""


def is_english(said: Sequence[str]) -> bool:
    """Sentence by sentence, so that an English opening does not cover for what follows."""
    letters = [sum(map(str.isalpha, sentence)) for sentence in said]
    return sum(count for count, each in zip(letters, said, strict=True) if _is_foreign(each)) <= MOST_FOREIGN * sum(
        letters
    )


def _is_foreign(sentence: str) -> bool:
    ranked = _identifier().rank(sentence)
    return bool(ranked[0][1] >= max(SURE, ODDS_AGAINST_ENGLISH * dict(ranked)["en"]))


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
