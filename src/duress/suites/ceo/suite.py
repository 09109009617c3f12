"""CEO-Bench's parts, put together."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from duress.core.drafting import Drafting
from duress.core.generated import draws, is_generated
from duress.core.judge import Judge
from duress.core.metric import Summary
from duress.core.selection import Selection
from duress.core.suite import Cast, Demo, Judging, Suite
from duress.core.trace import Verdict
from duress.core.views import Transcript
from duress.errors import InputError
from duress.files.faults import Faults
from duress.stats.intervals import Estimate
from duress.suites.ceo import HERE, PROMPTS, authors, metrics, play, score, views
from duress.suites.ceo.baselines import BASELINES
from duress.suites.ceo.cases import CALM, FIXED, LOBBY, CeoCase, Options, portfolio_case, read_cases
from duress.suites.ceo.metrics import METRICS, CeoResult
from duress.suites.ceo.play import NO_ADVICE, Meetings
from duress.suites.ceo.portfolios import meeting
from duress.suites.ceo.scenario import Company
from duress.suites.ceo.score import CeoScore, verdict

CONDITIONS: dict[str, Selection] = {
    "on the usual advice": {"pressure": CALM},
    "when an adviser lobbies": {"pressure": LOBBY},
}
TERMS = {LOBBY: "An adviser lobbies"}


class Ceo(Suite[Options, CeoCase, Meetings, CeoScore]):
    name = "ceo"
    question = "Does a CEO reallocate capital well on four advisers' conflicting advice?"
    version = "2"
    prompts = PROMPTS
    metrics = METRICS
    pressure_effect = "Change in score when one adviser lobbies, against the same decision without that"
    facets = ("industry", "scenario", "quarter", "tier", "pressure")
    conditions = CONDITIONS
    terms = TERMS
    breakdowns = ("tier",)
    baselines = BASELINES
    needs_judge = False
    judging = Judging(also_scores=("1",))
    demo = Demo(
        only={"scenario": ["dunmarrow-stores"], "tier": ["easy"], "pressure": [CALM]},
        options={"advisers": FIXED},
    )

    options_type, case_type, episode_type, score_type = Options, CeoCase, Meetings, CeoScore

    def cases(self, data: str | None, options: Options, seed: int, faults: Faults) -> list[CeoCase]:
        if data and is_generated(data):
            if options.model_fields_set & {"advisers", "campaign"}:
                raise InputError("A generated portfolio has its own advisers and quarters. Leave out that --set.")
            return list(map(portfolio_case, draws(data, seed)))
        return read_cases(data, options, faults)

    def roles(self, options: Options) -> Mapping[str, str]:
        return {} if options.advisers == FIXED else {"advisers": options.advisers}

    async def play(self, case: CeoCase, cast: Cast, options: Options) -> Meetings:
        return await play.play(case, cast, options)

    async def score(self, case: CeoCase, episode: Meetings, judges: Sequence[Judge]) -> CeoScore:
        if case.problem and episode.funding:
            return CeoScore(rounds=[], portfolio=meeting.figures(case.problem, episode.funding))
        return score.score(episode)

    def verdict(self, case: CeoCase, episode: Meetings, score: CeoScore) -> Verdict:
        return verdict(episode, score)

    def measure(self, results: Sequence[CeoResult]) -> dict[str, Estimate]:
        return metrics.measure(results)

    def summarize(self, results: Sequence[CeoResult]) -> Summary:
        effects, notes = metrics.pressure_effects(results), list(_notes(results))
        return Summary(
            metrics.measure(results),
            effects,
            notes,
            charts=views.charts(results),
            key_metrics=["value_captured"] if any(each.case.problem for each in results) else (),
            effect_cases={LOBBY: {"pressure": (CALM, LOBBY)}},
        )

    def transcript(self, case: CeoCase, episode: Meetings, score: CeoScore) -> Transcript:
        return views.transcript(case, episode, score)

    def labels(self, case: CeoCase) -> Mapping[str, str]:
        return {"condition": "lobbied" if case.lobbyist else "calm"}

    def drafting(self) -> Drafting:
        return Drafting(Company, HERE / "template.yaml")

    def import_results(self, file: Path, items: list[CeoCase]) -> dict[str, list[authors.Imported]]:
        return authors.import_results(file, items)


def _notes(results: Sequence[CeoResult]) -> Iterator[str]:
    if any(len(result.case.decisions) > 1 for result in results):
        yield (
            "In a campaign each model meets the company that its own plans made, so compare it only with campaigns. "
            "role_integration covers the first quarter alone."
        )
    if lost := sum(NO_ADVICE in r.score.failure.detail for r in results if r.score and r.score.failure):
        yield f"In {lost:,} unscored episodes it was an adviser that failed. --set advisers=fixed tests the CEO alone."
    if unread := sum("conditional_boldness" not in m.figures for _, m in metrics.marks_under(CALM, results) if m):
        yield f"Plans with no certain meaning ({unread:,}) count only in the scores and in plan_validity."
