"""All that summary.json says of a run's results: over the whole run, by facet and by scenario."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from more_itertools import map_reduce

from duress.core.metric import PASS_RATE
from duress.core.model import Outcome
from duress.core.selection import is_selected
from duress.core.suite import AnyResults, AnySuite
from duress.runs.measuring import measure, summarize, unmeasured_in
from duress.runs.summary import Bounded, EpisodeCounts, Estimates, invalid_note
from duress.stats.intervals import Estimate, mean

MOST_UNSCORED = 0.1
"""With a larger share of its episodes unscored, a run is invalid."""


def figures_of(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> dict[str, Any]:
    """Those fields of `RunSummary` that the episodes decide."""
    found, outcomes = summarize(suite, results, announced), Counter(each.outcome for each in results)
    planned, scored = len(results), outcomes[Outcome.ANSWERED]
    too_few = planned - scored > MOST_UNSCORED * planned
    invalid = found.invalid or (f"over {MOST_UNSCORED:.0%} of the episodes are unscored." if too_few else "")
    warning = [invalid_note(invalid)] if invalid else []
    return {
        "valid": not invalid,
        "episodes": EpisodeCounts(planned=planned, scored=scored, unscored=planned - scored),
        "outcomes": {outcome: outcomes[outcome] for outcome in Outcome},
        "scenarios": len({result.case.scenario for result in results}),
        "key_metrics": list(found.key_metrics),
        "metrics": found.metrics,
        "unmeasured": unmeasured_in(suite, results, announced),
        "pressure_effects": found.pressure_effects,
        "effect_cases": found.effect_cases,
        "metric_cases": found.metric_cases,
        "went_wrong": _went_wrong(suite, results) if found.metrics[PASS_RATE].value is not None else {},
        "standout": found.standout,
        "counts": found.counts,
        "notes": [*warning, *bound_notes(found.metrics, found.key_metrics), *found.notes],
        "breakdowns": _breakdowns(suite, results, found.key_metrics),
        "by_scenario": _by_scenario(suite, results),
        "by_rule": found.by_rule,
        "charts": found.charts,
    }


def _went_wrong(suite: AnySuite, results: AnyResults) -> Estimates:
    known = [each for each in results if each.passed is not None]
    shares = {
        name: mean((each.case.scenario, not each.passed) for each in known if is_selected(each.case, selection))
        for name, selection in suite.conditions.items()
    }
    return {name: each for name, each in shares.items() if each.n}


def bound_notes(metrics: Mapping[str, Estimate], names: Sequence[str]) -> list[str]:
    bounds = {name: (metrics[name].worst, metrics[name].best) for name in names}
    return [
        f"Depending on what was undecided or unscored, {name} lies between {min(a, b):.2f} and {max(a, b):.2f}."
        for name, (a, b) in bounds.items()
        if a is not None and b is not None and abs(a - b) >= 0.01
    ]


def _breakdowns(suite: AnySuite, results: AnyResults, names: Sequence[str]) -> dict[str, dict[str, Estimates]]:
    def figures(part: AnyResults) -> Estimates:
        metrics = measure(suite, part)
        return {name: metrics[name] for name in names}

    split = {facet: _grouped(results, facet) for facet in suite.breakdowns}
    return {
        facet: {value: figures(part) for value, part in parts.items()}
        for facet, parts in split.items()
        if len(parts) > 1
    }


def _by_scenario(suite: AnySuite, results: AnyResults) -> dict[str, dict[str, Bounded]]:
    """What comparisons pair."""
    unmeasured = unmeasured_in(suite, results)

    def figures(part: AnyResults) -> dict[str, Bounded]:
        whole = all(result.score and not result.score.failure for result in part)
        return {
            name: Bounded(each.value, *((each.value,) * 2 if whole and each.worst is None else (each.worst, each.best)))
            for name, each in measure(suite, part).items()
            if suite.metrics[name].better
            and name not in unmeasured
            and not (whole and each.value is None and each.worst is None)
        }

    return {name: figures(part) for name, part in _grouped(results, "scenario").items()}


def _grouped(results: AnyResults, facet: str) -> Mapping[str, AnyResults]:
    return map_reduce(results, lambda result: str(getattr(result.case, facet)))
