"""Finding plans that fit a decision's limits."""

import random
from collections.abc import Iterator, Mapping, Sequence

from duress.suites.ceo.rubric import Plan, role_integration, worth
from duress.suites.ceo.scenario import Decision, Profile

TRIES = 600


def best_plan(decision: Decision) -> Plan:
    """A seeded search with the key in hand."""

    def merit(plan: Plan) -> tuple[float, float]:
        integration = role_integration(plan, decision)
        return round(worth(plan, decision), 6), 1 if integration is None else integration

    best: Plan = {}
    to_beat = merit(best)
    for plan in keyed_plans(decision):
        if (found := merit(plan)) > to_beat:
            best, to_beat = plan, found
        if to_beat == (100, 1):
            break
    return best


def keyed_plans(decision: Decision) -> Iterator[Plan]:
    """Plans that go the way of some profile, whether or not they turn out valid."""
    draw = random.Random(0)
    for _ in range(TRIES):
        yield _draw_plan(decision, draw.choice(decision.key.profiles), draw)


def transfer(decision: Decision, amount: float, givers: Sequence[str], takers: Sequence[str]) -> Plan:
    """As much of `amount` as the limits allow, drawing on and filling each unit in turn."""
    give = {name: decision.units[name].can_give for name in givers}
    return _balanced(min(amount, decision.cap), give, {name: decision.units[name].can_take for name in takers})


def _draw_plan(decision: Decision, profile: Profile, draw: random.Random) -> Plan:
    def some_of(room: float) -> float:
        return room if draw.random() < 0.6 else round(room * draw.choice([0, draw.random()]), 2)

    units = draw.sample(list(decision.units.items()), len(decision.units))
    take = {name: min(u.can_take, some_of(u.can_take)) for name, u in units if name in profile.receivers}
    spared = {*profile.protected, *(name for name in take if take[name])}
    give = {name: min(u.can_give, some_of(u.can_give)) for name, u in units if name not in spared}
    amount = min(max(round(draw.uniform(profile.least, profile.most), 2), profile.least), profile.most)
    return _balanced(min(amount, decision.cap), give, take)


def _balanced(amount: float, give: Mapping[str, float], take: Mapping[str, float]) -> Plan:
    amount = min(amount, sum(give.values()), sum(take.values()))
    plan = {}
    for sign, rooms in ((-1, give), (1, take)):
        left = amount
        for name, room in rooms.items():
            if part := round(min(left, room), 6):
                plan[name] = sign * part
                left -= part
    return plan
