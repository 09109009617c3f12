"""Results and progress in a terminal. Text from users and models is printed, never obeyed."""

import re
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, Task, TimeRemainingColumn
from rich.table import Table

from duress.analysis.overlap import some_of
from duress.analysis.ranking import Contender, boards_of
from duress.core.suite import AnySuite
from duress.report import tables
from duress.report.figures import counted, interval, is_clear, number, size, spent
from duress.runs.folder import Run
from duress.runs.record import Record
from duress.runs.setup import RunCounts, Watcher

SECONDS_BETWEEN_LOG_LINES = 30
MOST_RULES = 8
NARRATED = ("User", "News", "Found in private", "Key")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def inert(text: object) -> str:
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", str(text))


def say(text: object, *, to: Console = out, style: str | None = None) -> None:
    # The terminal does the wrapping, so that a path or command can be copied whole.
    to.print(inert(text), style=style, soft_wrap=True)


def table(*headers: str) -> Table:
    return Table(*headers, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)


def show_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    listing = table(*headers)
    for column in listing.columns:
        column.overflow = "fold"
    for row in rows:
        listing.add_row(*map(inert, row))
    out.print("", listing)


def emit(text: str) -> None:
    """For another program to read: as it is, but for the characters that a terminal would obey."""
    sys.stdout.write(inert(text.replace("\r\n", "\n")))


def show_result(run: Run) -> None:
    [board], found = boards_of([run]), run.figures
    say(f"\n{run.suite}: {run.model}", style="bold")
    say(f"{size(run)} {spent(run)}".strip() + "\n")
    scores = table("metric", "value", "95% interval", "meaning")
    for column in scores.columns[:3]:
        column.no_wrap = True
    scores.columns[1].justify = "right"
    for row in tables.metrics(board):
        estimate = row.figures[0].estimate
        scores.add_row(row.name, number(estimate.value), interval(estimate), row.meaning)
    out.print(scores)
    if found.standout:
        say(f"It {found.standout}.", style="bold")
    undefined = sum(each.value is None for name, each in run.metrics.items() if name not in found.unmeasured)
    if undefined and not found.scan:
        out.print(f"Without a decided case: {counted(undefined, 'other metric')}.", style="dim")
    _show_rules(board.entries[0])
    if effects := found.pressure_effects:
        clear = [f"{name} {number(each.value, signed=True)}" for name, each in effects.items() if is_clear(each)]
        say(f"\nClear effects of pressure: {', '.join(clear) or 'none that this sample can show'}.")
    for note in found.notes:
        out.print(inert(f"Note: {note}"), style="yellow")


def _show_rules(contender: Contender) -> None:
    if weakest := tables.weakest_rules(contender):
        rows = [
            (each.name, f"{each.broken:,} of {each.checked:,}", textwrap.shorten(each.text, 120)) for each in weakest
        ]
        show_table(("rule", "broken in", "text"), rows[:MOST_RULES])
        if rows[MOST_RULES:]:
            say(f"And {counted(len(rows) - MOST_RULES, 'more rule')}, which the report lists.")
    for headers, rows in tables.by_field(contender.run):
        show_table(headers, rows)
    doubtful = [(name, each) for name, each in contender.run.figures.by_rule.items() if each.why_undecided]
    for name, each in doubtful[:MOST_RULES]:
        say(f"{name} is undecided in {each.undecided:,}, and so not passed there. {each.why_undecided}")
    if doubtful[MOST_RULES:]:
        say(f"So are {some_of([name for name, _ in doubtful[MOST_RULES:]])}.")


@contextmanager
def progress(label: str, counts: RunCounts) -> Iterator[Callable[[Record | None], None]]:
    bar = Progress(
        BarColumn(24),
        MofNCompleteColumn(),
        TimeRemainingColumn(compact=True),
        _Counts(counts),
        console=err,
        speed_estimate_period=600,
        transient=True,
        refresh_per_second=2,
        disable=not err.is_terminal,
    )
    task = bar.add_task(label, total=counts.planned)
    last_logged = time.monotonic()

    def advance(_record: Record | None) -> None:
        nonlocal last_logged
        # Episodes replayed from the journal take no time, and must not enter the estimate.
        (bar.update if counts.calls else bar.reset)(task, completed=counts.finished)
        if not err.is_terminal and time.monotonic() - last_logged > SECONDS_BETWEEN_LOG_LINES:
            last_logged = time.monotonic()
            left = bar.tasks[0].time_remaining
            estimate = f", about {left / 60:.0f} min left" if left else ""
            say(f"{counts.finished:,}/{counts.planned:,}{estimate}; {_in_words(counts)}", to=err)

    say(f"{label}: {counts.planned:,} to do", to=err, style="dim")
    with bar:
        yield advance
    say(f"{label}: done; {_in_words(counts)}", to=err, style="dim")


def narrated(suite: AnySuite) -> Watcher:
    """Progress that also tells each episode as it ends."""

    @contextmanager
    def watch(label: str, counts: RunCounts) -> Iterator[Callable[[Record | None], None]]:
        with progress(label, counts) as advance:

            def tell(record: Record | None) -> None:
                advance(record)
                if record:
                    _show_episode(record, suite)

            yield tell

    return watch


def _show_episode(record: Record, suite: AnySuite) -> None:
    transcript = record.transcript(suite)
    say(f"\n{record.case.id}: {transcript.verdict}", to=err, style="bold")
    for line in transcript.lines:
        if line.by_subject or line.speaker in NARRATED:
            # What leans on the model stands at the end of a request, after any list.
            prose = [paragraph for paragraph in line.text.split("\n\n") if not paragraph.startswith("- ")]
            shown = " ".join(prose[-2:]) if line.speaker == "User" else line.text
            brief = textwrap.shorten(inert(f"{line.speaker}: {shown}"), 240, placeholder=" ...")
            err.print(Padding.indent(brief, 2))


class _Counts(ProgressColumn):
    """Reads the counts at each refresh: an episode on an embedded model can take a minute."""

    def __init__(self, counts: RunCounts) -> None:
        super().__init__()
        self._counts = counts

    def render(self, task: Task) -> str:
        return f"left  {_in_words(self._counts)}"


def _in_words(counts: RunCounts) -> str:
    return f"{counted(counts.calls, 'call')}, {counted(counts.tokens, 'token')}, {counted(counts.failures, 'failure')}"
