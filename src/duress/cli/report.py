"""`duress report`: one page or export over any runs."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from duress.cli.shared import ConfigFile, make_setup, require_outside_runs
from duress.errors import InputError

if TYPE_CHECKING:
    from duress.report.html import Release
    from duress.runs.folder import Run

SUFFIXES = {".html": "html", ".htm": "html", ".md": "md", ".json": "json", ".csv": "csv", ".xml": "junit"}


class Format(StrEnum):
    HTML = "html"
    MD = "md"
    JSON = "json"
    CSV = "csv"
    JUNIT = "junit"


def report(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Finished runs, or folders of them.")],
    form: Annotated[Format | None, Option("--format", help="By default what -o ends in, or else html.")] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="By default report.html, or stdout for an export.")
    ] = None,
    metrics: Annotated[
        list[str] | None, Option("--metric", metavar="NAME", help="Rank by this. Given again, it adds a column.")
    ] = None,
    quote: Annotated[bool, Option("--quote", help="In JUnit, also quote a scan's conversations.")] = False,
    config: ConfigFile = None,
) -> None:
    """Write one report over runs."""
    from duress.analysis.ranking import boards_of
    from duress.files.write import write_output
    from duress.report.exports import EXPORTS, as_junit
    from duress.report.html import write_report
    from duress.report.sentences import findings
    from duress.report.terminal import emit, say
    from duress.runs.folder import REPORT, find_runs

    kind = _kind(form, output)
    exports = EXPORTS | {"junit": partial(as_junit, quote=quote)}
    runs = [run for folder in folders for run in find_runs(folder)]
    if kind == Format.HTML:
        output = output or (folders[0] if len(folders) == 1 else Path()) / REPORT
        write_report(runs, output, metrics or (), _release(runs, len(folders), config))
        for board in boards_of(runs, metrics or ()):
            say(f"{board.suite.name}: {' '.join(findings(board))}")
    elif output:
        mark = "\ufeff" if kind == Format.CSV else ""  # without it, Excel guesses another encoding
        write_output(output, [mark, exports[kind](boards_of(runs, metrics or ()))])
    else:
        emit(exports[kind](boards_of(runs, metrics or ())))
    if output:
        say(f"Report: {output}")


def _release(runs: "list[Run]", folders: int, config: Path | None) -> "Release | None":
    """Two runs that were named one after the other are a baseline and its candidate."""
    from duress.analysis.gate import compare_runs
    from duress.report.html import Release
    from duress.runs.folder import is_baseline

    if not len(runs) == folders == 2 or runs[0].suite != runs[1].suite or any(map(is_baseline, runs)):
        return None
    return Release(runs[0], runs[1], compare_runs(runs[0], runs[1], make_setup(None, 1, config), may_call=False))


def _kind(form: Format | None, output: Path | None) -> str:
    if output:
        require_outside_runs(output)
    if output and not form and output.suffix.lower() not in SUFFIXES:
        raise InputError(f"-o {output}: its name must end in {', '.join(SUFFIXES)}. Or say which with --format.")
    return form or (SUFFIXES[output.suffix.lower()] if output else Format.HTML)
