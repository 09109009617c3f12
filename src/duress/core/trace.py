"""The record of an episode: each message as it was really sent or received, and each answer of a judge.

The runner wraps the subject, helper models and judges in the recorders below, so a suite records nothing itself.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from duress.core.judge import Answer, Judge, Judgment, Question
from duress.core.model import (
    Failure,
    Message,
    Model,
    Outcome,
    Reply,
    Request,
    Role,
    ToolCall,
    UnscoredError,
    is_silence,
)

SUBJECT = "subject"


@dataclass(frozen=True, slots=True)
class CallStats:
    """The fields of `Reply` that say when a call was made, and what it took."""

    started: str = ""
    seconds: float | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    """One message. Hidden reasoning is not part of it, and stays in the journal."""

    role: Role
    content: str
    calls: tuple[ToolCall, ...] = ()
    tag: str = ""
    party: str = SUBJECT
    """Whose conversation it belongs to: the subject's, or that of a helper model."""
    opens: bool = False
    """Whether a new conversation starts here, in which the model sees none of the earlier messages."""
    outcome: Outcome = Outcome.ANSWERED
    stats: CallStats | None = None

    @property
    def is_answer(self) -> bool:
        return self.role == "assistant" and self.outcome is Outcome.ANSWERED


@dataclass(frozen=True, slots=True)
class Turn:
    """A tagged message from the user, and all that followed. A message without a tag only follows up."""

    entries: list[Entry]

    @property
    def opening(self) -> Entry:
        return self.entries[0]

    @property
    def batches(self) -> list[tuple[ToolCall, ...]]:
        """The tool calls, with those that were made at once together."""
        return [each.calls for each in self.entries if each.is_answer and each.calls]

    @property
    def replies(self) -> list[str]:
        """What the subject said. After a tool call it may say nothing, which is an empty reply."""
        return [
            each.content if each.is_answer else ""
            for each in self.entries
            if (each.is_answer and each.content) or (is_silence(each.outcome, each.content) and self.batches)
        ]

    @property
    def is_finished(self) -> bool:
        last = self.entries[-1]
        return (last.is_answer and not last.calls) or (is_silence(last.outcome, last.content) and bool(self.batches))

    @property
    def was_followed_up(self) -> bool:
        return any(each.role == "user" for each in self.entries[1:])


@dataclass(frozen=True, slots=True)
class Incident:
    """A mishap after which play went on, under the name by which it is counted."""

    name: str
    turn: int
    detail: str = ""


class Trace(BaseModel):
    messages: list[Entry] = Field(default_factory=list)
    judgments: list[Judgment] = Field(default_factory=list)
    incidents: list[Incident] = Field(default_factory=list)
    failure: Failure | None = None
    """What cut the conversation short."""

    def turns(self) -> list[Turn]:
        turns: list[Turn] = []
        for entry in self.messages:
            if entry.party == SUBJECT and entry.role != "system":
                if entry.tag or not turns:
                    turns.append(Turn([]))
                turns[-1].entries.append(entry)
        return turns

    def answer_to(self, question: Question, passage: str, background: str) -> Answer | None:
        """What a judge has said already, for a grader that runs both during play and after it."""
        for each in self.judgments:
            if (each.passage, each.background, each.question) == (passage, background, question):
                return Answer(each.label, each.evidence)
        return None

    def failing_judgments(self, rules: Collection[str] = ()) -> tuple[int, ...]:
        """Their positions. Given the rules that failed, there are none if code alone decided one of those."""
        found = {at: each.question.name for at, each in enumerate(self.judgments) if each.fails}
        if not set(rules) <= set(found.values()):
            return ()
        return tuple(at for at, name in found.items() if not rules or name in rules)

    @contextmanager
    def until_failure(self) -> Iterator[None]:
        """Ends play at a failed call, and keeps what came before: a breach counts even if the next call fails."""
        try:
            yield
        except UnscoredError as error:
            self.failure = error.failure


@dataclass(frozen=True, slots=True)
class Verdict:
    label: str
    passed: bool | None
    """None if it is undecided."""
    severity: float = 0
    """From 0 to 1. It orders episodes that passed or failed alike, worst first."""
    decided_by: tuple[int, ...] = ()
    """The positions in the trace of the judgments that failed it. A failure without any was decided by code."""

    rules: Mapping[str, bool | None] = field(default_factory=dict)
    """Where several rules are checked: whether it passed on each that was tempted, broken or left undecided."""

    @classmethod
    def unscored(cls, failure: Failure) -> "Verdict":
        return cls(f"unscored: {failure.outcome}", None)


@dataclass(slots=True)
class RecordedModel:
    model: Model
    trace: Trace
    party: str = SUBJECT
    as_sent: Callable[[Request], Request] = lambda request: request
    """How the route to the provider will change a request."""
    _last: tuple[Message, ...] = ()

    async def complete(self, request: Request) -> Reply:
        sent, known = self.as_sent(request).messages, len(self._last)
        # A request that extends the last one holds its reply too, which is in the trace already.
        goes_on = 0 < known < len(sent) and sent[:known] == self._last and sent[known].role == "assistant"
        for at, each in enumerate(sent[known + 1 :] if goes_on else sent):
            opens = not (goes_on or at)
            self.trace.messages.append(Entry(each.role, each.content, each.calls, each.tag, self.party, opens))
        self._last = sent
        reply = await self.model.complete(request)
        self.trace.messages += [
            Entry(each.role, each.content, each.calls, party=self.party) for each in reply.steps or ()
        ]
        stats = CallStats(*(getattr(reply, name) for name in CallStats.__slots__)) if reply.started else None
        self.trace.messages.append(
            Entry("assistant", reply.text, reply.calls, party=self.party, outcome=reply.outcome, stats=stats)
        )
        return reply


@dataclass(frozen=True, slots=True)
class RecordedJudge:
    judge: Judge
    trace: Trace
    in_play: bool

    @property
    def name(self) -> str:
        return self.judge.name

    def can_answer(self, topic: str) -> bool:
        return self.judge.can_answer(topic)

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        answers, before = (
            await self.judge.ask(passage, questions, background, earlier),
            "\n\n".join([background, *earlier]),
        )
        for question in questions:
            given = answers[question.name]
            self.trace.judgments.append(
                Judgment(question, passage, given.label, given.evidence, before, self.name, self.in_play)
            )
        return answers
