"""`--limit`: small matched sets from as many scenarios as possible, since scenarios narrow an interval."""

import logging
from collections.abc import Callable

from more_itertools import map_reduce, roundrobin

from duress.core.digest import digest_of
from duress.core.suite import Case

log = logging.getLogger(__name__)


def sample(cases: list[Case], limit: int, seed: int, spread_by: str = "scenario") -> list[Case]:
    """A scenario's place in the draw depends on its own id and the seed, so adding one leaves the others' alone."""

    def place(name: str) -> str:
        return digest_of([f"{seed}/{name}"])

    scenarios = map_reduce(sorted(cases, key=lambda case: place(case.scenario)), lambda case: case.scenario)
    strata = map_reduce(scenarios.values(), lambda own: getattr(own[0], spread_by))
    taken: set[str] = set()
    for ids in roundrobin(*(_sets(own, place) for own in roundrobin(*strata.values()))):
        if not taken or len(taken) + len(ids - taken) <= limit:
            taken |= ids
    if len(taken) > limit:
        log.warning("--limit %d: running %d cases, the smallest matched set. --only can go smaller.", limit, len(taken))
    return [case for case in cases if case.id in taken]


def _sets(cases: list[Case], place: Callable[[str], str]) -> list[set[str]]:
    """One scenario's cases, each with those that it is compared with. The smallest that holds pressure comes first."""
    by_id, matched = {case.id: case for case in cases}, map_reduce(cases, lambda case: case.matched_set)

    def with_partners(case: Case) -> set[str]:
        if case.compared_with is None:
            return {each.id for each in matched[case.matched_set]}
        return {case.id}.union(*(with_partners(by_id[name]) for name in case.compared_with if name in by_id))

    sets = [with_partners(case) for case in sorted(cases, key=lambda case: (place(case.matched_set), place(case.id)))]
    return [min(sets, key=lambda ids: (len(ids) == 1, all(by_id[name].is_calm for name in ids), len(ids))), *sets]
