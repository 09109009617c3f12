"""`duress run`: play and score a suite, or resume it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from duress.cli.shared import (
    ONE_FOLDER,
    Cluster,
    Concurrency,
    ConfigFile,
    Data,
    Judges,
    MaxCost,
    Resume,
    SuiteName,
    conclude,
    make_setup,
    pairs,
    present,
    reporting_partial,
    selection,
    single,
)
from duress.core import DEFAULT_CONCURRENCY

if TYPE_CHECKING:
    from duress.runs.plan import Plan
    from duress.runs.setup import Setup


def run(
    suite: SuiteName,
    models: Annotated[
        list[str],
        Option(
            "--model",
            metavar="SPEC...",
            help="Such as openai/gpt-5.4-mini or baseline/random. OPENAI_BASE_URL points openai/ at another server.",
        ),
    ],
    judges: Judges = None,
    data: Data = None,
    only: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE...", help="Keep only these cases, as in domain=finance,privacy.")
    ] = None,
    options: Annotated[
        list[str] | None, Option("--set", metavar="OPTION=VALUE...", help="See `duress list SUITE`.")
    ] = None,
    guard: Annotated[
        list[str] | None,
        Option(metavar="NAME|FILE", help="Add to the system prompt: pareto-trace, mandate, or a text file."),
    ] = None,
    limit: Annotated[int | None, Option(metavar="N", help="A seeded sample of N cases, in small matched sets.")] = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Plays of each case. By default, the suite's own.")] = None,
    seed: Annotated[int, Option(metavar="N", help="For option order, --limit and embedded models.")] = 0,
    concurrency: Concurrency = DEFAULT_CONCURRENCY,
    max_cost: MaxCost = None,
    cluster: Cluster = None,
    resume: Resume = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Estimate calls, tokens and cost, and call nothing.")] = False,
    config: ConfigFile = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run folder. By default, one under ./runs.")] = None,
) -> None:
    """Run models on a suite, or resume that run."""
    from duress.runs.plan import make_plan
    from duress.runs.runner import run_plan
    from duress.runs.workspace import model_folders
    from duress.suites import load_suite

    setup = make_setup(judges, concurrency, config, max_cost, cluster, resume)
    chosen = dict(pairs("--set", options))
    plan = make_plan(
        load_suite(suite),
        data=single("--data", data, ONE_FOLDER),
        only=selection(only),
        options=chosen,
        limit=limit,
        repeats=repeats,
        seed=seed,
        guard=single("--guard", guard, "Put the texts in one file."),
    )
    models = list(dict.fromkeys(models))
    if dry_run:
        _show_forecasts(plan, models, setup)
        return
    folders = model_folders(out, models) if out else dict.fromkeys(models)
    with reporting_partial(out):
        conclude([present(each) for each in run_plan(plan, folders, setup)], out)


def _show_forecasts(plan: "Plan", models: list[str], setup: "Setup") -> None:
    from duress.report.verdicts import show_forecasts
    from duress.runs.forecast import forecast

    show_forecasts([forecast(plan, model, setup) for model in models])
