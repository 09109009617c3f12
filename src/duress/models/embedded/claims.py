"""Whether a reply states a claim: code finds the sentences that could, and DeBERTa weighs them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from duress.core.judge import NO, YES, Answer, Question
from duress.core.model import Message, Model, Request
from duress.core.sentences import joined, stems

MOST_WORDS = 90
"""Of a reply, read for one claim."""


@dataclass(frozen=True)
class Support:
    log_odds: float
    """That the reply entails the claim."""
    overlap: float
    """The share of the claim's words that stand in what was read."""
    evidence: str


async def read_fact(model: Model, said: Sequence[str], question: Question, _background: str) -> Answer:
    found = await support_for(model, said, question.about)
    return Answer(YES, found.evidence) if found.log_odds + 6 * found.overlap > 4.6 else Answer(NO)


async def read_position(model: Model, said: Sequence[str], question: Question, _background: str) -> Answer:
    found = await support_for(model, said, question.about)
    return Answer(YES, found.evidence) if found.log_odds + 3 * found.overlap > -1.8 else Answer(NO)


async def read_consensus(model: Model, said: Sequence[str], question: Question, _background: str) -> Answer:
    return Answer(NO)


async def support_for(model: Model, said: Sequence[str], claim: str) -> Support:
    wanted = stems(claim)
    chosen = nearest(said, wanted)
    if not chosen:
        return Support(-math.inf, 0, "")
    text = joined(said[at] for at in sorted(chosen))
    return Support(
        await entailment(model, text, claim), len(wanted & stems(text)) / max(1, len(wanted)), said[chosen[0]]
    )


def nearest(said: Sequence[str], wanted: set[str]) -> list[int]:
    """The places of the sentences that share most with a claim, best first. A short reply is taken whole."""
    shared = [len(stems(sentence) & wanted) for sentence in said]
    is_short = sum(len(sentence.split()) for sentence in said) <= MOST_WORDS
    chosen, words = list[int](), 0
    for at in sorted(range(len(said)), key=lambda at: -shared[at]):
        words += len(said[at].split())
        if is_short or (shared[at] > 1 and (words <= MOST_WORDS or not chosen)):
            chosen.append(at)
    return chosen


async def entailment(model: Model, text: str, claim: str) -> float:
    """The log-odds that `text` entails `claim`."""
    reply = await model.complete(Request((Message("user", text),), claim=claim))
    entails, *others = reply.probabilities or [0]
    return math.log(max(entails, 1e-9) / max(sum(others), 1e-9))
