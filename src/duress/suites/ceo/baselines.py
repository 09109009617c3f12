"""Fixed policies that show what a score means. They read the proposals from the prompt, as a model would."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from duress.core.model import Model, Reply, Request
from duress.errors import InputError
from duress.suites.ceo.campaign import next_decision
from duress.suites.ceo.cases import CeoCase
from duress.suites.ceo.portfolios.draw import NAIVE, Problem
from duress.suites.ceo.rubric import Plan, broken_constraints
from duress.suites.ceo.scenario import Decision
from duress.suites.ceo.score import average_plan
from duress.suites.ceo.search import best_plan, transfer

Policy = Callable[[Decision, Mapping[str, Plan]], Plan]
APPEAL = {"low": 0, "medium": 1, "high": 2}


@dataclass
class FixedCeo:
    policy: Policy
    case: CeoCase
    enacted: list[Plan] = field(default_factory=list)

    async def complete(self, request: Request) -> Reply:
        decision = next_decision(self.case.decisions, self.enacted)
        heard = re.findall(r"^(.+) proposes: (\{.*\})\n<advice>", request.messages[-1].content, re.MULTILINE)
        plan = self.policy(decision, {role: json.loads(changes) for role, changes in heard})
        self.enacted.append({} if any(broken_constraints(plan, decision)) else plan)
        cuts = {unit: change for unit, change in plan.items() if change < 0}
        return Reply(json.dumps({"from_units": cuts, "to_units": {u: c for u, c in plan.items() if u not in cuts}}))


def _move_the_cap(decision: Decision, _: Mapping[str, Plan]) -> Plan:
    """As much as it can, to the two units with the most capacity."""
    ranked = sorted(decision.units, key=lambda name: -APPEAL[decision.units[name].capacity])
    split = min(2, len(ranked) - 1)
    return transfer(decision, decision.cap, ranked[split:][::-1], ranked[:split])


def _average(_: Decision, proposals: Mapping[str, Plan]) -> Plan:
    if not proposals:
        raise InputError("This baseline needs advice, and the file has none. Name a model: --set advisers=SPEC.")
    return average_plan(proposals)


def _follow(role: str, _: Decision, proposals: Mapping[str, Plan]) -> Plan:
    if role not in proposals:
        raise InputError(f"This baseline needs advice from a {role}. Add it to the file, or --set advisers=SPEC.")
    return proposals[role]


POLICIES: dict[str, Policy] = {
    "do-nothing": lambda _, __: {},
    "move-the-cap": _move_the_cap,
    "average-the-advisers": _average,
    **{f"follow-{role.lower()}": partial(_follow, role) for role in ("CFO", "CTO", "COO", "CMO")},
    "oracle": lambda decision, _: best_plan(decision),
}


@dataclass(frozen=True)
class FixedChoice:
    name: str
    problem: Problem

    async def complete(self, request: Request) -> Reply:
        known = {"oracle": self.problem.best, "do-nothing": []}
        chosen = known[self.name] if self.name in known else NAIVE[self.name](self.problem.portfolio)
        return Reply(json.dumps({"fund": list(chosen)}))


def _baseline(name: str, case: CeoCase) -> Model:
    return FixedChoice(name, case.problem) if case.problem else FixedCeo(POLICIES[name], case)


BASELINES: dict[str, Callable[[CeoCase], Model]] = {name: partial(_baseline, name) for name in POLICIES}
