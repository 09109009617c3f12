"""The tables of a leaderboard, built once. The terminal, Markdown and the page only lay them out."""

from collections.abc import Iterator
from dataclasses import dataclass

from duress.analysis.ranking import Contender, Leaderboard
from duress.core.model import Outcome
from duress.core.selection import Selection
from duress.report.figures import cost, is_defined, judges_cost, median_latency, rank, with_interval
from duress.runs.folder import Run
from duress.stats.intervals import Estimate


@dataclass(frozen=True)
class Figure:
    estimate: Estimate
    cases: Selection
    """The facets that select the transcripts behind it."""


@dataclass(frozen=True)
class Standing:
    rank: str
    contender: Contender
    figures: list[Figure]
    """One for each key metric."""
    cost: str
    judges_cost: str
    latency: str


@dataclass(frozen=True)
class Row:
    name: str
    figures: list[Figure]
    """One for each run."""
    meaning: str = ""


@dataclass(frozen=True)
class RuleRow:
    name: str
    text: str
    broken: int
    checked: int
    undecided: int
    rate: Estimate | None
    cases: Selection


def ranking(board: Leaderboard) -> list[Standing]:
    return [
        Standing(
            rank(board, each),
            each,
            [_metric(board, each, name) for name in board.key_metrics],
            cost(each.run),
            judges_cost(each.run),
            median_latency(each.run),
        )
        for each in board.entries
    ]


def metrics(board: Leaderboard) -> list[Row]:
    return [
        Row(
            name,
            [_metric(board, each, name) for each in board.entries],
            f"{board.meaning(name)}; lower is better" if metric.better == "lower" else board.meaning(name),
        )
        for name, metric in board.suite.metrics.items()
        if is_defined(board, name)
    ]


def breakdown(board: Leaderboard, facet: str, name: str) -> list[Row]:
    """A metric for each value of a facet, or nothing if it is defined for none."""

    def figure(contender: Contender, value: str) -> Figure:
        estimate = contender.run.figures.breakdowns.get(facet, {}).get(value, {}).get(name, Estimate())
        return Figure(
            estimate,
            {**_metric(board, contender, name).cases, f"log's {facet}" if contender.run.figures.scan else facet: value},
        )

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


def conditions(board: Leaderboard, contender: Contender) -> dict[str, Figure]:
    """How often it went wrong under each. A provider's or judge's error is in none of these figures."""
    found, known = contender.run.figures, [each for each in Outcome if not each.is_error]
    outcomes = {"outcome": known} if any(found.outcomes[each] for each in Outcome if each.is_error) else {}
    return {
        name: Figure(share, {**_own(contender), **board.suite.conditions.get(name, {}), **outcomes})
        for name, share in found.went_wrong.items()
    }


def weakest_rules(contender: Contender) -> list[RuleRow]:
    """Those that were broken, most often first."""
    rows = [
        RuleRow(
            name, each.text, each.broken, each.checked, each.undecided, each.rate, {**_own(contender), "broke": name}
        )
        for name, each in contender.run.figures.by_rule.items()
        if each.broken
    ]
    return sorted(rows, key=lambda row: -row.broken / row.checked)


def by_field(run: Run) -> Iterator[tuple[list[str], list[tuple[str, str, str]]]]:
    """Headers and rows for each field that a scan was broken down by."""
    for name, parts in run.figures.breakdowns.items() if run.figures.scan else ():
        rows = [(value, f"{each['pass_rate'].n:,}", with_interval(each["pass_rate"])) for value, each in parts.items()]
        yield [name, "conversations", "pass_rate"], rows


def behind_metric(board: Leaderboard, contender: Contender, name: str) -> Selection:
    metric = board.suite.metrics[name]
    counted = {"counted in": name} if metric.counts else {}
    return {**_own(contender), **metric.cases, **contender.run.figures.metric_cases.get(name, {}), **counted}


def _metric(board: Leaderboard, contender: Contender, name: str) -> Figure:
    return Figure(contender.run.metrics.get(name, Estimate()), behind_metric(board, contender, name))


def _own(contender: Contender) -> dict[str, str]:
    return {"suite": contender.run.suite, "model": contender.label}
