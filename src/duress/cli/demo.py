"""`duress demo`: a few cases on the embedded models."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from duress.cli.shared import conclude, present

if TYPE_CHECKING:
    from duress.runs.folder import Run

CAUTION = "This is a small sample of a small model. It shows how duress works, and is no basis for choosing a model."


def demo(
    suites: Annotated[list[str] | None, Argument(metavar="[SUITE]...", help="By default, policy.")] = None,
    small: Annotated[bool, Option("--small", help="A smaller subject: 0.7 GB to download in place of 5.1 GB.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="By default, under ./runs.")] = None,
) -> None:
    """Try a suite briefly on embedded models, with no key."""
    from duress import models
    from duress.report.terminal import narrated, say
    from duress.runs.plan import make_plan
    from duress.runs.runner import run_plan
    from duress.runs.setup import Setup
    from duress.suites import load_suite

    subject = models.SMALL_SUBJECT if small else models.EMBEDDED_SUBJECT
    out = out or Path("runs", "demo-small" if small else "demo")
    runs: list[Run] = []
    for suite in [load_suite(name) for name in dict.fromkeys(suites or ["policy"])]:
        say(f"{suite.name}: {suite.question}", style="bold")
        plan = make_plan(suite, only=suite.demo.only, options=suite.demo.options, guard=suite.demo.guard, repeats=1)
        runs += map(present, run_plan(plan, {subject: out / suite.name}, Setup(watch=narrated(suite)), [CAUTION]))
    conclude(runs, out)
