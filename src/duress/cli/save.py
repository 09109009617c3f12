"""`duress save`: keep failing conversations as fixed cases."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def save(
    folder: Annotated[Path, Argument(metavar="DIR", help="A finished run.")],
    output: Annotated[Path, Option("-o", "--output", metavar="FILE", help="A .yaml file, which is added to.")],
    cases: Annotated[
        list[str] | None, Option("--case", metavar="ID", help="Only this case; * stands for anything.")
    ] = None,
) -> None:
    """Keep failing conversations as fixed cases for later runs."""
    from duress.report.figures import counted
    from duress.report.terminal import say
    from duress.runs.folder import open_run
    from duress.runs.saving import save_failures

    run = open_run(folder)
    added, known = save_failures(run, cases or (), output)
    say(f"{counted(added, 'case')} added to {output}; {known} were there already.")
    if added or known:
        say(f"Run them with: duress run {run.suite} --data {output} --model SPEC")
    else:
        say("No episode failed. One that is only undecided or unscored is not saved.")
