"""Options, exit codes and endings that several commands share."""

import functools
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from duress.errors import DuressError, InputError, RunStoppedError

if TYPE_CHECKING:
    from duress.runs.folder import Run
    from duress.runs.setup import Setup

Value = TypeVar("Value")

BAD_INPUT, INCOMPLETE, CRASHED, INTERRUPTED = 2, 3, 70, 130
ONE_FOLDER = "Put the files in a folder, and name that."
RESUME = "Finished calls are saved. Run the same command again to resume."
MANY_VALUED = {"--model": "", "--judge": "", "--only": "=", "--set": "="}
"""Options that take several values in a row, and any sign by which such a value is known."""

SuiteName = Annotated[str, typer.Argument(metavar="SUITE", help="As shown by `duress list`.")]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="SPEC...", help="Who reads the replies. By default, the embedded judge."),
]
Data = Annotated[
    list[str] | None,
    typer.Option(
        metavar="PATH", help="A scenario file or folder, generated:small (or medium, large), or hf:OWNER/NAME."
    ),
]
Concurrency = Annotated[int, typer.Option(metavar="N", help="The most calls in flight on one endpoint.")]
MaxCost = Annotated[float | None, typer.Option(metavar="USD", help="Stop, resumably, once this much is spent.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler whose workers make the calls.")]
Resume = Annotated[
    bool, typer.Option("--resume", help="Your chatbot has not changed: use the replies that --out has saved of it.")
]
ConfigFile = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="By default, ./duress.toml.")]


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    """Turns what a user can mend into one message and an exit code."""

    @functools.wraps(command)
    def call(**arguments: object) -> None:
        logging.getLogger("duress").handlers = [_ToTerminal()]
        logging.getLogger("duress").setLevel(logging.INFO)
        try:
            command(**arguments)
        except KeyboardInterrupt as interrupt:
            _leave(f"Interrupted. {_how_to_resume(interrupt)}", INTERRUPTED)
        except RunStoppedError as error:
            _leave(f"Error: {error}\n{_how_to_resume(error)}", INCOMPLETE)
        except DuressError as error:
            _leave(f"Error: {error}", BAD_INPUT)
        except OSError as error:
            if error.filename is None:
                raise
            _leave(f"Error: {error.filename}: {error.strerror}. Check the path.", BAD_INPUT)

    return call


def spread_values(arguments: Sequence[str]) -> list[str]:
    """`--model a/b c/d` becomes `--model a/b --model c/d`, which is all that the parser knows."""
    wanted = {"check": 0, "compare": 2, "audit": 2}.get(arguments[0], 1) if arguments else 0
    if any(word.startswith("-") for word in arguments[1 : 1 + wanted]):
        return list(arguments)  # a positional argument is still to come, and could be taken for a value
    spread: list[str] = []
    for word in arguments:
        option = spread[-2] if len(spread) > 1 else ""
        continues = option in MANY_VALUED and MANY_VALUED[option] in word and not word.startswith("-")
        spread += [option, word] if continues else [word]
    return spread


def pairs(option: str, words: list[str] | None) -> list[tuple[str, str]]:
    found = [word.partition("=") for word in words or []]
    for key, _, value in found:
        if not value:
            raise InputError(f"{option} {key}: write it as NAME=VALUE.")
    return [(key, value) for key, _, value in found]


def selection(only: list[str] | None) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for key, values in pairs("--only", only):
        wanted.setdefault(key, []).extend(value.strip() for value in values.split(","))
    return wanted


def single(option: str, values: list[Value] | None, remedy: str) -> Value | None:
    """The parser would keep the last of several in silence."""
    if values and len(values) > 1:
        raise InputError(f"{option} can be given only once. {remedy}")
    return values[0] if values else None


def make_setup(
    judges: list[str] | None,
    concurrency: int,
    config: Path | None,
    max_cost: float | None = None,
    cluster: str | None = None,
    resume: bool = False,
) -> "Setup":
    from duress.models.config import load_config
    from duress.report.terminal import progress
    from duress.runs.budget import Budget
    from duress.runs.setup import Setup

    return Setup(judges or [], concurrency, load_config(config), progress, Budget(max_cost), cluster, resume=resume)


def require_outside_runs(output: Path) -> Path:
    from duress.runs.folder import EPISODES, JOURNAL, MANIFEST, SUMMARY

    if output.name in (MANIFEST, SUMMARY, EPISODES, JOURNAL) and output.with_name(MANIFEST).exists():
        raise InputError(f"-o {output} is part of a run. Choose another name.")
    return output


def present(run: "Run") -> "Run":
    from duress.report.html import write_report
    from duress.report.terminal import say, show_result
    from duress.runs.folder import REPORT

    write_report([run], run.path / REPORT)
    show_result(run)
    say(f"Report: {run.path / REPORT}")
    return run


def conclude(runs: Sequence["Run"], out: Path | None) -> None:
    from duress.report.html import write_report
    from duress.report.terminal import say
    from duress.runs.folder import REPORT

    if out and len(runs) > 1:
        write_report(runs, out / REPORT)
        say(f"\nAll in one report: {out / REPORT}")
    if not all(run.valid for run in runs):
        raise typer.Exit(INCOMPLETE)


@contextmanager
def reporting_partial(out: Path | None) -> Iterator[None]:
    """When --max-cost stops a run, shows what it had finished."""
    from duress.report.html import write_report
    from duress.report.terminal import say, show_result
    from duress.runs.folder import REPORT
    from duress.runs.runner import PartialError

    try:
        yield
    except PartialError as stop:
        for run in stop.runs:
            show_result(run)
        page = (out or stop.runs[0].path.parent) / REPORT
        write_report(stop.runs, page)
        say(f"Partial report: {page}")
        raise


def _how_to_resume(stop: BaseException) -> str:
    return " ".join(getattr(stop, "__notes__", [RESUME]))


def _leave(message: str, code: int) -> None:
    from duress.report.terminal import err, say

    say(message, to=err)
    raise typer.Exit(code)


class _ToTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from duress.report.terminal import err, say

        say(f"{'Warning: ' if record.levelno >= logging.WARNING else ''}{record.getMessage()}", to=err)
