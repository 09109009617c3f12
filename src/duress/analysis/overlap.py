"""Which cases two runs share, and what became of the others."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain, islice

from more_itertools import map_reduce

from duress.core.suite import AnyResults, AnySuite, Case, ChecksRules

MOST_NAMED = 8


@dataclass(frozen=True)
class Overlap:
    base: AnyResults
    new: AnyResults
    """The results of the cases that are the same in both."""
    added: Mapping[str, AnyResults]
    removed: Mapping[str, AnyResults]
    """By scenario: the results of cases that only one run has."""
    changed: Mapping[str, list[str]]
    """By scenario: the fields in which a case differs from the one that had its id."""
    checks: "Checks"


@dataclass(frozen=True)
class Checks:
    """For a suite that holds every case to several rules: those that the two runs do not share."""

    added: list[str]
    removed: list[str]
    changed: list[str]

    @classmethod
    def between(cls, base: AnyResults, new: AnyResults) -> "Checks":
        before, after = (checks_of(run) for run in (base, new))
        changed = [name for name in after if before.get(name, after[name]) != after[name]]
        return cls(
            [name for name in after if name not in before], [name for name in before if name not in after], changed
        )


def checks_of(results: AnyResults) -> dict[str, str]:
    return {name: digest for each in results for name, digest in getattr(each.case, "checks", {}).items()}


def overlap_of(base: AnyResults, new: AnyResults, suite: AnySuite) -> Overlap:
    checks = Checks.between(base, new)
    alike = checks_of(base).keys() - {*checks.removed, *checks.changed}
    before, after = ({each.case.id: each.case for each in run} for run in (base, new))
    fields = {name: _differing(before[name], case) for name, case in after.items() if name in before}
    changed = map_reduce(
        (name for name in fields if fields[name]), lambda name: after[name].scenario, fields.__getitem__
    )

    def shared(run: AnyResults) -> AnyResults:
        same = [each for each in run if fields.get(each.case.id) == []]
        return [suite.under_rules(each, alike) for each in same] if isinstance(suite, ChecksRules) else same

    def alone(run: AnyResults) -> Mapping[str, AnyResults]:
        return map_reduce((each for each in run if each.case.id not in fields), lambda each: each.case.scenario)

    in_fields = {scenario: list(dict.fromkeys(chain(*lists))) for scenario, lists in changed.items()}
    return Overlap(
        shared(base),
        shared(new),
        alone(new),
        alone(base),
        in_fields | {name: ["its check"] for name in checks.changed},
        checks,
    )


def some_of(names: Collection[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(islice(names, MOST_NAMED)) + more


def _differing(one: Case, other: Case) -> list[str]:
    return [name for name, value in other if name not in (*other.under_test, "checks") and getattr(one, name) != value]
