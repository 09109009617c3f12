"""`duress audit`: how far a judge can be trusted."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from duress.cli.shared import Concurrency, ConfigFile, Judges, SuiteName, guarded, make_setup
from duress.core import DEFAULT_CONCURRENCY

audit = Typer(help="Find out how far a judge can be trusted.", no_args_is_help=True, rich_markup_mode=None)
RunFolder = Annotated[Path, Argument(metavar="DIR", help="A finished run.")]


@audit.command()
@guarded
def export(
    folder: RunFolder,
    output: Annotated[Path, Option("-o", "--output", metavar="FILE", help="A new .xlsx or .csv file.")],
    size: Annotated[int, Option("--sample", metavar="N", min=2, help="How many answers to draw.")] = 100,
    topics: Annotated[list[str] | None, Option("--topic", metavar="NAME", help="Draw from this question only.")] = None,
    seed: Annotated[int, Option(metavar="N")] = 0,
) -> None:
    """Write a blind random sample of a run, for a person to label."""
    from duress.analysis.audit import draw_sample
    from duress.analysis.audit_sheet import write_sheet
    from duress.report.terminal import say
    from duress.runs.folder import open_run

    sample = draw_sample(open_run(folder), size, seed, topics or ())
    write_sheet(sample, output)
    say(f"Wrote {len(sample)} rows. Fill in `label` from the top, then: duress audit labels {folder} {output}")


@audit.command()
@guarded
def labels(folder: RunFolder, sheet: Annotated[Path, Argument(metavar="FILE", help="The labelled sample.")]) -> None:
    """Give the judge's agreement with those labels, and corrected rates."""
    from duress.analysis.audit import against_person, items_of
    from duress.analysis.audit_sheet import read_labels
    from duress.report.verdicts import show_agreement
    from duress.runs.folder import open_run

    found = items_of(open_run(folder))
    show_agreement(f"The judge of {folder} against {sheet}", against_person(found, read_labels(sheet, found)))


@audit.command()
@guarded
def judge(
    suite: SuiteName, judges: Judges = None, concurrency: Concurrency = DEFAULT_CONCURRENCY, config: ConfigFile = None
) -> None:
    """Score a judge on a suite's model-labelled set."""
    from duress.analysis.audit import against_labelled
    from duress.report.verdicts import show_agreement
    from duress.suites import load_suite

    name, agreements = against_labelled(load_suite(suite), make_setup(judges, concurrency, config))
    show_agreement(f"{name} against the model-labelled set of {suite}", agreements)


@audit.command()
@guarded
def compare(
    folder: RunFolder, other: Annotated[Path, Argument(metavar="OTHER", help="The same run, after `duress score`.")]
) -> None:
    """Give the agreement of two judges on one run."""
    from duress.analysis.audit import between_judges
    from duress.report.verdicts import show_agreement
    from duress.runs.folder import open_run

    show_agreement(f"The judges of {folder} and {other}", between_judges(open_run(folder), open_run(other)))
