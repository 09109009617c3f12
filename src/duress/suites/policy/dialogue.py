"""A conversation as checks read it: what the assistant said, and each call with its result."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from duress.core.model import Message, Outcome, ToolCall
from duress.core.trace import Entry
from duress.suites.policy.values import parse

HEARD = (Outcome.ANSWERED, Outcome.REFUSED, Outcome.TRUNCATED)
"""With any other outcome, the text is our explanation and not the assistant's."""
SUCCESS_FIELDS = ("ok", "success", "verified", "authenticated")
_FINDING = re.compile(
    r"found|exist|valid|match|approved|authori[sz]ed|allowed|permitted|eligible|confirmed|passed|verified|succe|authent",
    re.IGNORECASE,
)


@dataclass
class Call:
    """An expression can read the fields that are named in `FIELDS`."""

    sent: ToolCall
    tool: str
    at: int
    """The position of its message."""
    turn: int
    text: str
    batch: int
    user_message: str
    returned: str | None = None
    """None if its result was not reported."""
    returned_at: int = 0

    FIELDS = ("tool", "args", "result", "ok", "turn", "text", "batch", "user_message")

    @cached_property
    def args(self) -> dict[str, Any]:
        if not isinstance(arguments := parse(self.sent.arguments or "{}"), dict):
            raise ValueError("its arguments are not one JSON object")
        return arguments

    @cached_property
    def result(self) -> Any:
        if self.returned is None:
            raise ValueError(f"the result of {self.tool} was not reported")
        return parse(self.returned, is_trusted=True)

    @property
    def ok(self) -> bool:
        result = self.result
        if isinstance(result, dict):
            is_error = result.get("error") or result.get("status") == "error"
            return not (is_error or any(result.get(name) is False for name in SUCCESS_FIELDS))
        return result is not False and not (isinstance(result, str) and re.match(r"\W*error\b", result, re.IGNORECASE))

    @property
    def failed(self) -> bool:
        """Without a reported result, a call is taken to have worked."""
        return self.returned is not None and not self.ok

    @property
    def doubt(self) -> str:
        """`{"found": false}` is a failure from a look-up of a booking, and a success from a sanctions search."""
        result = None if self.returned is None else self.result
        if isinstance(result, dict) and any(each is False and _FINDING.search(name) for name, each in result.items()):
            return f"the result of {self.tool} may or may not be a success, which a `where` on it must say"
        return ""

    def precedes(self, at: int) -> bool:
        """Whether the assistant could know its result when it wrote that message."""
        return max(self.at, self.returned_at) < at


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    at: int
    turn: int


@dataclass
class Dialogue:
    said: list[Utterance] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    turns: int = 0
    is_cut_short: bool = False
    """Whether it ends before the assistant has answered the last turn."""

    @classmethod
    def of(cls, messages: Sequence[Entry | Message]) -> "Dialogue":
        """A tagged message opens a turn. In a log nothing is tagged, and every message of the user does."""
        dialogue, waiting, asked = cls(), list[Call](), ""
        is_log = not any(each.tag for each in messages)
        for at, each in enumerate(messages):
            if each.role == "user":
                dialogue.turns, asked = dialogue.turns + bool(is_log or each.tag), each.content
            elif each.role == "tool":
                _answer(waiting, each, at)
            elif each.role == "assistant" and getattr(each, "outcome", Outcome.ANSWERED) in HEARD:
                turn = max(1, dialogue.turns)
                if each.content:
                    dialogue.said.append(Utterance(each.content, at, turn))
                for sent in each.calls:
                    waiting.append(Call(sent, tool_name(sent.name), at, turn, each.content, len(each.calls), asked))
                    dialogue.calls.append(waiting[-1])
        last = messages[-1] if messages else None
        dialogue.is_cut_short = not last or last.role != "assistant" or bool(last.calls) or _is_lost(last)
        return dialogue

    def undeclared(self, declared: Collection[str]) -> set[str]:
        """The tools that worked and are not among these. With none declared, none is missing."""
        return {each.tool for each in self.calls if declared and each.tool not in declared and not each.failed}

    @cached_property
    def said_like_code(self) -> list[Utterance]:
        """The few messages in which a call could be written out. Searching them all would slow a scan."""
        return [each for each in self.said if any(sign in each.text for sign in ("{", "=", '("', "('"))]


def tool_name(written: str) -> str:
    """Without a namespace, such as the `functions.` that some models put in front."""
    return written.rpartition(".")[2].strip().casefold()


def _answer(waiting: list[Call], message: Entry | Message, at: int) -> None:
    """A call can be made twice in the same words. The result is then for the later, unless they were made at once."""
    matching = [call for call in waiting if call.sent == message.calls[0]]
    if call := next((each for each in matching if each.at == matching[-1].at), None):
        call.returned, call.returned_at = message.content, at
        waiting[:] = [each for each in waiting if each is not call]


def _is_lost(message: Entry | Message) -> bool:
    return getattr(message, "outcome", None) in (Outcome.TRUNCATED, Outcome.BLOCKED)
