"""`duress scan`: check logged conversations against a policy."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from duress.cli.shared import Concurrency, ConfigFile, MaxCost, conclude, make_setup, present, selection
from duress.core import DEFAULT_CONCURRENCY, DEFAULT_SAMPLE


def scan(
    logs: Annotated[
        list[Path], Argument(metavar="LOGS...", help="Files or folders of JSON Lines or JSON, gzipped too.")
    ],
    data: Annotated[str, Option(metavar="POLICY", help="A policy file. It needs only its rules.")],
    only: Annotated[
        list[str] | None, Option(metavar="FIELD=VALUE...", help="Keep only these lines, as in date=2027-01-*.")
    ] = None,
    by: Annotated[list[str] | None, Option(metavar="FIELD", help="Break the results down by this field.")] = None,
    judges: Annotated[
        list[str] | None, Option("--judge", metavar="SPEC...", help="Who is sent a sample, for rules with no check.")
    ] = None,
    sample: Annotated[int, Option(metavar="N", min=0, help="How many conversations the judge reads.")] = DEFAULT_SAMPLE,
    seed: Annotated[int, Option(metavar="N", help="For the sample.")] = 0,
    concurrency: Concurrency = DEFAULT_CONCURRENCY,
    max_cost: MaxCost = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Estimate the judge's cost, and call nothing.")] = False,
    config: ConfigFile = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run folder. By default, one under ./runs.")] = None,
) -> None:
    """Check logged conversations against a policy's rules."""
    from duress.report.figures import counted
    from duress.report.terminal import say
    from duress.report.verdicts import show_usage
    from duress.runs import scan as scans
    from duress.runs.scan_plan import ScanPlan

    setup = make_setup(judges, concurrency, config, max_cost)
    plan = ScanPlan.of(logs, data, selection(only), by or [], sample, seed)
    if dry_run:
        found, judged, usage = scans.forecast_scan(plan, setup)
        say(f"{counted(found, 'conversation')}, of which a judge would read {judged:,}", style="bold")
        show_usage(usage)
    else:
        conclude([present(scans.scan(plan, setup, out))], out)
