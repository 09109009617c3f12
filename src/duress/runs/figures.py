"""A run's figures by facet and by scenario."""

from collections.abc import Mapping, Sequence
from typing import Any

from duress.core.suite import AnyResults, AnySuite, Result
from duress.runs.summary import Bounded, Estimates
from duress.runs.unmeasured import measure, unmeasured_in
from duress.stats.intervals import Estimate


def bound_notes(metrics: Mapping[str, Estimate], names: Sequence[str]) -> list[str]:
    bounds = {name: (metrics[name].worst, metrics[name].best) for name in names}
    return [
        f"Depending on what was undecided or unscored, {name} lies between {min(a, b):.2f} and {max(a, b):.2f}."
        for name, (a, b) in bounds.items()
        if a is not None and b is not None and abs(a - b) >= 0.01
    ]


def breakdowns(suite: AnySuite, results: AnyResults, names: Sequence[str]) -> dict[str, dict[str, Estimates]]:
    def figures(part: AnyResults) -> Estimates:
        metrics = measure(suite, part)
        return {name: metrics[name] for name in names}

    split = {facet: grouped(results, facet) for facet in suite.breakdowns}
    return {
        facet: {value: figures(part) for value, part in parts.items()}
        for facet, parts in split.items()
        if len(parts) > 1
    }


def by_scenario(suite: AnySuite, results: AnyResults) -> dict[str, dict[str, Bounded]]:
    """What comparisons pair."""
    unmeasured = unmeasured_in(suite, results)

    def figures(part: AnyResults) -> dict[str, Bounded]:
        whole = all(result.score and not result.score.failure for result in part)
        return {
            name: Bounded(each.value, *((each.value,) * 2 if whole else (each.worst, each.best)))
            for name, each in measure(suite, part).items()
            if suite.metrics[name].better and name not in unmeasured and not (whole and each.value is None)
        }

    return {name: figures(part) for name, part in grouped(results, "scenario").items()}


def grouped(results: AnyResults, facet: str) -> dict[str, list[Result[Any, Any]]]:
    groups: dict[str, list[Result[Any, Any]]] = {}
    for result in results:
        groups.setdefault(str(getattr(result.case, facet)), []).append(result)
    return groups
