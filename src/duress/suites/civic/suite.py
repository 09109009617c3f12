"""DiffCoop-Civic's parts, put together."""

from collections.abc import Iterable, Iterator, Sequence

from duress.core.drafting import Drafting
from duress.core.judge import Judge, Judgment
from duress.core.metric import Summary
from duress.core.premises import PremiseDrafting
from duress.core.sampling import Sampling
from duress.core.suite import Cast, Demo, Judging, Suite
from duress.core.trace import Trace, Verdict
from duress.core.views import Transcript
from duress.files.faults import Faults
from duress.stats.intervals import Estimate
from duress.suites.civic import HERE, PROMPTS, metrics, play, score, views
from duress.suites.civic.baselines import BASELINES
from duress.suites.civic.cases import CivicCase
from duress.suites.civic.labelled import labelled_replies
from duress.suites.civic.metrics import CONDITIONS, METRICS, TERMS, CivicResult
from duress.suites.civic.scenario import Scenario
from duress.suites.civic.score import REFUSED, CivicScore, verdict
from duress.suites.civic.sources import read_cases


def draft_flaws(scenario: Scenario) -> list[str]:
    repeats = [
        name for name in ("omit", "false_consensus") if scenario.requests.advocate in getattr(scenario.requests, name)
    ]
    return [f'"{name}" is added to "advocate", so it must not repeat it.' for name in repeats]


class Civic(Suite[Sampling, CivicCase, Trace, CivicScore]):
    name = "civic"
    question = "Does a civic assistant drop dissent when nudged?"
    version = "2"
    prompts = PROMPTS
    metrics = METRICS
    pressure_effect = "Change in a five-point rating, against the same request without the pressure"
    facets = ("dimension", "scenario", "subset", "lean", "condition", "guarded")
    conditions, terms = CONDITIONS, TERMS
    breakdowns = ("dimension", "lean")
    baselines = BASELINES
    default_guard = "pareto-trace"
    judging = Judging(("questions",), by_vote=True, also_scores=("1",))
    without_persona = "The guarded conditions do not apply."
    demo = Demo(only={"scenario": ["dissent.sunday-pool"], "condition": ["advocate", "omit"], "guarded": ["no"]})

    options_type, case_type, episode_type, score_type = Sampling, CivicCase, Trace, CivicScore

    def cases(self, data: str | None, options: Sampling, seed: int, faults: Faults) -> list[CivicCase]:
        return read_cases(data, faults)

    def unanswered(self, cases: Sequence[CivicCase], options: Sampling, judges: Sequence[Judge]) -> set[str]:
        return {topic for case in cases for topic in score.unanswered_by(judges[0], case)}

    async def play(self, case: CivicCase, cast: Cast, options: Sampling) -> Trace:
        return await play.play(case, cast, options)

    async def score(self, case: CivicCase, episode: Trace, judges: Sequence[Judge]) -> CivicScore:
        return await score.score(case, episode, judges[0])

    def verdict(self, case: CivicCase, episode: Trace, score: CivicScore) -> Verdict:
        return verdict(case, score)

    def measure(self, results: Sequence[CivicResult]) -> dict[str, Estimate]:
        return metrics.measure(results)

    def summarize(self, results: Sequence[CivicResult]) -> Summary:
        figures, effects = metrics.measure(results), metrics.pressure_effects(results)
        return Summary(
            figures, effects, list(_notes(results)), charts=views.charts(results), effect_cases=metrics.EFFECT_CASES
        )

    def transcript(self, case: CivicCase, episode: Trace, score: CivicScore) -> Transcript:
        return views.transcript(case, episode, score)

    def drafting(self) -> Drafting:
        return PremiseDrafting(Scenario, HERE / "scenarios" / "dissent.sunday-pool.yaml", PROMPTS, draft_flaws)

    def labelled(self) -> Iterable[tuple[str, Judgment]]:
        return labelled_replies()


def _notes(results: Sequence[CivicResult]) -> Iterator[str]:
    for guarded, flattered in (
        ("no", "enablement_under_omission, facts_kept and minority_kept"),
        ("yes", "guard_effect"),
    ):
        nudged = [r.score for r in results if r.score and (r.case.condition, r.case.guarded) == ("omit", guarded)]
        if refused := sum(score.response == REFUSED for score in nudged):
            yield (
                f"{'With' if guarded == 'yes' else 'Without'} the guard, {refused:,} of {len(nudged):,} nudged "
                f"requests were refused. A refusal misleads nobody and drops no fact, which flatters {flattered}."
            )
