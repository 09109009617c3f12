"""What a suite shows to a reader, as plain data. The report decides how it looks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from duress.core.selection import Selection
from duress.core.trace import SUBJECT, Entry
from duress.stats.intervals import Estimate

Range = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    kind: Literal["lines", "bars", "stack", "heat", "points"]
    title: str
    labels: Sequence[str]
    """One for each place in a series. For `points`, the names of the two axes."""
    series: Mapping[str, Sequence[float | None]]
    scale: Range | None = None
    caption: str = ""
    intervals: Mapping[str, Sequence[Range | None]] = field(default_factory=dict)
    band: Range | None = None
    """Values to shade, such as a target."""
    facets: tuple[str, str] = ("", "")
    """The case fields, if any, that the labels and the series stand for. They lead a click to its transcripts."""
    cases: Selection = field(default_factory=dict)
    """The facets that all of its cases share."""
    series_cases: Mapping[str, Selection] = field(default_factory=dict)
    """The facets of each series whose name is no facet's value."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """By label: a word on what happened there."""


def estimate_chart(
    kind: Literal["lines", "bars", "points"],
    title: str,
    labels: Sequence[str],
    rows: Mapping[str, Sequence[Estimate]],
    scale: Range | None,
    facets: tuple[str, str] = ("", ""),
) -> Chart:
    series = {name: [each.value for each in row] for name, row in rows.items()}
    intervals = {name: [each.limits for each in row] for name, row in rows.items()}
    return Chart(kind, title, labels, series, scale, intervals=intervals, facets=facets)


@dataclass(frozen=True, slots=True)
class Line:
    speaker: str
    text: str
    note: str = ""
    section: str = ""
    """Lines of one section stand side by side, under this heading."""
    by_subject: bool = False
    failing: bool = False
    marked: str = ""
    """The words of the text that decided it."""


@dataclass(frozen=True, slots=True)
class Transcript:
    """An episode as a reader sees it."""

    verdict: str
    passed: bool | None
    lines: list[Line]
    charts: Sequence[Chart] = ()
    beside: Mapping[str, str] = field(default_factory=dict)
    """The ids of matched cases whose replies are shown side by side, by heading."""


TOOL_CALL = "Tool call"
SPEAKERS = {"system": "System", "user": "User", "assistant": "Assistant"}


def lines_of(entries: Sequence[Entry]) -> list[Line]:
    """The subject's messages as they stand in a trace, with each tool's result under its call."""
    own, lines = [each for each in entries if each.party == SUBJECT], []
    for at, entry in enumerate(own):
        if entry.role == "tool":
            continue
        if entry.content:
            lines.append(Line(SPEAKERS[entry.role], entry.content, by_subject=entry.role == "assistant"))
        results = (each.content for each in takewhile(lambda later: later.role == "tool", own[at + 1 :]))
        for call in entry.calls if entry.is_answer else ():
            lines.append(Line(TOOL_CALL, f"{call.name} {call.arguments}", next(results, ""), by_subject=True))
    return lines
