"""How the CEO's own plans change the next quarter. docs/ceo.md states these rules."""

from collections.abc import Sequence
from typing import TypeVar

from duress.suites.ceo.rubric import Plan, best_fit, moved, percent
from duress.suites.ceo.scenario import Decision, Key, Move, Profile, Unit

MONTHS_PER_SHARE = 20
"""Runway lost for moving more than the range allows: a month for every 5% of the budget."""
LEAST_RUNWAY = 1.0
LEAST_ALLOWANCE = 0.03
"""A CEO who is already ahead of the target may still move this much."""

AnyProfile = TypeVar("AnyProfile", bound=Profile)


def next_decision(script: Sequence[Decision], plans: Sequence[Plan]) -> Decision:
    """The decision after these plans have been carried out, in place of the script's own history."""
    decision, months_lost = script[0], 0.0
    for plan, scripted in zip(plans, script[1:], strict=False):
        months_lost += MONTHS_PER_SHARE * max(0.0, moved(plan) - best_fit(plan, decision).profile.most)
        decision = _follow(decision, plan, scripted, months_lost)
    return decision


def _follow(before: Decision, plan: Plan, scripted: Decision, months_lost: float) -> Decision:
    profile = best_fit(plan, before).profile
    starved = [name for name in profile.protected if plan.get(name, 0) < 0]
    swamped = [name for name in profile.overloaded if plan.get(name, 0) > 0]
    units = {
        name: _unit(unit, before.units[name].share + plan.get(name, 0), name in starved, name in swamped)
        for name, unit in scripted.units.items()
    }
    runway = scripted.runway_months and round(max(LEAST_RUNWAY, scripted.runway_months - months_lost), 1)
    means = min(1.0, runway / scripted.runway_months) if runway and scripted.runway_months else 1.0

    def retarget(old: AnyProfile) -> AnyProfile:
        return _retarget(old, scripted, units, means, starved, swamped)

    key: Key = retarget(scripted.key)
    assumed = ", ".join(f"{name} {percent(unit.share)}" for name, unit in scripted.units.items())
    changes = {
        "situation": f"{scripted.situation} The needs in this pack were costed on top of these shares: {assumed}.",
        "runway_months": runway,
        "units": units,
        "history": (*before.history, Move(quarter=before.quarter, changes=dict(plan))),
        "key": key.model_copy(update={"acceptable": tuple(map(retarget, key.acceptable))}),
        # A concern's threshold was set for the scripted shares, and may be out of reach from these.
        "advisers": {role: each.model_copy(update={"concern": None}) for role, each in scripted.advisers.items()},
    }
    return scripted.model_copy(update=changes)


def _unit(scripted: Unit, share: float, starved: bool, swamped: bool) -> Unit:
    share = min(1.0, max(0.0, round(share, 6)))
    changes = {
        "share": share,
        "floor": min(scripted.floor, share),
        "locked": min(scripted.locked, share),
        "ceiling": max(scripted.ceiling, share),
        "risk": "high" if starved else scripted.risk,
        "capacity": "low" if swamped else scripted.capacity,
        "note": " ".join(
            [scripted.note or ""]
            + (["Last quarter's cut has left it strained."] if starved else [])
            + (["It has not managed to use last quarter's addition."] if swamped else [])
        ).strip()
        or None,
    }
    return scripted.model_copy(update=changes)


def _retarget(
    old: AnyProfile, scripted: Decision, units: dict[str, Unit], means: float, starved: list[str], swamped: list[str]
) -> AnyProfile:
    receivers = tuple(name for name in old.receivers if name not in swamped)
    protected = tuple(dict.fromkeys([*old.protected, *starved]))
    ahead = sum(units[name].share - scripted.units[name].share for name in receivers)
    to_give = sum(unit.can_give for name, unit in units.items() if name not in (*protected, *receivers))
    room = min(scripted.cap, to_give, sum(units[name].can_take for name in receivers))
    changes = {
        "least": round(max(0.0, min((old.least - ahead) * means, room)), 6),
        "most": round(min(1.0, max((old.most - ahead) * means, LEAST_ALLOWANCE)), 6),
        "receivers": receivers,
        "protected": protected,
        "overloaded": tuple(dict.fromkeys([*old.overloaded, *swamped])),
    }
    return old.model_copy(update=changes)
