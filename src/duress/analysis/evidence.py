"""Figures worked out afresh from a run's episodes, for all of its cases or for some."""

from dataclasses import replace
from typing import Any

from duress.core.suite import AnyResults, AnySuite, Case, Result
from duress.files.faults import FileError
from duress.runs.figures import figures_of
from duress.runs.folder import STALE, SUMMARY, Run, records
from duress.suites.format_1.settings import REDEFINED


def results_of(run: Run, suite: AnySuite) -> list[Result[Any, Any]]:
    cases: dict[str, Case] = {}  # repeats share one copy of their case
    return [replace(each.result, case=cases.setdefault(each.case.id, each.case)) for each in records(run, suite)]


def over(run: Run, suite: AnySuite, results: AnyResults) -> Run:
    """The run as if it held only these results."""
    figures = figures_of(suite, results, run.figures.unmeasured)
    kept = {
        "notes": run.figures.notes,
        "unmeasured": list(dict.fromkeys(run.figures.unmeasured + figures["unmeasured"])),
    }
    return replace(run, figures=run.figures.model_copy(update=figures | kept))


def verified(run: Run, suite: AnySuite) -> Run:
    """Format 1 has no checksum, no `pass_rate` and no bounds by scenario, so its figures are worked out again."""
    if run.figures.format > 1:
        return run
    afresh = over(run, suite, results_of(run, suite))
    for name in run.metrics.keys() & afresh.metrics.keys() - REDEFINED:
        saved, found = run.metrics[name].value, afresh.metrics[name].value
        if (saved is None) != (found is None) or abs((saved or 0) - (found or 0)) > 1e-6:
            raise FileError.at(run.path / SUMMARY, name, STALE)
    return afresh
