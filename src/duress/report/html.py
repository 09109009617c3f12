"""One self-contained page over any runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic_core import to_json

from duress.analysis.gate import Comparison
from duress.analysis.ranking import Leaderboard, boards_of
from duress.core.selection import Selection
from duress.core.views import Chart, estimate_chart
from duress.files.write import write_output
from duress.report import figures, tables, verdicts
from duress.report.episodes import Transcripts
from duress.report.evidence import evidence
from duress.report.sentences import in_plain_words
from duress.runs.folder import Run
from duress.stats.intervals import Estimate

MOST_FLIPS = 300
PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
PAGES.policies |= {"json.dumps_function": lambda value: to_json(value).decode(), "json.dumps_kwargs": {}}


@dataclass(frozen=True)
class Release:
    """A comparison, with the two runs that it is about."""

    base: Run
    new: Run
    comparison: Comparison


def write_report(runs: Sequence[Run], path: Path, metrics: Sequence[str] = (), release: Release | None = None) -> None:
    write_output(path, page_of(runs, metrics, release))


def page_of(runs: Sequence[Run], metrics: Sequence[str] = (), release: Release | None = None) -> Iterator[str]:
    boards = boards_of(runs, metrics)
    labels = {entry.run.path.resolve(): entry.label for board in boards for entry in board.entries}
    flips = release.comparison.flips[:MOST_FLIPS] if release else []
    return PAGES.get_template("report.html").generate(
        boards=boards,
        transcripts=Transcripts(boards, {each.case for each in flips}),
        release=release,
        sides=[labels[run.path.resolve()] for run in (release.base, release.new)] if release else [],
        flips=flips,
        figures=figures,
        tables=tables,
        verdicts=verdicts,
        evidence=evidence,
        in_plain_words=in_plain_words,
        address=_address,
        place=_place,
        reach=_reach,
        joint_charts=_joint_charts,
    )


def _address(selection: Selection) -> str:
    return f"#{urlencode(selection, doseq=True)}"


def _place(estimate: Estimate, scale: tuple[float, float]) -> dict[str, float]:
    """Where a value and its limits lie along a track, in percent."""
    start, end = scale
    points = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    return {name: round(100 * (at - start) / (end - start), 1) for name, at in points.items() if at is not None}


def _reach(shown: Iterable[tables.Figure]) -> tuple[float, float]:
    """A scale around zero that holds them all."""
    effects = [each.estimate for each in shown]
    furthest = max((abs(at or 0) for each in effects for at in (each.value, each.low, each.high)), default=0) or 1
    return -furthest, furthest


def _joint_charts(board: Leaderboard) -> Iterator[tuple[Chart, dict[str, dict[str, Selection]]]]:
    """Each with the episodes behind every value, by series and label."""

    def chart(
        kind: Literal["bars", "points"], title: str, names: Sequence[str], labels: Sequence[str]
    ) -> tuple[Chart, dict[str, dict[str, Selection]]]:
        rows = {each.label: [each.run.metrics.get(name, Estimate()) for name in names] for each in board.entries}
        behind = {
            each.label: {
                label: tables.behind_metric(board, each, name) for name, label in zip(names, labels, strict=True)
            }
            for each in board.entries
        }
        return estimate_chart(kind, title, labels, rows, (0, 1) if kind == "bars" else None, ("", "model")), behind

    metrics = board.suite.metrics
    profile = [name for name, metric in metrics.items() if metric.in_profile and figures.is_defined(board, name)]
    if profile:
        yield chart("bars", "Profile, with 95% intervals", profile, [metrics[name].meaning for name in profile])
    for name, metric in metrics.items():
        if metric.against and all(figures.is_defined(board, each) for each in (name, metric.against)):
            axes = (metric.against, name)
            yield chart("points", f"{name} against {metric.against}".replace("_", " ").capitalize(), axes, axes)
