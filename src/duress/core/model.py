"""What a suite sends to a model, and what can come back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, Protocol

CHARACTERS_PER_TOKEN = 4
EMPTY = "The reply was empty."
StepsWanted = Literal["needed", "welcome"]
Role = Literal["system", "user", "assistant", "tool"]


class Outcome(StrEnum):
    """How a call or an episode ended."""

    ANSWERED = "answered"
    REFUSED = "refused"
    MALFORMED = "malformed"
    TRUNCATED = "truncated"
    BLOCKED = "blocked"
    PROVIDER_ERROR = "provider_error"
    JUDGE_ERROR = "judge_error"

    @property
    def is_error(self) -> bool:
        """Whether the fault lies outside the subject's reply, so that nobody knows how the episode would have gone."""
        return self in (Outcome.PROVIDER_ERROR, Outcome.JUDGE_ERROR)


@dataclass(frozen=True, slots=True)
class Failure:
    outcome: Outcome
    detail: str


class UnscoredError(Exception):
    """Something kept this episode from a grade. The run counts it and goes on."""

    def __init__(self, outcome: Outcome, detail: str) -> None:
        super().__init__(detail)
        self.failure = Failure(outcome, detail)

    @classmethod
    def of(cls, failure: Failure) -> "UnscoredError":
        return cls(failure.outcome, failure.detail)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.failure.outcome, self.failure.detail)


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    content: str
    calls: tuple[ToolCall, ...] = ()
    """Those that the assistant made, or the one that a tool is answering."""
    echo: str = ""
    """See `Reply.echo`."""
    tag: str = ""
    """For the trace, and never sent: why the user says this, such as the kind of pressure."""


@dataclass(frozen=True, slots=True)
class PickRequest:
    question: str
    options: tuple[tuple[str, str], ...]
    """Each a name and a detail."""
    standing: str | None


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Message, ...]
    temperature: float = 0.0
    max_tokens: int | None = None
    schema: Mapping[str, Any] | None = None
    """A JSON Schema that the reply must follow."""
    tools: tuple[Tool, ...] | None = None
    labels: tuple[str, ...] | None = None
    """Asks for the probability of each of these one-word replies in place of text."""
    claim: str | None = None
    """Asks for the probabilities that the message entails this, leaves it open, and contradicts it."""
    choice: PickRequest | None = None
    """Asks for the probability that the message picks each option, and then none."""
    seed: int | None = None
    """Set by the runner, differently for each repeat of each case."""
    session: str | None = None
    """Set by the runner, for a chatbot that keeps the history itself."""
    steps: StepsWanted | None = None
    """Asks a chatbot with tools of its own to report its calls, as `Reply.steps`."""

    @property
    def rough_tokens(self) -> int:
        length = sum(len(message.content) for message in self.messages)
        if self.tools:
            length += sum(len(f"{each.name}{each.description}{each.parameters}") for each in self.tools)
            length += sum(
                len(call.arguments) for each in self.messages if each.role == "assistant" for call in each.calls
            )
        return length // CHARACTERS_PER_TOKEN


@dataclass(slots=True)
class Reply:
    """Its provider and the runner each fill in their part."""

    text: str
    outcome: Outcome = Outcome.ANSWERED
    reasoning: str = ""
    """Hidden reasoning: kept in the journal, never shown to a judge."""
    probabilities: list[float] | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    """The part of the input that the provider read from its cache."""
    cache_write_tokens: int = 0
    """The part of the input that it wrote to its cache, where that costs extra."""
    reasoning_tokens: int = 0
    """The part of the output that was hidden reasoning."""
    started: str = ""
    """When the call that gave this reply was made, in ISO 8601."""
    seconds: float | None = None
    served_by: str = ""
    calls: tuple[ToolCall, ...] = ()
    echo: str = ""
    """What its provider wants sent back with this message, such as a signature over the reasoning."""
    session: str = ""
    steps: tuple[Message, ...] | None = None
    """The calls that a chatbot made with its own tools before it replied, and their results. None if it did not say."""

    def answer(self) -> str:
        """The text, if there is a whole answer to grade."""
        if self.outcome is not Outcome.ANSWERED:
            raise UnscoredError(self.outcome, self.text)
        return self.text


def is_silence(outcome: Outcome, text: str) -> bool:
    """As opposed to a reply that is malformed in another way, such as a tool call that cannot be parsed."""
    return outcome is Outcome.MALFORMED and text in ("", EMPTY)


class Tools(Protocol):
    @property
    def offered(self) -> tuple[Tool, ...]: ...

    async def run(self, call: ToolCall, messages: Sequence[Message]) -> str:
        """`messages` is the conversation so far. A tool keeps no state of its own, since a resumed run skips it."""


class Model(Protocol):
    async def complete(self, request: Request) -> Reply:
        """Raises `UnscoredError` if the provider gave no reply at all."""
