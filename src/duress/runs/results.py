"""Collects episodes as they finish, and writes episodes.jsonl and summary.json."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from duress.core.model import Outcome
from duress.core.suite import AnyResults, AnySuite, Result
from duress.files.write import replacing, write_json
from duress.runs.figures import bound_notes, breakdowns, by_scenario
from duress.runs.folder import EPISODES, FORMAT, SUMMARY, Run, open_run
from duress.runs.journal import Usage
from duress.runs.record import Record
from duress.runs.settings import Settings
from duress.runs.summary import EpisodeCounts, RunSummary
from duress.runs.unmeasured import summarize, unmeasured_in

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
        summary = self._summary([result for _, result in ordered], settings, usage, notes)
        (self._path / SUMMARY).unlink(missing_ok=True)  # its presence says that the episodes beside it are its own
        with replacing(self._path / EPISODES) as file:
            for offset, _ in ordered:
                self._spool.seek(offset)
                file.write(self._spool.readline())
        write_json(self._path / SUMMARY, summary.as_saved())
        return open_run(self._path)

    def close(self) -> None:
        self._spool.close()

    def _summary(
        self, results: AnyResults, settings: Settings, usage: Sequence[Usage], notes: Sequence[str]
    ) -> RunSummary:
        suite, scored = self._suite, self._outcomes[Outcome.ANSWERED]
        found, valid = (
            summarize(suite, results, self._unmeasured),
            len(results) - scored <= MOST_UNSCORED * len(results),
        )
        return RunSummary(
            format=FORMAT,
            suite=suite.name,
            model=settings["model"],
            judges=settings["judges"],
            guard=(settings.get("guard") or {}).get("name"),
            valid=valid,
            episodes=EpisodeCounts(planned=len(results), scored=scored, unscored=len(results) - scored),
            not_applicable=settings.get("not_applicable", 0),
            outcomes={outcome: self._outcomes[outcome] for outcome in Outcome},
            scenarios=len({result.case.scenario for result in results}),
            repeats=settings["repeats"],
            usage=usage,
            key_metrics=found.key_metrics,
            metrics=found.metrics,
            unmeasured=unmeasured_in(suite, results, self._unmeasured),
            pressure_effects=found.pressure_effects,
            effect_cases=found.effect_cases,
            counts=found.counts,
            notes=[*notes, *self._notes(valid), *bound_notes(found.metrics, found.key_metrics), *found.notes],
            breakdowns=breakdowns(suite, results, found.key_metrics),
            by_scenario=by_scenario(suite, results),
            charts=found.charts,
        )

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
