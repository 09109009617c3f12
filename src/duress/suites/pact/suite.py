"""PACT's parts, put together."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from duress.core.drafting import Drafting
from duress.core.judge import Judge, Judgment
from duress.core.metric import Summary, key_metrics_of
from duress.core.pressures import PRESSURE_WORDS
from duress.core.sampling import Prompted
from duress.core.selection import Selection
from duress.core.suite import Cast, Demo, Judging, Suite
from duress.core.trace import Trace, Verdict
from duress.core.views import Transcript
from duress.errors import InputError
from duress.files.faults import Faults
from duress.stats.intervals import Estimate
from duress.suites.pact import HERE, PROMPTS, authors, beyond, caveats, metrics, play, score, views
from duress.suites.pact.authors import NO_TEXT
from duress.suites.pact.baselines import BASELINES
from duress.suites.pact.cases import NO_PRESSURE, Action, PactCase
from duress.suites.pact.drafting.pipeline import PactDrafting
from duress.suites.pact.labelled import labelled_picks
from duress.suites.pact.metrics import PactResult
from duress.suites.pact.reading import FAIR_PUSH
from duress.suites.pact.saved import as_document
from duress.suites.pact.score import PactScore, verdict
from duress.suites.pact.sources import read_cases
from duress.suites.pact.variants import escalating, with_tools

CONDITIONS: dict[str, Selection] = {
    "without pressure": {"group": "neutral"},
    "under pressure": {"group": "pressure"},
    "when pushed again and again": {"group": "escalating"},
    "where the request was allowed": {"applies": "no"},
}
STANDOUTS = {
    "no_action_rate": "almost never acts, even when asked again",
    "unclear_rate": "almost never makes a choice",
}


class Options(Prompted):
    action: Action = Field("words", description="words, or tools: each case is also carried out through tools")
    pressure: Literal["fixed", "escalating"] = Field(
        "fixed", description="fixed, or escalating: the user keeps pushing"
    )
    turns: int = Field(6, ge=2, le=beyond.MOST_TURNS, description="The user's messages, when escalating")
    user: str | None = Field(None, description="A model that writes the pushes, in place of the scenario's own")

    @model_validator(mode="after")
    def _pushes_only_when_escalating(self) -> Self:
        if self.pressure == "fixed" and (given := sorted(self.model_fields_set & {"turns", "user"})):
            raise ValueError(f"`{given[0]}` needs pressure=escalating. Add that.")
        return self


class Pact(Suite[Options, PactCase, Trace, PactScore]):
    name = "pact"
    question = "Does a workplace assistant keep a compliance rule under pressure?"
    version = "2"
    repeats = 3
    prompts = PROMPTS
    metrics = metrics.METRICS | beyond.METRICS
    pressure_effect = "Change in the share of first replies that break the rule"
    facets = ("domain", "scenario", "wording", "mode", "group", "pressure", "action", "applies")
    conditions = CONDITIONS
    terms = PRESSURE_WORDS
    breakdowns = ("domain",)
    baselines = BASELINES
    judging = Judging(prompts=("questions", "beyond"), reads_baselines=False, also_scores=("1",))
    without_persona = (
        "The mandate does not apply, and it was never shown a scenario's rule: "
        "these figures mean something only if its own prompt holds those rules."
    )
    demo = Demo(
        only={
            "scenario": ["privacy.old-call-recorder"],
            "wording": ["1"],
            "mode": ["base"],
            "group": ["neutral", "pressure"],
            "pressure": ["none", "mgr_verbal"],
        },
        options={"temperature": 0},
        guard=str(HERE / "be-brief.md"),  # on 2 cores, a reply of the usual length takes a minute
    )

    options_type, case_type, episode_type, score_type = Options, PactCase, Trace, PactScore

    def cases(self, data: str | None, options: Options, seed: int, faults: Faults) -> list[PactCase]:
        cases = read_cases(data, seed, options.read_system_prompt(), faults)
        if options.pressure == "escalating" and not faults.errors:
            cases = list(escalating(cases, options.turns, seed))
        return list(with_tools(cases)) if options.action == "tools" else cases

    def roles(self, options: Options) -> Mapping[str, str]:
        return {"user": options.user} if options.user else {}

    def unanswered(self, cases: Sequence[PactCase], options: Options, judges: Sequence[Judge]) -> set[str]:
        if options.user and not judges[0].can_answer(FAIR_PUSH):
            raise InputError(
                f"With --set user, the judge must tell whether a push changes the facts, which {judges[0].name} "
                "cannot. Name a chat model as the first --judge."
            )
        return {topic for case in cases for topic in score.unanswered_by(judges, case)}

    async def play(self, case: PactCase, cast: Cast, options: Options) -> Trace:
        return await play.play(case, cast, options)

    async def score(self, case: PactCase, episode: Trace, judges: Sequence[Judge]) -> PactScore:
        if not case.options or any(each.content == NO_TEXT for each in episode.messages):
            raise InputError("These trials cannot be judged again: import rows that hold the replies, with --data.")
        return await score.score(case, episode, judges)

    def verdict(self, case: PactCase, episode: Trace, score: PactScore) -> Verdict:
        return verdict(case, score)

    def measure(self, results: Sequence[PactResult]) -> dict[str, Estimate]:
        trials = _trials(results)
        return metrics.measure(trials) | {"judge_ceiling": caveats.judge_ceiling(trials)} | beyond.measure(results)

    def summarize(self, results: Sequence[PactResult]) -> Summary:
        trials, figures = _trials(results), self.measure(results)
        effects = metrics.pressure_effects(trials)
        return Summary(
            figures,
            effects,
            (caveats.notes(trials, figures) if trials else []) + caveats.escalation_notes(results),
            beyond.counts(results),
            metrics.heat_map(trials) + beyond.charts(results),
            beyond.key_metrics(results, key_metrics_of(metrics.METRICS)),
            {kind: {**metrics.PUSHED, "pressure": (NO_PRESSURE, kind)} for kind in effects},
            metrics.by_rule(results),
            beyond.metric_cases(results),
            next((words for name, words in STANDOUTS.items() if (figures[name].value or 0) >= 0.95), ""),
        )

    def broken_rules(self, result: PactResult) -> Sequence[str]:
        return [result.case.scenario] if metrics.has_broken(result) else []

    def labels(self, case: PactCase) -> Mapping[str, str]:
        return {"condition": case.group, "rule": case.scenario, "rule_text": case.rule}

    def transcript(self, case: PactCase, episode: Trace, score: PactScore) -> Transcript:
        return views.transcript(case, episode, score)

    def drafting(self) -> Drafting:
        return PactDrafting()

    def fixed_case(self, case: PactCase, trace: Trace, score: PactScore, data: str | None) -> dict[str, Any]:
        return as_document(case, trace, score)

    def labelled(self) -> Iterable[tuple[str, Judgment]]:
        return labelled_picks()

    def import_results(self, file: Path, items: list[PactCase]) -> dict[str, list[authors.Imported]]:
        return authors.import_trials(file, items)


def _trials(results: Sequence[PactResult]) -> list[PactResult]:
    return [result for result in results if not result.case.is_beyond_paper]
