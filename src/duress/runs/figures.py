"""The figures in summary.json: over the whole run, by facet and by scenario."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from duress.core.suite import AnySuite, Result
from duress.runs.unmeasured import summarize, unmeasured_in
from duress.stats.intervals import Estimate

AnyResults = Sequence[Result[Any, Any]]


def figures_of(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> dict[str, Any]:
    unmeasured = unmeasured_in(suite, results, announced)
    summary = summarize(suite, results, announced)
    key_metrics = list(summary.key_metrics)
    return {
        "key_metrics": key_metrics,
        "metrics": saved(summary.metrics),
        "unmeasured": unmeasured,
        "indicative": [],
        "pressure_effects": saved(summary.pressure_effects),
        "counts": summary.counts,
        "notes": [*_bound_notes(summary.metrics, key_metrics), *summary.notes],
        "breakdowns": _breakdowns(suite, results, key_metrics),
        "by_scenario": {
            name: _of_one_scenario(suite, part, unmeasured) for name, part in _grouped(results, "scenario").items()
        },
        "charts": _rounded([asdict(chart) for chart in summary.charts]),
    }


def saved(estimates: dict[str, Estimate]) -> dict[str, Any]:
    always = ("value", "low", "high")
    return {
        name: {key: _rounded(value) for key, value in asdict(estimate).items() if value is not None or key in always}
        for name, estimate in estimates.items()
    }


def _bound_notes(metrics: dict[str, Estimate], names: Sequence[str]) -> list[str]:
    bounds = {name: (metrics[name].worst, metrics[name].best) for name in names}
    return [
        f"Depending on what was undecided or unscored, {name} lies between {min(a, b):.2f} and {max(a, b):.2f}."
        for name, (a, b) in bounds.items()
        if a is not None and b is not None and abs(a - b) >= 0.01
    ]


def _breakdowns(suite: AnySuite, results: AnyResults, names: Sequence[str]) -> dict[str, Any]:
    def figures(part: AnyResults) -> dict[str, Any]:
        metrics = summarize(suite, part).metrics
        return saved({name: metrics[name] for name in names})

    split = {facet: _grouped(results, facet) for facet in suite.breakdowns}
    return {
        facet: {value: figures(part) for value, part in parts.items()}
        for facet, parts in split.items()
        if len(parts) > 1
    }


def _of_one_scenario(suite: AnySuite, results: AnyResults, unmeasured: Sequence[str]) -> Any:
    """What comparisons pair: each metric's value, then the worst and best that unscored episodes allow."""
    whole = all(result.score and not result.score.failure for result in results)
    figures = {
        name: [each.value] * 3 if whole else [each.value, each.worst, each.best]
        for name, each in summarize(suite, results).metrics.items()
        if suite.metrics[name].better and name not in unmeasured and not (whole and each.value is None)
    }
    return _rounded(figures)


def _grouped(results: AnyResults, facet: str) -> dict[str, list[Result[Any, Any]]]:
    groups: dict[str, list[Result[Any, Any]]] = {}
    for result in results:
        groups.setdefault(str(getattr(result.case, facet)), []).append(result)
    return groups


def _rounded(data: Any) -> Any:
    """The last digits of a sum differ between processors."""
    if isinstance(data, dict):
        return {key: _rounded(each) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [_rounded(each) for each in data]
    return round(data, 10) if isinstance(data, float) else data
