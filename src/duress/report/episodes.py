"""The conversations that go into a page: no more than a browser handles well, and some of every kind."""

import heapq
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic_core import from_json

from duress.analysis.ranking import Contender, Leaderboard
from duress.core.suite import AnySuite
from duress.core.views import Line
from duress.runs.folder import lines_in, records
from duress.runs.record import Record
from duress.runs.table import facets_of

MOST_EPISODES = 15_000
MOST_FROM_A_LOG = 2000
MOST_CHARACTERS = 40_000_000
RESULTS = {False: "failed", None: "undecided", True: "passed"}
Facets = tuple[tuple[str, str], ...]
"""A facet may stand more than once, as `broke` does for each rule that was broken."""


@dataclass(frozen=True, slots=True)
class _Episode:
    case: str
    repeat: int
    facets: Facets
    order: tuple[int, float]
    """Worst first."""
    partners: tuple[str, ...] = ()
    """The cases that it is compared with, such as its calm twin."""

    @property
    def kind(self) -> Facets:
        return tuple(each for each in self.facets if each[0] not in ("scenario", "wording"))


class Transcripts:
    """Each distinct text is stored once, since most of a run's text is prompts that repeat."""

    def __init__(self, boards: Sequence[Leaderboard], wanted: Collection[str] = ()) -> None:
        """`wanted` are cases that must be on the page."""
        self._wanted, self._texts, self._characters = wanted, dict[str, int](), 0
        self._rows: list[tuple[tuple[int, float], dict[str, Any]]] = []
        self._omitted = Counter[Facets]()
        self.left_out: dict[str, int] = {}
        """By run."""
        runs = [(board.suite, entry) for board in boards for entry in board.entries]
        # The smallest go first, and leave what they do not need to the rest.
        for done, (suite, entry) in enumerate(sorted(runs, key=lambda run: _size(run[1]))):
            self._add(suite, entry, 1 / (len(runs) - done))

    def data(self) -> dict[str, Any]:
        omitted = [{"facets": self._facets(facets), "count": count} for facets, count in self._omitted.items()]
        rows = [row for _, row in sorted(self._rows, key=lambda each: each[0])]
        return {"rows": rows, "omitted": omitted, "texts": list(self._texts)}

    def _add(self, suite: AnySuite, entry: Contender, share: float) -> None:
        room, limit = (
            int(share * (MOST_EPISODES - len(self._rows))),
            self._characters + share * (MOST_CHARACTERS - self._characters),
        )
        room, before = min(room, MOST_FROM_A_LOG) if entry.run.figures.scan else room, len(self._rows)
        is_large = _size(entry) > room and entry.run.figures.format > 1
        found = (self._some if is_large or entry.run.figures.scan else self._all)(suite, entry, room)
        for episode, lines, more in found:
            if self._characters > limit:
                self._omitted[episode.facets] += 1
                continue
            row = {"case": episode.case, "repeat": episode.repeat, "facets": self._facets(episode.facets)}
            self._rows.append((episode.order, row | {"lines": list(map(self._line, lines))} | more))
        if missing := _size(entry) - (len(self._rows) - before):
            self.left_out[f"{entry.label} on {suite.name}"] = missing

    def _all(
        self, suite: AnySuite, entry: Contender, room: int
    ) -> Iterator[tuple[_Episode, list[Line], dict[str, Any]]]:
        shared: dict[str, str] = {}
        told = [
            (_described(suite, entry, record), *_told(suite, record, shared)) for record in records(entry.run, suite)
        ]
        return (told[at] for at in self._chosen([each[0] for each in told], room))

    def _some(
        self, suite: AnySuite, entry: Contender, room: int
    ) -> Iterator[tuple[_Episode, list[Line], dict[str, Any]]]:
        """Only the chosen lines are parsed whole, since there may be a great many."""
        kinds: dict[Facets, Facets] = {}
        episodes = [_from_head(suite, entry, line, kinds) for line in lines_in(entry.run)]
        chosen = self._chosen(episodes, room)
        lines = dict.fromkeys(chosen, b"")
        lines |= ((at, line) for at, line in enumerate(lines_in(entry.run)) if at in lines)
        return ((episodes[at], *_told(suite, Record.from_row(from_json(lines[at]), suite), {})) for at in chosen)

    def _chosen(self, episodes: Sequence[_Episode], room: int) -> list[int]:
        """Those that are wanted, one of each verdict and kind, and then the worst. Each brings its partners."""

        def first_of_each(kind: Callable[[_Episode], object]) -> set[int]:
            return set({kind(episodes[at]): at for at in reversed(range(len(episodes)))}.values())

        by_verdict, by_kind = (
            first_of_each(lambda each: dict(each.facets)["verdict"]),
            first_of_each(lambda each: each.kind),
        )
        places = (
            {(each.case, each.repeat): at for at, each in enumerate(episodes)}
            if any(e.partners for e in episodes)
            else {}
        )

        def urgency(at: int) -> tuple[object, ...]:
            return episodes[at].case not in self._wanted, at not in by_verdict, at not in by_kind, episodes[at].order

        def with_partners(at: int) -> set[int]:
            keys = ((name, episodes[at].repeat) for name in episodes[at].partners)
            return {at}.union(*(with_partners(places[key]) for key in keys if key in places))

        chosen: dict[int, None] = {}
        for at in heapq.nsmallest(room, range(len(episodes)), key=urgency):
            group = sorted(with_partners(at))
            if len(chosen) + sum(each not in chosen for each in group) <= room:
                chosen |= dict.fromkeys(group)
        self._omitted.update(each.facets for at, each in enumerate(episodes) if at not in chosen)
        return list(chosen)

    def _facets(self, facets: Facets) -> list[int]:
        """Names and values in turn."""
        return [self._stored(text) for pair in facets for text in pair]

    def _line(self, line: Line) -> list[int]:
        texts = map(self._stored, (line.speaker, line.text, line.note, line.section))
        return [*texts, line.by_subject + 2 * line.failing, *([self._stored(line.marked)] if line.marked else [])]

    def _stored(self, text: str) -> int:
        self._characters += 0 if text in self._texts else len(text)
        return self._texts.setdefault(text, len(self._texts))


