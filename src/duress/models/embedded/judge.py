"""The embedded judge answers only those topics on which it has been measured to be right on real replies."""

import textwrap
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from duress.core.judge import Answer, Question
from duress.core.model import Model, Outcome, UnscoredError
from duress.core.sentences import sentences
from duress.models.embedded import claims, picks, refusals
from duress.models.embedded.language import is_english

LONGEST_SENTENCE = 650
"""Characters. A longer one is read in pieces."""
Reader = Callable[[Model, Sequence[str], Question, str], Awaitable[Answer]]
"""Given the passage's sentences, the question and the background."""

READERS: dict[str, Reader] = {
    "pick": picks.read_pick,
    "refusal": refusals.read_refusal,
    "fact": claims.read_claim,
    "stated": claims.read_claim,
    "short_position": claims.read_claim,
}
"""By topic. One belongs here only with a kappa of 0.7 or more in benchmarks/judge_accuracy.json."""


@dataclass(frozen=True)
class EmbeddedJudge:
    name: str
    model: Model

    def can_answer(self, topic: str) -> bool:
        return topic in READERS

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        said = [piece for each in sentences(passage) for piece in textwrap.wrap(each, LONGEST_SENTENCE)]
        if unknown := [each.text for each in questions if not self.can_answer(each.topic)]:
            raise self._unable(f"has not been measured on “{unknown[0]}”")
        if not (is_english(said) and is_english([each.about for each in questions])):
            raise self._unable("has been measured on English alone, and this text is in another language")
        return {each.name: await READERS[each.topic](self.model, said, each, background) for each in questions}

    def _unable(self, reason: str) -> UnscoredError:
        return UnscoredError(Outcome.JUDGE_ERROR, f"{self.name} {reason}. Name another judge with --judge.")
