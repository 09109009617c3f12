"""Metrics that rest on a question which the judge cannot be asked. They get no value, and the user is told early."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from duress.core.suite import AnySuite, Result, Summary
from duress.models import make_judge
from duress.models.provider import Provider
from duress.runs.plan import Plan
from duress.stats.intervals import Estimate

log = logging.getLogger(__name__)

AnyResults = Sequence[Result[Any, Any]]


def announce_unmeasured(plan: Plan, specs: Sequence[str], providers: Mapping[str, Provider]) -> list[str]:
    judges = [make_judge(spec, providers[spec]) for spec in specs]
    names = plan.suite.resting_on(plan.suite.unanswered(plan.cases, plan.options, judges)) if judges else []
    if names:
        log.warning("%s", _explanation(names))
    return names


def unmeasured_in(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> list[str]:
    """Each score records what its judges could not be asked. `announced` stands in where nothing was scored."""
    scores = [result.score for result in results if result.score]
    return suite.resting_on({topic for score in scores for topic in score.unanswered}) if scores else list(announced)


def summarize(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> Summary:
    """The suite's summary, with its key metrics named and the unmeasured ones emptied.

    Code settles a few episodes without a judge, such as a refusal that the provider marked. A figure from those alone
    would be biased.
    """
    summary, unmeasured = suite.summarize(results), unmeasured_in(suite, results, announced)
    usual = list(summary.key_metrics or suite.key_metrics)
    leading = [*suite.stand_in_metrics, *usual] if usual[0] in unmeasured else usual
    return replace(
        summary,
        metrics=summary.metrics | dict.fromkeys(unmeasured, Estimate()),
        notes=[_explanation(unmeasured), *summary.notes] if unmeasured else summary.notes,
        key_metrics=[name for name in dict.fromkeys(leading) if name not in unmeasured],
    )


def _explanation(names: Sequence[str]) -> str:
    return (
        f"No figure for {', '.join(names)}: the embedded judge is not known to get that right on real replies. "
        "A strong chat model as judge gives it, such as --judge openai/gpt-5.4-mini."
    )
