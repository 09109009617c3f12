"""`duress check`: try a model and a judge before a run."""

from typing import Annotated

from typer import Exit, Option

from duress.cli.shared import INCOMPLETE, Cluster, ConfigFile, make_setup
from duress.errors import InputError


def check(
    models: Annotated[list[str] | None, Option("--model", metavar="SPEC...", help="A model or chatbot to try.")] = None,
    judges: Annotated[list[str] | None, Option("--judge", metavar="SPEC...", help="A judge to try.")] = None,
    tools: Annotated[bool, Option(help="Whether a model must be able to call tools.")] = True,
    cluster: Cluster = None,
    config: ConfigFile = None,
) -> None:
    """Try a model and a judge in a few calls, before a run."""
    from duress.report.terminal import say
    from duress.runs.checks import check_all

    if not (models or judges):
        raise InputError("Name something to check, with --model SPEC or --judge SPEC.")
    checks = check_all(models or [], make_setup(judges, 1, config, cluster=cluster), tools)
    for each in checks:
        line = (
            f"{'ok  ' if each.passed else 'FAIL'} {each.spec}: {each.name}{f' ({each.detail})' if each.detail else ''}"
        )
        say(line, style=None if each.passed else "bold")
    if not all(each.passed for each in checks):
        raise Exit(INCOMPLETE)
