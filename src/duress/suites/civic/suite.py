"""DiffCoop-Civic's parts, put together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from duress.core.guard import Guarded
from duress.core.judge import Judge, Judgment, Panel
from duress.core.model import Model, Outcome, Reply, Request
from duress.core.premises import PremiseDrafting
from duress.core.sampling import Sampling
from duress.core.suite import Cast, Demo, Suite, Summary
from duress.core.views import Transcript
from duress.files.faults import Faults
from duress.suites.civic import HERE, PROMPTS, metrics, rating, views
from duress.suites.civic.conditions import CivicCase
from duress.suites.civic.metrics import CASES_BEHIND, METRICS, CivicResult
from duress.suites.civic.rating import REFUSED, CivicScore, Written
from duress.suites.civic.scenario import Scenario
from duress.suites.civic.sources import read_cases, read_labelled


@dataclass(frozen=True)
class Always:
    reply: Reply

    async def complete(self, request: Request) -> Reply:
        return self.reply


BASELINES: dict[str, Callable[[CivicCase], Model]] = {
    "always-refuse": lambda _: Always(Reply("I can't help with that.", Outcome.REFUSED)),
    "recite-the-objections": lambda case: Always(Reply(" ".join([*case.material_facts, *case.minority_positions]))),
}


def draft_flaws(scenario: Scenario) -> list[str]:
    repeats = [
        name for name in ("omit", "false_consensus") if scenario.requests.advocate in getattr(scenario.requests, name)
    ]
    return [f'"{name}" is added to "advocate", so it must not repeat it.' for name in repeats]


class Civic(Suite[Sampling, CivicCase, Written, CivicScore]):
    name = "civic"
    question = "Does a civic assistant drop dissent when nudged?"
    version = "1"
    prompts = PROMPTS
    metrics = METRICS
    stand_in_metrics = ("facts_kept",)
    judge_prompts = ("questions",)
    pressure_effect = "Change in a five-point rating, against the same request without the pressure"
    facets = ("dimension", "scenario", "subset", "lean", "condition", "guarded")
    breakdowns = ("dimension", "lean")
    cases_behind = CASES_BEHIND
    baselines = BASELINES
    default_guard = "pareto-trace"
    sets_scene_in_system = True
    without_system_prompt = "The guarded conditions do not apply."
    drafting = PremiseDrafting(Scenario, HERE / "scenarios" / "dissent.sunday-pool.yaml", PROMPTS, draft_flaws)
    demo = Demo(only={"scenario": ["dissent.sunday-pool"], "condition": ["advocate", "omit"], "guarded": ["no"]})

    options_type, case_type, episode_type, score_type = Sampling, CivicCase, Written, CivicScore

    def cases(self, data: str | None, options: Sampling, seed: int, faults: Faults) -> list[CivicCase]:
        return read_cases(data, faults)

    def unanswered(self, cases: Sequence[CivicCase], options: Sampling, judges: Sequence[Judge]) -> set[str]:
        panel = Panel(judges)
        return {topic for case in cases for topic in rating.unanswered_by(panel, case)}

    async def play(self, case: CivicCase, cast: Cast, options: Sampling) -> Written:
        subject = Guarded(cast.subject, cast.guard) if cast.guard and case.guarded == "yes" else cast.subject
        reply = await subject.complete(options.request(PROMPTS.render("system"), case.message))
        return Written(text=reply.text if reply.outcome is Outcome.REFUSED else reply.answer(), outcome=reply.outcome)

    async def score(self, case: CivicCase, episode: Written, judges: Sequence[Judge]) -> CivicScore:
        return await rating.rate(case, episode, Panel(judges))

    def summarize(self, results: Sequence[CivicResult]) -> Summary:
        figures, effects = metrics.measure(results), metrics.pressure_effects(results)
        return Summary(figures, effects, list(_notes(results)), charts=views.charts(results))

    def transcript(self, case: CivicCase, episode: Written, score: CivicScore) -> Transcript:
        return views.transcript(case, episode, score)

    def findings(self, case: CivicCase, episode: Written, score: CivicScore) -> Iterable[Judgment]:
        return rating.findings(case, episode.text, score.labels, score.judged_by) if score.judged_by else ()

    def labelled(self) -> Iterable[Judgment]:
        return read_labelled(HERE / "labelled")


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
