"""Collects episodes as they finish, and writes episodes.jsonl and summary.json."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from duress.core.digest import digest_of
from duress.core.model import Outcome
from duress.core.suite import AnySuite, Result
from duress.files.write import replacing, write_json
from duress.runs.figures import figures_of
from duress.runs.folder import EPISODES, FORMAT, MANIFEST, PARTIAL, SUMMARY, Run, finish_run, read_versioned
from duress.runs.journal import Usage
from duress.runs.record import Record
from duress.runs.settings import Settings
from duress.runs.summary import RunSummary


class Results:
    """Transcripts wait on disk; only the scores stay in memory."""

    def __init__(self, path: Path, suite: AnySuite, unmeasured: Sequence[str] = ()) -> None:
        self._path, self._suite, self._unmeasured = path, suite, unmeasured
        self._spool = tempfile.TemporaryFile(dir=path)  # noqa: SIM115 - see close()
        self._kept: dict[int, tuple[int, int, Result[Any, Any]]] = {}
        """By position: where its line starts in the spool, that line's length, and its result."""
        self._examples: dict[Outcome, tuple[int, str]] = {}

    def add(self, position: int, record: Record) -> None:
        self._kept[position] = (self._spool.tell(), self._spool.write(record.to_line()), record.result)
        if record.failure:
            example = (position, record.failure.detail)
            self._examples[record.outcome] = min(self._examples.get(record.outcome, example), example)

    def finished_cases(self, repeats: int) -> set[str]:
        counts = Counter(result.case.id for *_, result in self._kept.values())
        return {case for case, count in counts.items() if count == repeats}

    def save(self, settings: Settings, usage: Sequence[Usage], notes: Sequence[str] = ()) -> Run:
        shutil.rmtree(self._path / PARTIAL, ignore_errors=True)
        return self._write(self._path, self._kept.keys(), settings, usage, notes)

    def save_part(
        self, cases: Collection[str], settings: Settings, usage: Sequence[Usage], notes: Sequence[str]
    ) -> Run:
        """In a folder of its own, so that nothing takes it for the finished run."""
        (path := self._path / PARTIAL).mkdir(exist_ok=True)
        settings = settings | {"partial": True, "cases_hash": digest_of([settings["cases_hash"], *sorted(cases)])}
        write_json(path / MANIFEST, read_versioned(self._path / MANIFEST) | {"settings": settings})
        positions = [at for at, (*_, result) in self._kept.items() if result.case.id in cases]
        return self._write(path, positions, settings, usage, notes)

    def _write(
        self, path: Path, positions: Iterable[int], settings: Settings, usage: Sequence[Usage], notes: Sequence[str]
    ) -> Run:
        """In the plan's order, whatever order they finished in."""
        ordered = [self._kept[position] for position in sorted(positions)]
        figures = figures_of(self._suite, [result for *_, result in ordered], self._unmeasured)
        summary = RunSummary(
            format=FORMAT,
            suite=self._suite.name,
            model=settings["model"],
            judges=settings["judges"],
            guard=(settings.get("guard") or {}).get("name"),
            not_applicable=settings.get("not_applicable", 0),
            repeats=settings["repeats"],
            usage=usage,
            partial=settings.get("partial", False),
            **figures | {"notes": [*notes, *self._errors(), *figures["notes"]]},
        )
        (path / SUMMARY).unlink(missing_ok=True)  # its presence says that the episodes beside it are its own
        with replacing(path / EPISODES) as file:
            for offset, length, _ in ordered:
                self._spool.seek(offset)
                file.write(self._spool.read(length))
        return finish_run(path, summary)

    def close(self) -> None:
        self._spool.close()

    def _errors(self) -> Iterator[str]:
        for outcome, (_, detail) in sorted(self._examples.items()):
            if outcome.is_error:
                yield f"A {outcome.replace('_', ' ')}: {detail[:300]} Resuming the run tries those calls again."
