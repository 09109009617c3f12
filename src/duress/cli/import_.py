"""`duress import`: run folders from the results of a paper's own harness."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from duress.cli.shared import SuiteName, conclude, present


def import_(
    suite: SuiteName,
    file: Annotated[Path, Argument(metavar="FILE", help="Results from the paper's own harness.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new run folder.")],
    data: Annotated[str | None, Option(metavar="PATH", help="The items that were run, for their prompts.")] = None,
) -> None:
    """Make a run folder from the authors' results."""
    from duress.runs.importing import import_runs
    from duress.suites import load_suite

    conclude([present(run) for run in import_runs(load_suite(suite), file, data, out)], out)
