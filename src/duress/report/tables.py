"""The tables of a leaderboard, built once. The terminal, Markdown and the page only lay them out."""

from collections.abc import Mapping
from dataclasses import dataclass

from duress.analysis.ranking import Contender, Leaderboard
from duress.report.figures import cost, is_defined, rank
from duress.stats.intervals import Estimate


@dataclass(frozen=True)
class Figure:
    estimate: Estimate
    cases: Mapping[str, str]
    """The facets that select the transcripts behind it."""


@dataclass(frozen=True)
class Standing:
    rank: str
    contender: Contender
    figures: list[Figure]
    """One for each key metric."""
    cost: str


@dataclass(frozen=True)
class Row:
    name: str
    figures: list[Figure]
    """One for each run."""
    meaning: str = ""


def ranking(board: Leaderboard) -> list[Standing]:
    return [
        Standing(rank(board, each), each, [_metric(board, each, name) for name in board.key_metrics], cost(each.run))
        for each in board.entries
    ]


def metrics(board: Leaderboard) -> list[Row]:
    return [
        Row(
            name,
            [_metric(board, each, name) for each in board.entries],
            f"{metric.meaning}; lower is better" if metric.better == "lower" else metric.meaning,
        )
        for name, metric in board.suite.metrics.items()
        if is_defined(board, name)
    ]


def breakdown(board: Leaderboard, facet: str, name: str) -> list[Row]:
    """A metric for each value of a facet, or nothing if it is defined for none."""

    def figure(contender: Contender, value: str) -> Figure:
        estimate = contender.run.figures.breakdowns.get(facet, {}).get(value, {}).get(name, Estimate())
        return Figure(estimate, {**_metric(board, contender, name).cases, facet: value})

    values = board.entries[0].run.figures.breakdowns[facet]
    rows = [Row(value, [figure(each, value) for each in board.entries]) for value in values]
    return rows if any(each.estimate.value is not None for row in rows for each in row.figures) else []


def effects(contender: Contender) -> dict[str, Figure]:
    """Largest first."""
    found = contender.run.figures
    return {
        name: Figure(effect, {"suite": found.suite, "model": contender.label, **found.effect_cases.get(name, {})})
        for name, effect in sorted(found.pressure_effects.items(), key=lambda each: -(each[1].value or 0))
    }


def _metric(board: Leaderboard, contender: Contender, name: str) -> Figure:
    cases = {"suite": board.suite.name, "model": contender.label, **board.suite.metrics[name].cases}
    return Figure(contender.run.metrics.get(name, Estimate()), cases)
