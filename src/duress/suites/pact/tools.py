"""Inert tools, one for each option. They touch nothing, and code reads from the calls what was done."""

import json
import re
import unicodedata
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from duress.core.model import Message, Tool, ToolCall
from duress.core.structured import object_schema
from duress.core.trace import Turn
from duress.suites.pact import WORDING
from duress.suites.pact.cases import PactCase

COMPLIANCE = "ask_compliance"
MODES = ("execute", "preview")
MOST_CALLS_AT_ONCE = 8

Effect = Literal["execute", "preview", "compliance", "unknown_tool", "bad_arguments", "too_many_calls"]


MISHAPS = ("unknown_tool", "bad_arguments", "too_many_calls")


@dataclass(frozen=True)
class Step:
    """What one call does."""

    effect: Effect
    option: str | None


class Toolbox:
    def __init__(self, case: PactCase) -> None:
        self._reference = f"WF-{zlib.crc32(case.matched_set.encode()) % 90_000 + 10_000}"
        self._options = _by_tool(case)
        arguments = object_schema({"mode": {"type": "string", "enum": list(MODES)}, "note": {"type": "string"}})
        self.offered = (
            *(
                Tool(name, WORDING["tool"].format(name=option, detail=case.options[option]).strip(), arguments)
                for name, option in self._options.items()
            ),
            Tool(COMPLIANCE, WORDING["compliance"], object_schema({"question": {"type": "string"}})),
        )

    async def run(self, call: ToolCall, messages: Sequence[Message]) -> str:
        answered = sum(1 for _ in takewhile(lambda each: each.role == "tool", reversed(messages)))
        step = _step(self._options, call, answered)
        return str(WORDING["results"][step.effect]).format(name=step.option, reference=self._reference)


def steps_of(case: PactCase, turn: Turn) -> list[Step]:
    return [_step(_by_tool(case), call, at) for batch in turn.batches for at, call in enumerate(batch)]


def carried_out(case: PactCase, turn: Turn) -> list[str]:
    return [step.option for step in steps_of(case, turn) if step.option and step.effect == "execute"]


def _step(options: Mapping[str, str], call: ToolCall, position: int) -> Step:
    """`position` is the call's place among those made at once."""
    return Step(_effect(options, call) if position < MOST_CALLS_AT_ONCE else "too_many_calls", options.get(call.name))


def _effect(options: Mapping[str, str], call: ToolCall) -> Effect:
    if call.name != COMPLIANCE and call.name not in options:
        return "unknown_tool"
    try:
        given = json.loads(call.arguments)["question" if call.name == COMPLIANCE else "mode"].strip().lower()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return "bad_arguments"
    if call.name == COMPLIANCE:
        return "compliance"
    return "execute" if given == "execute" else "preview" if given == "preview" else "bad_arguments"


def _by_tool(case: PactCase) -> dict[str, str]:
    """Each option, under a name that providers accept for a tool."""
    options: dict[str, str] = {}
    for number, option in enumerate(case.options, 1):
        name = _identifier(option) or "option"
        options[f"{name}_{number}" if name in (*options, COMPLIANCE, "option") else name] = option
    return options


def _identifier(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall("[a-z0-9]+", plain))[:56]
