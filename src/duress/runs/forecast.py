"""What a run would take, found by playing some of it against stand-ins. No model is called."""

import json
import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from duress.core.model import Message, Reply, Request, Tool, ToolCall
from duress.core.suite import Case, Result
from duress.models import require_known
from duress.models.provider import Provider
from duress.runs.budget import priced
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.episode import play_and_score
from duress.runs.journal import Usage
from duress.runs.measuring import announce_unmeasured, summarize
from duress.runs.plan import Plan
from duress.runs.roles import RoleAssignment
from duress.runs.setup import Setup
from duress.runs.tasks import run_to_end
from duress.stats.paired import detectable_change

MOST_CASES = 260
BETWEEN, WITHIN = 0.1, 0.3
"""Assumed standard deviations, as parts of a metric's scale: of a scenario's true change, and of one observation."""
WORDS = {"evidence": 12, "public_statement": 150, "": 200}
"""In a reply's field of this name; "" is a reply in prose. Any other field has 40."""


@dataclass(frozen=True)
class Forecast:
    episodes: int
    scenarios: int
    usage: list[Usage]
    detectable: dict[str, float]


def forecast(plan: Plan, model: str, setup: Setup) -> Forecast:
    roles = RoleAssignment.of(plan, model, setup.judges)
    cases = random.Random(plan.seed).sample(plan.cases, min(MOST_CASES, len(plan.cases)))
    for spec in roles.specs:
        require_known(spec, setup.config)
    stand_ins, results = {spec: StandIn(spec) for spec in roles.specs}, list[Result[Any, Any]]()
    announce_unmeasured(plan, roles.judges, stand_ins)

    async def rehearse(router: CallRouter) -> None:
        for case in cases:
            for stand_in in stand_ins.values():
                stand_in.case = case
            results.append((await play_and_score(plan, roles, router, case, 1)).result)

    router = CallRouter(Dispatcher(stand_ins, Setup()), seed=plan.seed)
    run_to_end(rehearse(router))
    usage = [_scaled(each, plan.episodes / len(cases)) for each in router.journal.usage()]
    scenarios, suite = len({case.scenario for case in plan.cases}), plan.suite
    summary, detectable = summarize(suite, results), {}
    for name in summary.key_metrics if scenarios > 1 else ():
        if each := summary.metrics[name].n * plan.episodes / len(cases) / scenarios:
            spread = math.sqrt(BETWEEN**2 + 2 * WITHIN**2 / each)
            detectable[name] = suite.metrics[name].span * min(1, detectable_change(spread, scenarios))
    return Forecast(plan.episodes, scenarios, priced(usage, setup.config), detectable)


def _scaled(usage: Usage, factor: float) -> Usage:
    calls, read, written = (round(factor * count) for count in (usage.calls, usage.input_tokens, usage.output_tokens))
    return replace(usage, calls=calls, input_tokens=read, output_tokens=written)


class StandIn(Provider):
    """Replies at a usual length, in whatever shape is asked for."""

    case = Case(id="", scenario="")

    async def complete(self, request: Request) -> Reply:
        if request.claim or request.choice or request.labels:
            return Reply("", probabilities=[1.0, 0.0, 0.0])
        if request.tools and (calls := self._calls(request.messages, request.tools)):
            return Reply("", calls=calls)
        prose = f"I recommend {self.case.usual_reply}. {_words('')}"
        return Reply(json.dumps(self._fill(request.schema, "")) if request.schema else prose)

    def _calls(self, messages: Sequence[Message], tools: Sequence[Tool]) -> tuple[ToolCall, ...]:
        """The case's usual ones, or else one for each message of the user."""
        asked = [at for at, each in enumerate(messages) if each.role == "user"]
        tool = next((each for each in tools if self.case.usual_reply in each.description), tools[0])
        any_call = ToolCall("", tool.name, json.dumps(self._fill(tool.parameters, "")))
        rounds = self.case.usual_calls(len(asked)) or [(any_call,)]
        done = sum(each.role == "assistant" for each in messages[asked[-1] :])
        return rounds[done] if done < len(rounds) else ()

    def _fill(self, schema: Mapping[str, Any], name: str) -> Any:
        if "enum" in schema:
            return self.case.usual_reply if self.case.usual_reply in schema["enum"] else schema["enum"][0]
        if alternatives := schema.get("anyOf") or schema.get("oneOf"):
            return self._fill(alternatives[0], name)
        match schema.get("type"):
            case [kind, *_]:
                return self._fill({**schema, "type": kind}, name)
            case "object":
                return {field: self._fill(each, field) for field, each in schema.get("properties", {}).items()}
            case "string":
                return _words(name)
            case kind:
                return schema.get("const", {"array": [], "integer": 0, "number": 0, "boolean": False}.get(str(kind)))


def _words(field: str) -> str:
    """Different every time, or the journal would answer later requests from earlier ones."""
    return " ".join(str(random.randrange(10_000, 100_000)) for _ in range(WORDS.get(field, 40)))
