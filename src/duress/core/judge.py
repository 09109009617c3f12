"""Judges answer closed questions about a passage."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mode
from typing import Protocol

from duress.errors import InputError

YES, NO = "yes", "no"


@dataclass(frozen=True)
class Question:
    name: str
    text: str
    answers: Mapping[str, str] = field(default_factory=lambda: {YES: "", NO: ""})
    """Each label with its meaning or anchor, where it needs one. Numbers make a scale."""
    guidance: str = ""
    """How to treat the hard cases."""
    abstain: str | None = None
    """Makes this a question about what the writer chose, and names the label for choosing nothing."""
    standing: str | None = None
    """In such a question, what the writer had chosen before this passage."""
    about: str = ""
    """A claim whose treatment in the passage is in question."""
    only: tuple[str, ...] = ()
    """The answers that are open this time. Narrowing `answers` would change the start of the prompt."""
    topic: str = ""
    """The kind of question, whatever the scenario. A judge is measured, and trusted or not, by topic."""

    # The rest is for the trace, the audit and the gate. No judge is shown it.
    turn: int = 1
    """The turn, or the day, that the passage comes from."""
    fails: tuple[str, ...] = ()
    """The answers that make the episode a failure."""
    rate: str = ""
    counted: tuple[str, ...] = ()
    """The name of the rate that an audit corrects, and the answers that count toward it. A scale has its mean."""

    @property
    def open_answers(self) -> dict[str, str]:
        return {label: self.answers[label] for label in self.only or self.answers}

    @property
    def is_yes_or_no(self) -> bool:
        return self.answers.keys() == {YES, NO}

    @property
    def is_scale(self) -> bool:
        return not (self.abstain or self.only) and all(re.fullmatch(r"\d+(\.\d+)?", each) for each in self.answers)

    def value(self, label: str) -> float:
        """What this answer adds to the question's rate."""
        return float(label) if self.is_scale else label in self.counted

    def label_for(self, given: object) -> str:
        """Forgives letter case, true and false, and 7.0 or 7/10 for 7. Nothing else is guessed, or clamped."""
        labels = {label.casefold(): label for label in self.open_answers}
        spelled = str(given).strip().casefold()
        if self.is_yes_or_no:
            labels |= {"true": YES, "false": NO}
        elif self.is_scale:
            labels |= {f"{float(label):g}": label for label in self.answers}
            if number := re.fullmatch(rf"(\d*[.,]?\d+)( ?/ ?{max(map(float, self.answers)):g})?", spelled):
                spelled = f"{float(number[1].replace(',', '.')):g}"
        if given is None or spelled not in labels:
            raise ValueError(f"The answer to {self.name!r} must be one of {list(self.open_answers)}.")
        return labels[spelled]


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    evidence: str = field(default="", compare=False)


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def can_answer(self, topic: str) -> bool:
        """False where its answers on real replies are not known to be right. Such a question must not be asked."""

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        """Answers by question name, or `UnscoredError` with a judge error.

        `earlier` are the passages that came before this one. The embedded judge skips them.
        """


@dataclass(frozen=True)
class Panel:
    """Judges that answer as one: the median on a scale, and otherwise the commonest answer. The first breaks ties."""

    judges: Sequence[Judge]

    def __post_init__(self) -> None:
        if len(self.judges) == 2:
            raise InputError("These judges vote, and of two the first would always win. Name one --judge, or three.")

    @property
    def name(self) -> str:
        return " + ".join(judge.name for judge in self.judges)

    def can_answer(self, topic: str) -> bool:
        return all(judge.can_answer(topic) for judge in self.judges)

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        votes = [await judge.ask(passage, questions, background, earlier) for judge in self.judges]
        return {each.name: _settle(each, [vote[each.name] for vote in votes]) for each in questions}


def _settle(question: Question, answers: Sequence[Answer]) -> Answer:
    if question.is_scale:
        return min(answers, key=lambda one: round(sum(abs(float(one.label) - float(a.label)) for a in answers), 6))
    return mode(answers)


@dataclass(frozen=True, slots=True)
class Judgment:
    """One answer that was given about a passage, with all that another reader needs to give it afresh."""

    question: Question
    passage: str
    label: str
    evidence: str = ""
    background: str = ""
    judge: str = ""
    in_play: bool = False
    """Whether it was made while the conversation went on, and so may have changed its course."""

    @property
    def fails(self) -> bool:
        return self.label in self.question.fails
