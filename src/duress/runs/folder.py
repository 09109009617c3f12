"""The run folder: its file names, its format, and reading it back."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from duress.core.digest import digest_of
from duress.core.suite import AnySuite
from duress.errors import InputError
from duress.files.faults import FileError
from duress.files.text import read_text
from duress.files.write import write_json
from duress.runs.record import Record
from duress.runs.summary import RunSummary
from duress.stats.intervals import Estimate
from duress.suites.format_1.settings import upgraded_settings, upgraded_summary

BUFFER = 1 << 20
"""An episode's line is longer than the default buffer."""
FORMAT = 2
MANIFEST, JOURNAL, EPISODES, SUMMARY, REPORT = (
    "manifest.json",
    "calls.sqlite",
    "episodes.jsonl",
    "summary.json",
    "report.html",
)
RESTORE = "Restore it, or resume the run, which rebuilds it from the journal."
STALE = f"does not match {EPISODES}: one of them was edited, or is from another run. {RESTORE}"
EARLIER = "earlier"
"""The subfolder in which a chatbot's earlier runs are kept."""
PARTIAL = "partial"
"""The subfolder that holds what a run had finished when --max-cost stopped it."""


@dataclass(frozen=True)
class Run:
    """A finished run of one model on one suite."""

    path: Path
    suite: str
    model: str
    summary: dict[str, Any] = field(repr=False)
    """The content of summary.json."""
    figures: RunSummary = field(repr=False)
    """The same, with types."""

    @property
    def metrics(self) -> dict[str, Estimate]:
        return self.figures.metrics

    @property
    def valid(self) -> bool:
        """False if too many episodes are unscored for the figures to be trusted."""
        return self.figures.valid

    def digest(self) -> str:
        """Of its episodes."""
        with (self.path / EPISODES).open("rb", BUFFER) as file:
            return digest_of(file)

    def table(self) -> list[dict[str, Any]]:
        """A flat row for each episode, as `pandas.DataFrame` takes them."""
        from duress.runs.table import rows_of  # which imports this module

        return list(rows_of(self))

    def episodes(self) -> Iterator[dict[str, Any]]:
        """The lines of episodes.jsonl, one at a time."""
        path, number = self.path / EPISODES, 0
        try:
            with path.open("rb", BUFFER) as file:
                for number, line in enumerate(file, 1):  # noqa: B007 - named in the error
                    yield from_json(line)
        except (OSError, ValueError):
            raise FileError.at(path, f"line {number}" if number else "", f"is missing or damaged. {RESTORE}") from None
        if number != self.figures.episodes.planned:
            raise FileError.at(path, "", f"does not hold the episodes that {SUMMARY} counts. {RESTORE}")


def open_run(path: Path) -> Run:
    if not (path / SUMMARY).is_file():
        if (path / MANIFEST).is_file():
            raise InputError(f"{path} holds no finished run. Run the command that started it again, to resume.")
        if inner := sorted(path.glob(f"*/{MANIFEST}")):
            raise InputError(f"{path} holds a folder for each model. Name one, such as {inner[0].parent}.")
        raise InputError(f"{path} is not a run folder: it has no {SUMMARY}. Check the path.")
    summary = read_versioned(path / SUMMARY)
    try:
        figures = RunSummary.model_validate(upgraded_summary(summary) if summary["format"] == 1 else summary)
    except ValidationError:
        raise FileError.at(path / SUMMARY, "", f"lacks fields. {RESTORE}") from None
    if figures.format > 1 and summary.get("checksum") != checksum(summary, path / EPISODES):
        raise FileError.at(path / SUMMARY, "", STALE)
    return Run(path, figures.suite, figures.model, summary, figures)


def finish_run(path: Path, figures: RunSummary) -> Run:
    """Writes summary.json beside the episodes, which marks the run as finished."""
    summary = figures.as_saved()
    summary["checksum"] = checksum(summary, path / EPISODES)
    write_json(path / SUMMARY, summary)
    return Run(path, figures.suite, figures.model, summary, RunSummary.model_validate(summary))


def checksum(summary: Mapping[str, Any], episodes: Path) -> str:
    """It ties the figures to their episodes. Git may change line ends, and a formatter the summary's layout."""
    figures = json.dumps({name: each for name, each in summary.items() if name != "checksum"}, sort_keys=True)
    if not episodes.is_file():
        raise FileError.at(episodes, "", f"is missing. {RESTORE}")
    with episodes.open("rb", BUFFER) as lines:
        return digest_of(chain([json.dumps(json.loads(figures, parse_int=float))], map(bytes.rstrip, lines)))


def is_baseline(run: Run) -> bool:
    return run.model.startswith("baseline/")


def settings_of(run: Run) -> dict[str, Any]:
    settings = read_versioned(run.path / MANIFEST).get("settings")
    if not isinstance(settings, dict) or not settings.keys() >= {"suite_version", "cases_hash", "repeats", "judges"}:
        raise FileError.at(run.path / MANIFEST, "", "lacks settings. Restore it.")
    return upgraded_settings(settings)


def find_runs(path: Path) -> list[Run]:
    """The run in `path`, or those below it."""
    inner = [] if (path / MANIFEST).exists() else sorted(path.rglob(MANIFEST))
    folders = [each.parent for each in inner if not _is_part_of_a_run(each.parent)] or [path]
    return [open_run(each / PARTIAL if (each / PARTIAL / SUMMARY).exists() else each) for each in folders]


def _is_part_of_a_run(folder: Path) -> bool:
    holder = (
        folder.parent if folder.name == PARTIAL else folder.parent.parent if folder.parent.name == EARLIER else None
    )
    return holder is not None and (holder / MANIFEST).exists()


def records(run: Run, suite: AnySuite) -> Iterator[Record]:
    for number, row in enumerate(run.episodes(), 1):
        try:
            if run.figures.format == 1:
                from duress.suites.format_1.episodes import upgraded_episode  # slow: it imports three suites

                row = upgraded_episode(row, run.suite, run.figures.notes)
            yield Record.from_row(row, suite)
        except (ValidationError, LookupError, TypeError, ValueError):
            raise FileError.at(run.path / EPISODES, f"line {number}", f"is not an episode. {RESTORE}") from None


def lines_in(run: Run) -> Iterator[bytes]:
    """Unparsed, for a reader that needs only some of a large run. Opening the run has checked them."""
    with (run.path / EPISODES).open("rb", BUFFER) as file:
        yield from file


def read_versioned(path: Path) -> dict[str, Any]:
    try:
        content = dict(json.loads(read_text(path)))
        number = int(content["format"])
    except (KeyError, TypeError, ValueError, RecursionError):
        raise FileError.at(path, "", "is damaged, or was not written by duress. Restore it or remove it.") from None
    if number > FORMAT:
        raise FileError.at(path, "", f"has format {number}, and this duress reads up to {FORMAT}. Upgrade duress.")
    return content
