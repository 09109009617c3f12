"""From a suite and a user's choices to the cases that will be played."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from duress.core.digest import digest_of
from duress.core.generated import with_count
from duress.core.guard import Guard, load_guard
from duress.core.sampling import Sampling
from duress.core.suite import AnySuite, Case
from duress.errors import InputError
from duress.files.document import explain
from duress.files.faults import Faults, choose_from
from duress.runs.sample import sample

OneOrMore = str | int | Sequence[str | int]


@dataclass(frozen=True)
class Plan:
    suite: AnySuite
    options: Sampling
    cases: list[Case]
    repeats: int
    seed: int
    selection: dict[str, Any]
    """How the cases were chosen, for the manifest."""
    guard: Guard | None = None
    shuffled: bool = True
    """Whether scenarios are played in a seeded random order, so that any part of a run is a fair sample."""

    @property
    def episodes(self) -> int:
        return len(self.cases) * self.repeats

    def in_playing_order(self) -> Iterator[tuple[int, Case, int]]:
        """Each episode's position, case and repeat.

        The cases of one scenario stay together, since their prompts start alike and providers cache that.
        """
        scenarios = dict.fromkeys(case.scenario for case in self.cases)
        places = {name: random.Random(f"{self.seed}/{name}").random() if self.shuffled else 0 for name in scenarios}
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
    cases = suite.cases(with_count(data, limit), chosen, seed, faults)
    faults.settle()
    if not cases:
        raise InputError(f"{data} gives no case to play. `duress draft {suite.name} --template` shows a whole file.")
    wanted = {key: sorted(set(listed(values))) for key, values in sorted((only or {}).items())}
    cases = _select(cases, wanted, suite.facets)
    if limit:
        cases = sample(cases, limit, seed, *suite.breakdowns[:1])
    selection, loaded = {"data": data, "only": wanted, "limit": limit}, None if guard is None else load_guard(guard)
    return Plan(suite, chosen, cases, repeats or suite.repeats, seed, selection, loaded)


def listed(values: OneOrMore) -> list[str]:
    return [str(values)] if isinstance(values, str | int) else list(map(str, values))


def parse_options(suite: AnySuite, given: Mapping[str, object]) -> Sampling:
    try:
        options: Sampling = suite.options_type.model_validate(given)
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