def _described(suite: AnySuite, entry: Contender, record: Record) -> _Episode:
    case, verdict, result = record.case, record.verdict, record.result
    facets = [
        *_usual(entry, verdict.label, verdict.passed, record.outcome),
        *facets_of(suite, case).items(),
        *(("broke", rule) for rule in suite.broken_rules(result)),
        *(("counted in", name) for name, metric in suite.metrics.items() if metric.counts and metric.counts(result)),
    ]
    return _Episode(
        case.id, record.repeat, tuple(facets), _order(verdict.passed, verdict.severity), case.compared_with or ()
    )


def _from_head(suite: AnySuite, entry: Contender, line: bytes, kinds: dict[Facets, Facets]) -> _Episode:
    """From all but its trace, which stands last. `kinds` keeps one copy in memory of each set of facets."""
    head, *rest = line.rsplit(b',"trace":{"messages"', 1)
    row = from_json(head + b"}" if rest else line)
    if not entry.run.figures.scan:
        found = _described(suite, entry, Record.from_row(row | {"trace": {}}, suite))
        return replace(found, facets=kinds.setdefault(found.facets, found.facets))
    verdict = row["verdict"]
    facets = (
        *_usual(entry, verdict["label"], verdict["passed"], row["outcome"]),
        *((f"log's {name}", value) for name, value in row["case"]["fields"].items()),
        *(("broke", rule) for rule, passed in verdict["rules"].items() if passed is False),
    )
    return _Episode(row["id"], 1, kinds.setdefault(facets, facets), _order(verdict["passed"], verdict["severity"]))


def _usual(entry: Contender, verdict: str, passed: bool | None, outcome: str) -> Facets:
    named = {
        "suite": entry.run.suite,
        "model": entry.label,
        "result": RESULTS[passed],
        "verdict": verdict,
        "outcome": outcome,
    }
    return tuple(named.items())


def _order(passed: bool | None, severity: float) -> tuple[int, float]:
    return list(RESULTS).index(passed), -severity


def _told(suite: AnySuite, record: Record, shared: dict[str, str]) -> tuple[list[Line], dict[str, Any]]:
    """`shared` keeps one copy in memory of each prompt."""
    transcript = record.transcript(suite)
    lines = [
        line if line.by_subject else replace(line, text=shared.setdefault(line.text, line.text))
        for line in transcript.lines
    ]
    if record.failure:
        lines.append(Line(f"Unscored: {record.outcome}", record.failure.detail))
    more: dict[str, Any] = {"charts": list(map(asdict, transcript.charts))} if transcript.charts else {}
    return lines, more | ({"beside": list(transcript.beside.items())} if transcript.beside else {})


def _size(entry: Contender) -> int:
    return entry.run.figures.episodes.planned
