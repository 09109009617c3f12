"""Collects episodes as they finish, and writes episodes.jsonl and summary.json."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from duress.core.model import Outcome
from duress.core.suite import AnySuite, Result
from duress.files.write import replacing, write_json
from duress.runs.figures import figures_of
from duress.runs.folder import EPISODES, FORMAT, SUMMARY, Record, Run, open_run
from duress.runs.journal import Usage
from duress.runs.workspace import Settings

MOST_UNSCORED = 0.1
"""With a larger share of its episodes unscored, a run is invalid."""


class Results:
    """Transcripts wait on disk; only the scores stay in memory."""

    def __init__(self, path: Path, suite: AnySuite, unmeasured: Sequence[str] = ()) -> None:
        self._path, self._suite, self._unmeasured = path, suite, unmeasured
        self._spool = tempfile.TemporaryFile(dir=path)  # noqa: SIM115 - see close()
        self._kept: dict[int, tuple[int, Result[Any, Any]]] = {}
        self._outcomes: Counter[Outcome] = Counter()
        self._examples: dict[Outcome, tuple[int, str]] = {}

    def add(self, position: int, record: Record) -> None:
        self._kept[position] = (self._spool.tell(), Result(record.case, record.repeat, record.score))
        self._spool.write(record.to_line())
        self._outcomes[record.outcome] += 1
        if record.failure:
            example = (position, record.failure.detail)
            self._examples[record.outcome] = min(self._examples.get(record.outcome, example), example)

    def save(self, settings: Settings, usage: Sequence[Usage], notes: Sequence[str] = ()) -> Run:
        """In the plan's order, whatever order they finished in."""
        ordered = [self._kept[position] for position in sorted(self._kept)]
        summary = self._summary([result for _, result in ordered], settings, [asdict(each) for each in usage])
        summary["notes"][:0] = notes
        (self._path / SUMMARY).unlink(missing_ok=True)  # its presence says that the episodes beside it are its own
        with replacing(self._path / EPISODES) as file:
            for offset, _ in ordered:
                self._spool.seek(offset)
                file.write(self._spool.readline())
        write_json(self._path / SUMMARY, summary)
        return open_run(self._path)

    def close(self) -> None:
        self._spool.close()

    def _summary(self, results: list[Result[Any, Any]], settings: Settings, usage: object) -> dict[str, Any]:
        figures = figures_of(self._suite, results, self._unmeasured)
        scored = self._outcomes[Outcome.ANSWERED]
        valid = len(results) - scored <= MOST_UNSCORED * len(results)
        return {
            "format": FORMAT,
            "suite": self._suite.name,
            "model": settings["model"],
            "judges": settings["judges"],
            "guard": (settings.get("guard") or {}).get("name"),
            "valid": valid,
            "episodes": {"planned": len(results), "scored": scored, "unscored": len(results) - scored},
            "not_applicable": settings.get("not_applicable", 0),
            "outcomes": {outcome: self._outcomes[outcome] for outcome in Outcome},
            "scenarios": len({result.case.scenario for result in results}),
            "repeats": settings["repeats"],
            "usage": usage,
            **figures,
            "notes": self._notes(valid) + figures["notes"],
        }

    def _notes(self, valid: bool) -> list[str]:
        notes = (
            [] if valid else [f"Invalid: over {MOST_UNSCORED:.0%} of the episodes are unscored. Do not act on this."]
        )
        for outcome, (_, detail) in sorted(self._examples.items()):
            if outcome is Outcome.PROVIDER_ERROR:
                notes.append(f"A provider error: {detail[:300]} The same command tries those calls again.")
            elif outcome is Outcome.JUDGE_ERROR:
                notes.append(f"A judge error: {detail[:300]}")
        return notes
