"""One self-contained page over any runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from duress.analysis.ranking import Leaderboard, boards_of
from duress.core.views import Chart, estimate_chart
from duress.files.write import write_output
from duress.report import figures, tables
from duress.report.episodes import Transcripts
from duress.report.sentences import findings
from duress.runs.folder import Run
from duress.stats.intervals import Estimate

PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
PAGES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":"), "default": asdict}


def write_report(runs: Sequence[Run], path: Path) -> None:
    boards = boards_of(runs)
    helpers = {"figures": figures, "tables": tables, "findings": findings, "place": _place, "reach": _reach}
    behind = {board.suite.name: {name: each.cases for name, each in board.suite.metrics.items()} for board in boards}
    page = PAGES.get_template("report.html").generate(
        boards=boards, transcripts=Transcripts(boards), behind=behind, joint_charts=_joint_charts, **helpers
    )
    write_output(path, page)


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


def _joint_charts(board: Leaderboard) -> Iterator[Chart]:
    def rows(names: Sequence[str]) -> dict[str, list[Estimate]]:
        return {each.label: [each.run.metrics.get(name, Estimate()) for name in names] for each in board.entries}

    profile = [name for name, metric in board.suite.metrics.items() if metric.in_profile]
    if any(figures.is_defined(board, name) for name in profile):
        yield estimate_chart("bars", "Profile, with 95% intervals", profile, rows(profile), (0, 1), ("metric", "model"))
    for name, metric in board.suite.metrics.items():
        if metric.against and all(figures.is_defined(board, each) for each in (name, metric.against)):
            axes = (metric.against, name)
            yield estimate_chart("points", f"{name} against {metric.against}", axes, rows(axes), None, ("", "model"))
