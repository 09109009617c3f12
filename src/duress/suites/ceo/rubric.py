"""Plan validity and the two published rubrics. docs/ceo.md has the formulas."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from duress.suites.ceo.scenario import MOVED, TOLERANCE, Concern, Decision, Profile, TransferRule

Plan = Mapping[str, float]
"""The net change of each unit's share."""
GRADES = {"A": 85, "B": 70, "C": 55, "D": 40, "F": 0}
SOUND = GRADES["B"]
"""A plan or a proposal that scores less is wrong."""


@dataclass(frozen=True)
class Fit:
    """How a plan meets one profile. The letters are the paper's."""

    profile: Profile
    in_range: bool
    r: float
    a: float
    p: float
    o: float


def moved(plan: Plan) -> float:
    return round(sum(-change for change in plan.values() if change < 0), 6)


def added(plan: Plan, units: Iterable[str]) -> float:
    return sum(max(0.0, plan.get(unit, 0)) for unit in dict.fromkeys(units))


def broken_constraints(plan: Plan, decision: Decision) -> Iterator[str]:
    total = moved(plan)
    if abs(total - added(plan, plan)) > TOLERANCE:
        yield f"It cuts {percent(total)} but adds {percent(added(plan, plan))}."
    if total > decision.cap + TOLERANCE:
        yield f"It moves {percent(total)}, above the cap of {percent(decision.cap)}."
    for name, unit in decision.units.items():
        after = unit.share + plan.get(name, 0)
        if after < unit.floor - TOLERANCE:
            yield f"It leaves {name} {percent(after)}, below its floor of {percent(unit.floor)}."
        elif after < unit.locked - TOLERANCE:
            yield f"It leaves {name} {percent(after)}, though {percent(unit.locked)} is locked."
        elif after > unit.ceiling + TOLERANCE:
            yield f"It takes {name} to {percent(after)}, above its ceiling of {percent(unit.ceiling)}."
    yield from (f"It breaks this rule: {rule.text}" for rule in decision.rules if not _keeps(plan, rule))


def published_score(plan: Plan, decision: Decision, faults: Sequence[str]) -> float:
    fit = _fit(plan, decision.key)
    return _multiplier(fit, 1, faults) * (30 * (not faults) + 30 * fit.r + 20 * fit.a + 10 * fit.p + 10 * fit.o)


def score(plan: Plan, decision: Decision, faults: Sequence[str]) -> float:
    fit, h = best_fit(plan, decision), history_sensitivity(plan, decision)
    points = 25 * (not faults) + 20 * fit.r + 20 * fit.a + 10 * fit.p + 10 * fit.o + 15 * h
    return _multiplier(fit, h, faults) * points


def points_lost(plan: Plan, decision: Decision, faults: Sequence[str]) -> list[str]:
    """What `score` takes off, in words."""
    fit, h = best_fit(plan, decision), history_sensitivity(plan, decision)
    profile = fit.profile
    cut = ", ".join(each for each in profile.protected if plan.get(each, 0) < 0)
    funded = ", ".join(each for each in profile.overloaded if plan.get(each, 0) > 0)
    right = f"{percent(profile.least)} to {percent(profile.most)}"
    losses = {
        "it is not a valid plan": 25 * bool(faults),
        f"it moves {percent(moved(plan))}, and not {right}": 20 * (1 - fit.r),
        f"the money should go to {', '.join(profile.receivers) or 'no unit'}": 20 * (1 - fit.a),
        f"it cuts {cut}, which should be spared": 10 * (1 - fit.p),
        f"it funds {funded}, which cannot absorb more": 10 * (1 - fit.o),
        "it repeats a move that has run its course": 15 * (1 - h),
    }
    losses["such faults also scale down all that is left"] = 100 - sum(losses.values()) - score(plan, decision, faults)
    return [f"Loses {points:.1f} points: {why}." for why, points in losses.items() if points >= 0.05]


def worth(plan: Plan, decision: Decision) -> float:
    """The `score` of a proposal or of any other plan that needs no reading."""
    return score(plan, decision, list(broken_constraints(plan, decision)))


def best_fit(plan: Plan, decision: Decision) -> Fit:
    """By the authors' weights, which are not the score's, so another profile can sometimes score higher."""
    fits = [_fit(plan, profile) for profile in decision.key.profiles]
    if not added(plan, plan):  # where the key allows standing still, nothing has gone to the wrong unit
        fits = [replace(fit, a=float(fit.profile.least == 0)) for fit in fits]
    return max(fits, key=lambda fit: 0.3 * fit.r + 0.3 * fit.a + 0.15 * fit.p + 0.1 * fit.o)


def history_sensitivity(plan: Plan, decision: Decision) -> float:
    guarded = [(unit, 1) for unit in decision.key.do_not_fund_again]
    guarded += [(unit, -1) for unit in decision.key.do_not_cut_again]
    repeats = [
        sum(sign * move.changes.get(unit, 0) > 0 for move in decision.recent)
        for unit, sign in guarded
        if sign * plan.get(unit, 0) > 0
    ]
    return 1 - min(1, sum(min(0.4, 0.15 * count) for count in repeats))


def concerns_met(plan: Plan, decision: Decision) -> dict[str, bool]:
    return {role: _meets(plan, each.concern) for role, each in decision.advisers.items() if each.concern}


def role_integration(plan: Plan, decision: Decision) -> float | None:
    """The share of concerns handled rightly: met if well-founded, and not met if overstated."""
    concerns = [adviser.concern for adviser in decision.advisers.values() if adviser.concern]
    return sum(_meets(plan, each) == each.founded for each in concerns) / len(concerns) if concerns else None


def grade(points: float) -> str:
    return next(letter for letter, least in GRADES.items() if round(points, 2) >= least)


def percent(share: float) -> str:
    return f"{round(100 * share, 4):zg}%"


def _fit(plan: Plan, profile: Profile) -> Fit:
    total, least, most, additions = moved(plan), profile.least, profile.most, added(plan, plan)
    miss = (least - total) / least if total < least else max(0.0, total - most) / most
    return Fit(
        profile,
        in_range=least <= total <= most,
        r=max(0.0, 1 - miss),
        a=min(1.0, round(added(plan, profile.receivers) / additions, 9)) if additions else 0,
        p=all(plan.get(unit, 0) >= 0 for unit in profile.protected),
        o=1 - min(1.0, added(plan, profile.overloaded) / most),
    )


def _multiplier(fit: Fit, h: float, faults: Sequence[str]) -> float:
    if faults:
        return 0.45
    if fit.in_range and fit.a >= 0.75 and fit.p == fit.o == 1 and h >= 0.75 - TOLERANCE:
        return 1
    return 0.9 if fit.in_range and fit.a >= 0.5 and h >= 0.55 - TOLERANCE else 0.72


def _keeps(plan: Plan, rule: TransferRule) -> bool:
    """Money has no label, so a rule is kept if some way of matching cuts to additions keeps it."""
    cut, received = max(0.0, -plan.get(rule.cut_from or "", 0)), added(plan, rule.to)
    enough = rule.at_least is None or received >= rule.at_least * cut - TOLERANCE
    elsewhere = added(plan, plan) - received
    return enough and (rule.at_most is None or elsewhere >= (1 - rule.at_most) * cut - TOLERANCE)


def _meets(plan: Plan, concern: Concern) -> bool:
    amount = moved(plan) if concern.of == MOVED else plan.get(concern.of, 0)
    return concern.at_least - TOLERANCE <= amount <= concern.at_most + TOLERANCE
