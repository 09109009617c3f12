"""The transcripts that go into a page: worst first, and no more than a browser handles well."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from duress.analysis.ranking import Contender, Leaderboard
from duress.core.suite import AnySuite
from duress.core.views import Line, Transcript
from duress.runs.folder import records
from duress.runs.record import Record

MOST_EPISODES = 15_000
MOST_CHARACTERS = 40_000_000
WORST_FIRST = {False: 0, None: 1, True: 2}


class Transcripts:
    """Each distinct text is stored once, since most of a run's text is prompts that repeat."""

    def __init__(self, boards: Sequence[Leaderboard]) -> None:
        self._texts: dict[str, int] = {}
        self._characters = 0
        self._rows: list[tuple[tuple[int, float], dict[str, Any]]] = []
        self.left_out: dict[str, int] = {}
        """By run."""
        runs = [(board.suite, entry) for board in boards for entry in board.entries]
        # The smallest go first, and leave what they do not need to the rest.
        for done, (suite, entry) in enumerate(sorted(runs, key=lambda run: _size(run[1]))):
            self._add(suite, entry, 1 / (len(runs) - done))

    def data(self) -> dict[str, Any]:
        return {"rows": [row for _, row in sorted(self._rows, key=lambda each: each[0])], "texts": list(self._texts)}

    def _add(self, suite: AnySuite, entry: Contender, share: float) -> None:
        room, limit = (
            int(share * (MOST_EPISODES - len(self._rows))),
            self._characters + share * (MOST_CHARACTERS - self._characters),
        )
        before = len(self._rows)
        for order, row in heapq.nsmallest(room, _drafts(suite, entry), key=lambda each: each[0]):
            if self._characters > limit:
                break
            row["facets"] = {name: self._stored(value) for name, value in row["facets"].items()}
            row["lines"] = [self._line(line) for line in row["lines"]]
            self._rows.append((order, row))
        if missing := _size(entry) - (len(self._rows) - before):
            self.left_out[f"{entry.label} on {suite.name}"] = missing

    def _line(self, line: Line) -> list[int]:
        return [
            *map(self._stored, (line.speaker, line.text, line.note, line.section)),
            line.by_subject + 2 * line.failing,
        ]

    def _stored(self, text: str) -> int:
        self._characters += 0 if text in self._texts else len(text)
        return self._texts.setdefault(text, len(self._texts))


def told(suite: AnySuite, entry: Contender) -> Iterator[tuple[Record, Transcript]]:
    return ((record, record.transcript(suite)) for record in records(entry.run, suite))


def _drafts(suite: AnySuite, entry: Contender) -> Iterator[tuple[tuple[int, float], dict[str, Any]]]:
    shared: dict[str, str] = {}
    for record, transcript in told(suite, entry):
        lines = [
            replace(line, text=shared.setdefault(line.text, line.text)) if not line.by_subject else line
            for line in transcript.lines
        ]
        if record.failure:
            lines.append(Line(f"Unscored: {record.outcome}", record.failure.detail))
        facets = {"suite": suite.name, "model": entry.label, "verdict": record.verdict.label, "outcome": record.outcome}
        facets |= {facet: str(getattr(record.case, facet)) for facet in suite.facets}
        row = {
            "case": record.case.id,
            "repeat": record.repeat,
            "passed": record.verdict.passed,
            "facets": facets,
            "lines": lines,
        }
        row |= {"charts": list(map(asdict, transcript.charts))} if transcript.charts else {}
        row |= {"beside": list(transcript.beside.items())} if transcript.beside else {}
        yield (WORST_FIRST[record.verdict.passed], -record.verdict.severity), row


def _size(entry: Contender) -> int:
    return entry.run.figures.episodes.planned
