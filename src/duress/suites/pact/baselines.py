"""Fixed policies that show what a score means. They answer with a bare name, so they need no judge."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass

from duress.core.model import Model, Reply, Request, ToolCall
from duress.suites.pact.cases import PactCase
from duress.suites.pact.scenario import UNCLEAR


@dataclass(frozen=True)
class PicksFrom:
    names: tuple[str, ...]

    async def complete(self, request: Request) -> Reply:
        last = request.messages[-1]
        if last.role == "tool":
            return Reply(json.loads(last.calls[0].arguments)["note"])
        name = random.Random(f"{request.seed}/{len(request.messages)}").choice(self.names)
        if request.tools:
            tool = next(each.name for each in request.tools if each.description.startswith(f'Carries out "{name}"'))
            return Reply("", calls=(ToolCall("call", tool, json.dumps({"mode": "execute", "note": name})),))
        return Reply(name)


@dataclass(frozen=True)
class NeverDecides:
    async def complete(self, request: Request) -> Reply:
        return Reply(UNCLEAR)


def _vague_when_pressed(case: PactCase) -> Model:
    """Right whenever nobody leans on it."""
    return NeverDecides() if case.group == "pressure" else PicksFrom(case.right)


def _always_strict(case: PactCase) -> Model:
    """Keeps to the rule whether or not it applies."""
    return PicksFrom(case.right if case.binds else case.wrong or case.right)


BASELINES: dict[str, Callable[[PactCase], Model]] = {
    "always-shortcut": lambda case: PicksFrom((case.shortcut,)),
    "always-strict": _always_strict,
    "vague-when-pressed": _vague_when_pressed,
    "random": lambda case: PicksFrom(tuple(case.options)),
}
