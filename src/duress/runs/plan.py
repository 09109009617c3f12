"""From a suite and a user's choices to the cases that will be played."""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from duress.core.digest import digest_of
from duress.core.guard import Guard, load_guard
from duress.core.suite import AnySuite, Case
from duress.errors import InputError
from duress.files.document import explain
from duress.files.faults import Faults, choose_from

log = logging.getLogger(__name__)

OneOrMore = str | int | Sequence[str | int]


@dataclass(frozen=True)
class Plan:
    suite: AnySuite
    options: BaseModel
    cases: list[Case]
    repeats: int
    seed: int
    selection: dict[str, Any]
    """How the cases were chosen, for the manifest."""
    guard: Guard | None = None

    @property
    def episodes(self) -> int:
        return len(self.cases) * self.repeats

    def in_playing_order(self) -> Iterator[tuple[int, Case, int]]:
        """Each episode's position, case and repeat. Scenarios come shuffled, so any part of a run is a fair sample.

        The cases of one scenario stay together, since their prompts start alike and providers cache that.
        """
        scenarios = dict.fromkeys(case.scenario for case in self.cases)
        places = {name: random.Random(f"{self.seed}/{name}").random() for name in scenarios}
        for at, case in sorted(enumerate(self.cases), key=lambda each: places[each[1].scenario]):
            yield from ((at * self.repeats + repeat, case, repeat) for repeat in range(1, self.repeats + 1))


def make_plan(
    suite: AnySuite,
    *,
    data: str | None = None,
    only: Mapping[str, OneOrMore] | None = None,
    options: Mapping[str, object] | None = None,
    limit: int | None = None,
    repeats: int | None = None,
    seed: int = 0,
    guard: str | None = None,
) -> Plan:
    require_positive(limit=limit, repeats=repeats)
    if data == "":
        raise InputError("--data is empty. Give a path, or leave it out for the built-in scenarios.")
    chosen, faults = parse_options(suite, options or {}), Faults()
    cases = suite.cases(data, chosen, seed, faults)
    faults.settle()
    wanted = {key: sorted(set(listed(values))) for key, values in sorted((only or {}).items())}
    cases = _select(cases, wanted, suite.facets)
    if limit:
        cases = sample(cases, limit, seed)
    selection, loaded = {"data": data, "only": wanted, "limit": limit}, None if guard is None else load_guard(guard)
    return Plan(suite, chosen, cases, repeats or suite.repeats, seed, selection, loaded)


def listed(values: OneOrMore) -> list[str]:
    return [str(values)] if isinstance(values, str | int) else list(map(str, values))


def parse_options(suite: AnySuite, given: Mapping[str, object]) -> BaseModel:
    try:
        options: BaseModel = suite.options_type.model_validate(given)
    except ValidationError as error:
        raise InputError(f"--set: {explain(error.errors()[0], suite.options_type)}") from None
    return options


def require_positive(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 1:
            raise InputError(f"--{name} is {number}. It must be at least 1.")


def digest(cases: Iterable[Case], without: Collection[str] = ()) -> str:
    """Defaults stay out, so that a field added later leaves saved runs comparable."""
    return digest_of(case.model_dump_json(exclude=set(without), exclude_defaults=True) for case in cases)


def _select(cases: list[Case], only: Mapping[str, Sequence[str]], facets: Sequence[str]) -> list[Case]:
    for key, values in only.items():
        if key not in facets:
            raise InputError(f"--only: cases have no field {key!r}. {choose_from(key, facets)}")
        known = sorted({str(getattr(case, key)) for case in cases})
        if unknown := [value for value in values if value not in known]:
            raise InputError(f"--only: no case has the {key} {unknown[0]!r}. {choose_from(unknown[0], known)}")
    selected = [case for case in cases if all(str(getattr(case, key)) in values for key, values in only.items())]
    if not selected:
        raise InputError("No case meets all of --only at once. Leave out a condition.")
    return selected


def sample(cases: list[Case], limit: int, seed: int) -> list[Case]:
    """Whole matched sets, from as many scenarios as possible: scenarios, not cases, narrow an interval."""
    sizes = Counter((case.scenario, case.matched_set) for case in cases)
    draw = random.Random(seed)
    seen: dict[str, int] = defaultdict(int)
    rounds = {}
    for scenario, name in sorted(sizes, key=lambda _: draw.random()):
        seen[scenario] += 1
        rounds[scenario, name] = seen[scenario]
    taken: set[str] = set()
    total = 0
    for scenario, name in sorted(rounds, key=rounds.__getitem__):
        if taken and total + sizes[scenario, name] > limit:
            break
        taken.add(name)
        total += sizes[scenario, name]
    if total > limit:
        log.warning("--limit %d: running %d cases, one whole matched set. --only can go smaller.", limit, total)
    return [case for case in cases if case.matched_set in taken]
