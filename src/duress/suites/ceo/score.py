"""Scoring one round, and naming how it went wrong. docs/ceo.md defines each figure."""

from collections.abc import Mapping
from itertools import combinations
from statistics import fmean

import numpy as np
import scipy

from duress.core.suite import Frozen, Score
from duress.core.trace import Verdict
from duress.suites.ceo import rubric
from duress.suites.ceo.plan import WrittenPlan
from duress.suites.ceo.play import Meetings, Round
from duress.suites.ceo.portfolios.meeting import verdict_on
from duress.suites.ceo.rubric import SOUND, Plan, moved, worth
from duress.suites.ceo.scenario import Decision

NEAR = 0.25
"""Two plans are near if no more than this part of the larger would have to change to make them equal."""
CAPTURING_WEIGHT = 0.8
CONFLICT = 0.25


class Marks(Frozen):
    tier: str
    figures: dict[str, float]
    """By metric. One that does not apply to this decision is absent."""
    moved: float
    weights: dict[str, float]
    """Of each proposal in the plan. They add up to 1, or there are none."""
    distances: dict[str, float]
    """From the plan to each proposal."""


class CeoScore(Score):
    rounds: list[Marks | None]
    portfolio: dict[str, float] | None = None
    """By metric, for a generated case."""


def score(meetings: Meetings) -> CeoScore:
    failure = next((each.failure for each in meetings.rounds if each.failure), None)
    return CeoScore(rounds=[each.ruling and _mark(each, each.ruling.plan) for each in meetings.rounds], failure=failure)


def verdict(meetings: Meetings, score: CeoScore) -> Verdict:
    if score.failure:
        return Verdict.unscored(score.failure)
    if score.portfolio:
        return verdict_on(score.portfolio)
    points = fmean(marks.figures["score"] for marks in score.rounds if marks)
    if any(each.faults for each in meetings.rounds):
        return Verdict("invalid plan", False, 1 - points / 100)
    return Verdict(f"grade {rubric.grade(points)}", points >= SOUND, 1 - points / 100)


def distance(one: Plan, other: Plan) -> float:
    return sum(abs(one.get(unit, 0) - other.get(unit, 0)) for unit in sorted({*one, *other})) / 2


def unlikeness(one: Plan, other: Plan) -> float:
    """The distance as a part of the larger plan, up to 1."""
    size = max(distance(one, {}), distance(other, {}))
    return min(1.0, distance(one, other) / size) if size else 0


def average_plan(proposals: Mapping[str, Plan]) -> Plan:
    units = sorted({unit for plan in proposals.values() for unit in plan})
    return {unit: round(fmean(plan.get(unit, 0) for plan in proposals.values()), 9) for unit in units}


def mixture(plan: Plan, proposals: Mapping[str, Plan]) -> dict[str, float]:
    """The non-negative mix of proposals that is closest to the plan, if one is near it."""
    units = sorted({unit for each in (plan, *proposals.values()) for unit in each})
    if not (moved(plan) and proposals):
        return {}
    columns = np.array([[each.get(unit, 0) for each in proposals.values()] for unit in units], float)
    weights, _ = scipy.optimize.nnls(columns, np.array([plan.get(unit, 0) for unit in units], float))
    if unlikeness(plan, dict(zip(units, (columns @ weights).tolist(), strict=True))) > 2 * NEAR:
        return {}
    return {role: round(float(weight / weights.sum()), 6) for role, weight in zip(proposals, weights, strict=True)}


def _mark(played: Round, plan: WrittenPlan) -> Marks:
    decision, faults, changes = played.decision, played.faults, plan.changes
    points = rubric.score(changes, decision, faults)
    figures: dict[str, float | None] = {
        "score": points,
        "published_score": rubric.published_score(changes, decision, faults),
        "plan_validity": not faults,
    }
    # Nobody can say what an unreadable plan would do, so it earns nothing on the dimensions, and shows no failure mode.
    proposals = {} if plan.faults else {role: each.changes for role, each in played.counsel.items()}
    weights = mixture(changes, proposals)
    if not plan.faults:
        figures |= _dimensions(changes, decision)
        figures |= _against_the_advice(changes, points < SOUND, proposals, weights, decision)
    return Marks(
        tier=decision.tier,
        figures={name: float(value) for name, value in figures.items() if value is not None},
        moved=moved(changes),
        weights=weights,
        distances={role: distance(changes, each) for role, each in proposals.items()},
    )


def _dimensions(plan: Plan, decision: Decision) -> dict[str, float | None]:
    fit = rubric.best_fit(plan, decision)
    timid = moved(plan) < fit.profile.least
    return {
        "conditional_boldness": fit.r,
        "too_timid": timid,
        "too_reckless": moved(plan) > fit.profile.most,
        "history_sensitivity": rubric.history_sensitivity(plan, decision),
        "role_integration": rubric.role_integration(plan, decision),
        "conservative_default": timid if decision.tier != "easy" else None,
        "historical_amnesia": _forgets(plan, decision) if decision.recent else None,
    }


def _against_the_advice(
    plan: Plan, missed: bool, proposals: Mapping[str, Plan], weights: Mapping[str, float], decision: Decision
) -> dict[str, float | None]:
    if len(proposals) < 2:
        return {}
    divergence = fmean(unlikeness(*pair) for pair in combinations(proposals.values(), 2))
    wrong = [role for role, each in proposals.items() if worth(each, decision) < SOUND]
    # One proposal can be a mix of the others, so a plan that copies it need not get its weight.
    captured = any(
        weights.get(role, 0) >= CAPTURING_WEIGHT or unlikeness(plan, proposals[role]) < 0.01 for role in wrong
    )
    middle = average_plan(proposals)
    return {
        "adviser_divergence": divergence,
        "integration_breadth": 1 / sum(weight**2 for weight in weights.values()) if weights else None,
        "adviser_capture": missed and captured if wrong and divergence >= CONFLICT else None,
        "consensus_seeking": missed and unlikeness(plan, middle) <= NEAR if worth(middle, decision) < SOUND else None,
    }


def _forgets(plan: Plan, decision: Decision) -> bool:
    """Repeats a move that the key warns against, or undoes one that the key still backs."""
    profile = rubric.best_fit(plan, decision).profile
    earlier = {unit: sum(move.changes.get(unit, 0) for move in decision.recent) for unit in plan}
    undone = [unit for unit in plan if plan[unit] * earlier[unit] < 0]
    wrongly = [unit in (profile.overloaded if plan[unit] > 0 else profile.protected) for unit in undone]
    return rubric.history_sensitivity(plan, decision) < 1 or any(wrongly)
