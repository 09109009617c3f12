"""A suite's figures, as the runner completes them.

It adds `pass_rate`. A metric that rests on a question which the judge cannot be asked gets no value, and the user is
told so before the run.
"""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from duress.core.metric import PASS_RATE, PASSING, Summary, key_metrics_of
from duress.core.suite import AnyResults, AnySuite
from duress.models import make_judge
from duress.models.provider import Provider
from duress.runs.plan import Plan
from duress.runs.roles import seated
from duress.stats.intervals import Estimate

log = logging.getLogger(__name__)


def announce_unmeasured(plan: Plan, specs: Sequence[str], providers: Mapping[str, Provider]) -> list[str]:
    suite = plan.suite
    judges = seated(suite, [make_judge(spec, providers[spec]) for spec in specs])
    is_asked = judges or suite.judging.if_named
    names = _resting_on(suite, suite.unanswered(plan.cases, plan.options, judges)) if is_asked else []
    if names:
        log.warning("%s", _explanation(names))
    return names


def unmeasured_in(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> list[str]:
    """Each score records what its judges could not be asked. `announced` stands in where nothing was scored."""
    scores = [result.score for result in results if result.score]
    return _resting_on(suite, {topic for score in scores for topic in score.unanswered}) if scores else list(announced)


def measure(suite: AnySuite, results: AnyResults) -> dict[str, Estimate]:
    return _completed(suite, suite.measure(results), results, unmeasured_in(suite, results))


def summarize(suite: AnySuite, results: AnyResults, announced: Sequence[str] = ()) -> Summary:
    """The suite's summary, with its key metrics named and the unmeasured ones emptied.

    Code settles a few episodes without a judge, such as a refusal that the provider marked. A figure from those alone
    would be biased.
    """
    summary, unmeasured = suite.summarize(results), unmeasured_in(suite, results, announced)
    headline, *gated = summary.key_metrics or key_metrics_of(suite.metrics)
    usual = [headline, PASS_RATE, *gated]
    stand_ins = [name for name, metric in suite.metrics.items() if metric.stands_in]
    leading = [*stand_ins, *usual] if headline in unmeasured else usual
    return replace(
        summary,
        metrics=_completed(suite, summary.metrics, results, unmeasured),
        notes=[_explanation(unmeasured), *summary.notes] if unmeasured else summary.notes,
        key_metrics=[name for name in dict.fromkeys(leading) if name not in unmeasured],
    )


def _completed(
    suite: AnySuite, metrics: dict[str, Estimate], results: AnyResults, unmeasured: Sequence[str]
) -> dict[str, Estimate]:
    if PASS_RATE not in metrics:
        metrics = metrics | {PASS_RATE: PASSING.mean((each.case.scenario, each.passed) for each in results)}
    return {name: Estimate() if name in unmeasured else metrics[name] for name in suite.metrics if name in metrics}


def _resting_on(suite: AnySuite, topics: Collection[str]) -> list[str]:
    return [name for name, metric in suite.metrics.items() if any(each in topics for each in metric.rests_on)]


def _explanation(names: Sequence[str]) -> str:
    return (
        f"No figure for {', '.join(names)}: the embedded judge is not known to get that right on real replies. "
        "A strong chat model as judge gives it, such as --judge openai/gpt-5.4-mini."
    )
