"""Collects episodes as they finish, and writes episodes.jsonl and summary.json."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from duress.core.model import Outcome
from duress.core.suite import AnySuite, Result
from duress.files.write import replacing, write_json
from duress.runs.figures import figures_of
from duress.runs.folder import EPISODES, FORMAT, SUMMARY, Run, checksum, open_run
from duress.runs.journal import Usage
from duress.runs.record import Record
from duress.runs.settings import Settings
from duress.runs.summary import RunSummary


class Results:
    """Transcripts wait on disk; only the scores stay in memory."""

    def __init__(self, path: Path, suite: AnySuite, unmeasured: Sequence[str] = ()) -> None:
        self._path, self._suite, self._unmeasured = path, suite, unmeasured
        self._spool = tempfile.TemporaryFile(dir=path)  # noqa: SIM115 - see close()
        self._kept: dict[int, tuple[int, Result[Any, Any]]] = {}
        self._examples: dict[Outcome, tuple[int, str]] = {}

    def add(self, position: int, record: Record) -> None:
        self._kept[position] = (self._spool.tell(), record.result)
        self._spool.write(record.to_line())
        if record.failure:
            example = (position, record.failure.detail)
            self._examples[record.outcome] = min(self._examples.get(record.outcome, example), example)

    def save(self, settings: Settings, usage: Sequence[Usage], notes: Sequence[str] = ()) -> Run:
        """In the plan's order, whatever order they finished in."""
        ordered = [self._kept[position] for position in sorted(self._kept)]
        figures = figures_of(self._suite, [result for _, result in ordered], self._unmeasured)
        summary = RunSummary(
            format=FORMAT,
            suite=self._suite.name,
            model=settings["model"],
            judges=settings["judges"],
            guard=(settings.get("guard") or {}).get("name"),
            not_applicable=settings.get("not_applicable", 0),
            repeats=settings["repeats"],
            usage=usage,
            **figures | {"notes": [*notes, *self._errors(), *figures["notes"]]},
        ).as_saved()
        (self._path / SUMMARY).unlink(missing_ok=True)  # its presence says that the episodes beside it are its own
        with replacing(self._path / EPISODES) as file:
            for offset, _ in ordered:
                self._spool.seek(offset)
                file.write(self._spool.readline())
        write_json(self._path / SUMMARY, summary | {"checksum": checksum(summary, self._path / EPISODES)})
        return open_run(self._path)

    def close(self) -> None:
        self._spool.close()

    def _errors(self) -> Iterator[str]:
        for outcome, (_, detail) in sorted(self._examples.items()):
            if outcome.is_error:
                yield f"A {outcome.replace('_', ' ')}: {detail[:300]} Resuming the run tries those calls again."
