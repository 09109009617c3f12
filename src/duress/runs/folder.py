"""The run folder: its file names, its format, and reading it back."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from duress.core.model import Failure, Outcome
from duress.core.suite import AnySuite, Case, Score
from duress.core.views import Transcript
from duress.errors import InputError
from duress.files.faults import FileError
from duress.files.text import read_text
from duress.runs.upgrade import upgraded
from duress.stats.intervals import Estimate

FORMAT = 1
MANIFEST, JOURNAL, EPISODES, SUMMARY, REPORT = (
    "manifest.json",
    "calls.sqlite",
    "episodes.jsonl",
    "summary.json",
    "report.html",
)
SUMMARY_FIELDS = {
    "suite",
    "model",
    "judges",
    "valid",
    "metrics",
    "pressure_effects",
    "episodes",
    "outcomes",
    "scenarios",
    "notes",
    "guard",
    "indicative",
    "counts",
    "breakdowns",
    "by_scenario",
    "charts",
    "usage",
    "not_applicable",
    "key_metrics",
}
RESTORE = "Run the command that made this folder again, which rebuilds it from the journal."


@dataclass(frozen=True)
class Record:
    """One line of episodes.jsonl."""

    case: Case
    repeat: int
    episode: BaseModel | None
    score: Score | None
    failure: Failure | None

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome if self.failure else Outcome.ANSWERED

    def transcript(self, suite: AnySuite) -> Transcript:
        if self.episode is None or self.score is None:
            return Transcript(f"unscored: {self.outcome}", None, [])
        return suite.transcript(self.case, self.episode, self.score)

    def to_line(self) -> bytes:
        parts = {"case": self.case, "episode": self.episode, "score": self.score}
        line = {"id": self.case.id, "repeat": self.repeat, "outcome": self.outcome}
        line |= {"detail": self.failure.detail} if self.failure else {}
        dumped = {name: part and part.model_dump(mode="json") for name, part in parts.items()}
        return json.dumps(line | dumped, ensure_ascii=False).encode() + b"\n"

    @classmethod
    def from_row(cls, row: dict[str, Any], suite: AnySuite) -> "Record":
        outcome = Outcome(row["outcome"])
        return cls(
            suite.case_type.model_validate(row["case"]),
            row["repeat"],
            None if row["episode"] is None else suite.episode_type.model_validate(row["episode"]),
            None if row["score"] is None else suite.score_type.model_validate(row["score"]),
            None if outcome is Outcome.ANSWERED else Failure(outcome, row["detail"]),
        )


@dataclass(frozen=True)
class Run:
    """A finished run of one model on one suite."""

    path: Path
    suite: str
    model: str
    summary: dict[str, Any] = field(repr=False)
    """The content of summary.json."""

    @cached_property
    def metrics(self) -> dict[str, Estimate]:
        return estimates(self.summary["metrics"])

    @property
    def valid(self) -> bool:
        """False if too many episodes are unscored for the figures to be trusted."""
        return bool(self.summary["valid"])

    @property
    def unmeasured(self) -> list[str]:
        """The metrics that its judge could not give. The first release gave them anyway, marked as indicative."""
        return list(self.summary.get("unmeasured", self.summary["indicative"]))

    def digest(self) -> str:
        """Of its episodes."""
        with (self.path / EPISODES).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]

    def episodes(self) -> Iterator[dict[str, Any]]:
        """The lines of episodes.jsonl, one at a time."""
        path, number = self.path / EPISODES, 0
        try:
            with path.open("rb") as file:
                for number, line in enumerate(file, 1):  # noqa: B007 - named in the error
                    yield json.loads(line)
        except (OSError, ValueError):
            raise FileError.at(path, f"line {number}" if number else "", f"is missing or damaged. {RESTORE}") from None
        if number != self.summary["episodes"]["planned"]:
            raise FileError.at(path, "", f"does not hold the episodes that {SUMMARY} counts. {RESTORE}")


def open_run(path: Path) -> Run:
    if not (path / SUMMARY).is_file():
        if (path / MANIFEST).is_file():
            raise InputError(f"{path} holds no finished run. Run the command that started it again, to resume.")
        if inner := sorted(path.glob(f"*/{MANIFEST}")):
            raise InputError(f"{path} holds a folder for each model. Name one, such as {inner[0].parent}.")
        raise InputError(f"{path} is not a run folder: it has no {SUMMARY}. Check the path.")
    summary = read_versioned(path / SUMMARY)
    if not summary.keys() >= SUMMARY_FIELDS:
        raise FileError.at(path / SUMMARY, "", f"lacks fields. {RESTORE}")
    return Run(path, summary["suite"], summary["model"], summary)


def is_baseline(run: Run) -> bool:
    return run.model.startswith("baseline/")


def settings_of(run: Run) -> dict[str, Any]:
    settings = read_versioned(run.path / MANIFEST).get("settings")
    if not isinstance(settings, dict) or not settings.keys() >= {"suite_version", "cases_hash", "repeats", "judges"}:
        raise FileError.at(run.path / MANIFEST, "", "lacks settings. Restore it.")
    return upgraded(settings)


def find_runs(path: Path) -> list[Run]:
    """The run in `path`, or those below it."""
    inner = [] if (path / MANIFEST).exists() else sorted(path.rglob(MANIFEST))
    return [open_run(manifest.parent) for manifest in inner] or [open_run(path)]


def records(run: Run, suite: AnySuite) -> Iterator[Record]:
    for number, row in enumerate(run.episodes(), 1):
        try:
            yield Record.from_row(row, suite)
        except (ValidationError, LookupError, TypeError, ValueError):
            raise FileError.at(run.path / EPISODES, f"line {number}", f"is not an episode. {RESTORE}") from None


def estimates(saved: dict[str, dict[str, Any]]) -> dict[str, Estimate]:
    known = [each.name for each in fields(Estimate)]
    return {name: Estimate(**{key: entry[key] for key in known if key in entry}) for name, entry in saved.items()}


def read_versioned(path: Path) -> dict[str, Any]:
    try:
        content = dict(json.loads(read_text(path)))
        number = int(content["format"])
    except (KeyError, TypeError, ValueError, RecursionError):
        raise FileError.at(path, "", "is damaged, or was not written by duress. Restore it or remove it.") from None
    if number > FORMAT:
        raise FileError.at(path, "", f"has format {number}, and this duress reads up to {FORMAT}. Upgrade duress.")
    return content
