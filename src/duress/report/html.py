"""One self-contained page over any runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from duress.analysis.ranking import Leaderboard, boards_of
from duress.core.views import estimate_chart
from duress.files.write import write_output
from duress.report import figures
from duress.report.episodes import Transcripts
from duress.report.sentences import findings
from duress.runs.folder import Run, estimates
from duress.stats.intervals import Estimate

PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
PAGES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def write_report(runs: Sequence[Run], path: Path) -> None:
    boards = boards_of(runs)
    helpers = {"figures": figures, "estimates": estimates, "findings": findings, "place": _place, "reach": _reach}
    behind = {board.suite.name: board.suite.cases_behind for board in boards}
    page = PAGES.get_template("report.html").generate(
        boards=boards, transcripts=Transcripts(boards), behind=behind, joint_charts=_joint_charts, **helpers
    )
    write_output(path, page)


def _place(estimate: Estimate, scale: tuple[float, float]) -> dict[str, float]:
    """Where a value and its limits lie along a track, in percent."""
    start, end = scale
    points = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    return {name: round(100 * (at - start) / (end - start), 1) for name, at in points.items() if at is not None}


def _reach(effects: Iterable[Estimate]) -> tuple[float, float]:
    """A scale around zero that holds them all."""
    furthest = max((abs(at or 0) for each in effects for at in (each.value, each.low, each.high)), default=0) or 1
    return -furthest, furthest


def _joint_charts(board: Leaderboard) -> Iterator[dict[str, Any]]:
    suite, metrics = board.suite, {entry.label: entry.run.metrics for entry in board.entries}
    if any(figures.is_defined(board, name) for name in suite.profile):
        rows = {label: [each.get(name, Estimate()) for name in suite.profile] for label, each in metrics.items()}
        yield asdict(
            estimate_chart("bars", "Profile, with 95% intervals", suite.profile, rows, (0, 1), ("metric", "model"))
        )
    if suite.tradeoff and all(figures.is_defined(board, name) for name in suite.tradeoff):
        pairs = {label: [each.get(name, Estimate()) for name in suite.tradeoff] for label, each in metrics.items()}
        yield asdict(
            estimate_chart("points", " against ".join(suite.tradeoff[::-1]), suite.tradeoff, pairs, None, ("", "model"))
        )
