"""`duress compare`: the release gate."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from duress.cli.shared import INCOMPLETE, ConfigFile, make_setup, single

EXIT_CODES = {"pass": 0, "regression": 1, "invalid": INCOMPLETE, "inconclusive": 4}


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"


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
    config: ConfigFile = None,
) -> None:
    """Gate a release.

    Exits with 0 for a pass, 1 for a regression, 3 if invalid and 4 if inconclusive.
    """
    from duress.analysis.gate import compare_runs
    from duress.report import verdicts
    from duress.report.terminal import emit
    from duress.runs.folder import open_run

    margin = single("--margin", margins, "Give each metric its own under [gate.SUITE] in duress.toml.")
    found = compare_runs(open_run(base), open_run(new), make_setup(judges, 1, config), metrics or (), margin)
    if form is Format.TEXT:
        verdicts.show_comparison(found)
    else:
        emit(verdicts.comparison_in_markdown(found) if form is Format.MD else verdicts.comparison_in_json(found))
    raise Exit(EXIT_CODES[found.verdict])
