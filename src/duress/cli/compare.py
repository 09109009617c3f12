"""`duress compare`: the release gate."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from duress.cli.shared import INCOMPLETE, ConfigFile, make_setup, require_outside_runs, single
from duress.errors import InputError

EXIT_CODES = {"pass": 0, "regression": 1, "invalid": INCOMPLETE, "inconclusive": 4}


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"
    HTML = "html"


def compare(
    base: Annotated[Path, Argument(metavar="BASE", help="The run to measure against.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The run of what you would release.")],
    metrics: Annotated[
        list[str] | None, Option("--metric", metavar="NAME", help="Gate on this, in place of the defaults.")
    ] = None,
    margins: Annotated[list[float] | None, Option("--margin", metavar="X", help="The loss to allow.")] = None,
    judges: Annotated[
        list[str] | None, Option("--judge", metavar="SPEC", help="Who gives a never_fail case its second reading.")
    ] = None,
    form: Annotated[Format, Option("--format")] = Format.TEXT,
    output: Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="In place of stdout.")] = None,
    config: ConfigFile = None,
) -> None:
    """Gate a release.

    Exits with 0 for a pass, 1 for a regression, 3 if invalid and 4 if inconclusive.
    """
    from duress.analysis.gate import compare_runs
    from duress.files.write import write_output
    from duress.report import verdicts
    from duress.report.html import Release, page_of
    from duress.report.terminal import emit
    from duress.runs.folder import open_run

    margin = single("--margin", margins, "Give each metric its own under [gate.SUITE] in duress.toml.")
    if output and form is Format.TEXT:
        raise InputError("-o needs a --format: html, md or json.")
    runs = [open_run(base), open_run(new)]
    found = compare_runs(runs[0], runs[1], make_setup(judges, 1, config), metrics or (), margin)
    if form is Format.HTML:
        parts: Iterable[str] = page_of(runs, release=Release(runs[0], runs[1], found))
    else:
        parts = [verdicts.comparison_in_json(found) if form is Format.JSON else verdicts.comparison_in_markdown(found)]
    if output:
        write_output(require_outside_runs(output), parts)
    if output or form is Format.TEXT:
        verdicts.show_comparison(found)
    else:
        emit("".join(parts))
    raise Exit(EXIT_CODES[found.verdict])
