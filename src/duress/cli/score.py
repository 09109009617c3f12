"""`duress score`: judge saved episodes again."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from duress.cli.shared import (
    Cluster,
    Concurrency,
    ConfigFile,
    Judges,
    MaxCost,
    Resume,
    conclude,
    make_setup,
    present,
    reporting_partial,
)
from duress.core import DEFAULT_CONCURRENCY


def score(
    folder: Annotated[Path, Argument(metavar="DIR", help="A finished run.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new run folder.")],
    judges: Judges = None,
    concurrency: Concurrency = DEFAULT_CONCURRENCY,
    max_cost: MaxCost = None,
    cluster: Cluster = None,
    resume: Resume = False,
    config: ConfigFile = None,
) -> None:
    """Judge a run's saved episodes again."""
    from duress.runs.folder import open_run
    from duress.runs.runner import score_again
    from duress.suites import load_suite

    source, setup = open_run(folder), make_setup(judges, concurrency, config, max_cost, cluster, resume)
    with reporting_partial(out):
        conclude([present(score_again(load_suite(source.suite), source, setup, out))], out)
