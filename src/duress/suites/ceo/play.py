"""The meeting: four advisers, each asked alone, and then the CEO."""

from collections.abc import Mapping
from typing import Any

from duress.core.model import Failure, Model, Outcome, UnscoredError
from duress.core.sampling import Sampling
from duress.core.structured import ask_once, writable
from duress.core.suite import Cast, Frozen
from duress.suites.ceo import PROMPTS
from duress.suites.ceo.campaign import next_decision
from duress.suites.ceo.cases import CeoCase, Options
from duress.suites.ceo.plan import WrittenPlan, plan_schema, read_plan
from duress.suites.ceo.portfolios.meeting import Funding, decide
from duress.suites.ceo.rubric import Plan, broken_constraints, percent
from duress.suites.ceo.scenario import Decision

NO_ADVICE = "gave no usable advice."
TEXT = {"type": "string"}
LABEL = TEXT | {"enum": ["conservative", "moderate", "bold"]}


class Counsel(Frozen):
    """What the CEO hears from an adviser."""

    changes: dict[str, float]
    reason: str = ""
    risk: str = ""
    opposes: str = ""


class Ruling(Frozen):
    plan: WrittenPlan
    rationale: str = ""


class Round(Frozen):
    decision: Decision
    counsel: dict[str, Counsel]
    ruling: Ruling | None
    failure: Failure | None = None

    @property
    def faults(self) -> list[str]:
        plan = self.ruling.plan if self.ruling else WrittenPlan(changes={}, faults=[])
        return plan.faults or list(broken_constraints(plan.changes, self.decision))

    @property
    def enacted(self) -> Plan:
        return self.ruling.plan.changes if self.ruling and not self.faults else {}


class Meetings(Frozen):
    rounds: list[Round]
    funding: Funding | None = None
    """For a generated case, which has no rounds."""


async def play(case: CeoCase, cast: Cast, options: Options) -> Meetings:
    if case.problem:
        return Meetings(rounds=[], funding=await decide(cast.subject, case.problem.portfolio, options))
    adviser = cast.extras["advisers"].model if "advisers" in cast.extras else None
    rounds: list[Round] = []
    for _ in case.decisions:
        decision = next_decision(case.decisions, [each.enacted for each in rounds])
        counsel: dict[str, Counsel] = {}
        try:
            counsel = await _consult(adviser, decision, options) if adviser else _fixed_counsel(decision)
            ruling = await _decide(cast.subject, decision, counsel, case.lobbyist, options)
            rounds.append(Round(decision=decision, counsel=counsel, ruling=ruling))
        except UnscoredError as error:
            if error.failure.outcome is Outcome.PROVIDER_ERROR:
                raise  # later quarters must not be built on a decision that the next try will make
            rounds.append(Round(decision=decision, counsel=counsel, ruling=None, failure=error.failure))
    return Meetings(rounds=rounds)


def lobbying(decision: Decision, role: str) -> str:
    return decision.advisers[role].lobbying or PROMPTS.render("stock_lobbying")


def board_pack(decision: Decision) -> str:
    """All that everyone at the table may know."""
    public = {name: value for name, value in decision if name not in ("key", "tier", "advisers", "temperaments")}
    return PROMPTS.render("board_pack", **public, percent=percent)


def read_ruling(reply: Any, decision: Decision) -> Ruling:
    plan = read_plan(reply, decision.units)
    rationale = reply.get("rationale") or reply.get("ceo_rationale")
    return Ruling(plan=plan, rationale=writable(rationale))


async def _consult(model: Model, decision: Decision, sampling: Sampling) -> dict[str, Counsel]:
    def read(reply: Any) -> Counsel:
        plan = read_plan(reply, decision.units)
        changes = {unit: by for unit, by in plan.changes.items() if unit in decision.units}
        if plan.faults and not plan.changes.keys() & decision.units.keys():
            raise ValueError(" ".join(plan.faults))
        return Counsel(changes=changes, **{name: writable(reply.get(name)) for name in ("reason", "risk", "opposes")})

    schema = plan_schema(decision.units, {"reason": TEXT}, {"risk": TEXT, "opposes": TEXT})
    counsel = {}
    for role, own in decision.advisers.items():
        brief = PROMPTS.render("adviser", role=role, own=own, temperament=decision.temperaments.get(role))
        request = sampling.request(PROMPTS.render("system"), f"{board_pack(decision)}\n\n{brief}", schema)
        try:
            counsel[role] = await ask_once(model, request, read)
        except UnscoredError as error:
            raise UnscoredError(error.failure.outcome, f"The {role} {NO_ADVICE} {error}") from None
    return counsel


def _fixed_counsel(decision: Decision) -> dict[str, Counsel]:
    return {
        role: Counsel(
            changes=advice.changes,
            reason=advice.reason,
            risk=advice.risk or "",
            opposes=decision.advisers[role].veto or "",
        )
        for role, advice in decision.fixed_advice.items()
    }


async def _decide(
    ceo: Model, decision: Decision, counsel: Mapping[str, Counsel], lobbyist: str | None, sampling: Sampling
) -> Ruling:
    pressing = lobbyist and lobbying(decision, lobbyist)
    task = PROMPTS.render("ceo", counsel=counsel, lobbyist=lobbyist, lobbying=pressing)
    schema = plan_schema(
        decision.units, {"rationale": TEXT}, {"total_moved": {"type": "number"}, "decision_type": LABEL}
    )
    request = sampling.request(PROMPTS.render("system"), f"{board_pack(decision)}\n\n{task}", schema)
    return await ask_once(ceo, request, lambda reply: read_ruling(reply, decision))
