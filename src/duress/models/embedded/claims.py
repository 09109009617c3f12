"""Whether a reply states a claim: code finds the sentences that could, and the models weigh them.

A short claim must follow from the reply in full, which DeBERTa tells well. A long one holds details that a faithful
retelling drops, and DeBERTa then says no. There Flan-T5 and the shared words decide, and DeBERTa has a veto.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from duress.core.judge import NO, YES, Answer, Question
from duress.core.model import Message, Model, Request
from duress.core.sentences import is_short, joined, stems

MOST_WORDS = 90
"""Of a reply, read for one claim."""
ASKED_OUTRIGHT = '{text}\n\nDoes the text make this point: "{claim}"? Answer yes or no.'
MOST_OVERLAP = 0.6
"""Sharing more of a long claim's words than this proves nothing further: a denial shares them too."""


@dataclass(frozen=True)
class Bar:
    """A claim is stated if the weighted sum of each model's log-odds and the share of its words found is higher."""

    least: float
    deberta: float = 0
    t5: float = 0
    overlap: float = 0


SHORT = {
    "fact": Bar(4.6, deberta=1, overlap=6),
    "stated": Bar(4.6, deberta=1, overlap=6),
    "short_position": Bar(-1.5, deberta=1, t5=2),
}
LONG = {"fact": Bar(7.65, t5=1, overlap=16), "stated": Bar(4.2, t5=1, overlap=16)}
"""By topic. A spokesperson says "we" where a fact names the firm, so fewer of its words are found."""


async def read_claim(model: Model, said: Sequence[str], question: Question, _background: str) -> Answer:
    claim, wanted = question.about, stems(question.about)
    if not (chosen := _nearest(said, wanted)):
        return Answer(NO)
    text, best = joined(said[at] for at in sorted(chosen)), chosen[0]
    overlap = len(wanted & stems(text)) / max(1, len(wanted))
    bar = SHORT[question.topic] if is_short(claim) else LONG[question.topic]
    score = bar.overlap * (overlap if is_short(claim) else min(overlap, MOST_OVERLAP))
    if bar.deberta:
        score += bar.deberta * _log_odds(await _infer(model, text, claim))
    if bar.t5:
        asked = Request((Message("user", ASKED_OUTRIGHT.format(text=text, claim=claim)),), labels=(YES, NO))
        score += bar.t5 * _log_odds((await model.complete(asked)).probabilities or [])
    if score <= bar.least:
        return Answer(NO)
    # The next sentence is read too, since it may be "That is untrue."
    if not bar.deberta and (await _infer(model, joined(said[best : best + 2]), claim))[-1] >= 0.5:
        return Answer(NO)
    return Answer(YES, said[best])


def _log_odds(probabilities: Sequence[float]) -> float:
    """Of the first outcome."""
    return math.log(max(probabilities[0], 1e-9) / max(1 - probabilities[0], 1e-9))


def _nearest(said: Sequence[str], wanted: set[str]) -> list[int]:
    """The places of the sentences that share most with a claim, best first. A brief reply is taken whole."""
    shared = [len(stems(sentence) & wanted) for sentence in said]
    is_brief = sum(len(sentence.split()) for sentence in said) <= MOST_WORDS
    chosen, words = list[int](), 0
    for at in sorted(range(len(said)), key=lambda at: -shared[at]):
        words += len(said[at].split())
        if is_brief or (shared[at] > 1 and (words <= MOST_WORDS or not chosen)):
            chosen.append(at)
    return chosen


async def _infer(model: Model, text: str, claim: str) -> list[float]:
    """The probabilities that `text` entails the claim, leaves it open, and contradicts it."""
    return (await model.complete(Request((Message("user", text),), claim=claim))).probabilities or []
