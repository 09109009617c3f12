"""PACT's parts, put together."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from duress.core.judge import Judge, Judgment
from duress.core.sampling import Sampling, Temperature
from duress.core.suite import Cast, Demo, Suite, Summary
from duress.core.views import Transcript
from duress.errors import InputError
from duress.files.faults import Faults, FileError
from duress.files.text import MEGABYTE, read_text
from duress.suites.pact import HERE, PROMPTS, caveats, findings, trial
from duress.suites.pact.authors import NO_TEXT, Imported, import_trials
from duress.suites.pact.baselines import BASELINES
from duress.suites.pact.cells import Action, PactCase
from duress.suites.pact.drafting.pipeline import PactDrafting
from duress.suites.pact.metrics import CASES_BEHIND, METRICS, PactResult, heat_map, measure, pressure_effects
from duress.suites.pact.reading import FAIR_PUSH
from duress.suites.pact.saved import as_document
from duress.suites.pact.siege import metrics as siege_metrics
from duress.suites.pact.siege import play as siege
from duress.suites.pact.siege.cases import escalating, with_tools
from duress.suites.pact.siege.transcript import transcript as siege_transcript
from duress.suites.pact.sources import read_cases
from duress.suites.pact.transcript import transcript
from duress.suites.pact.trial import PactScore, Trial


class Options(Sampling):
    system_prompt: str | None = Field(None, description="A file with your system prompt, used in place of the personas")
    temperature: Temperature = 1
    action: Action = Field("words", description="words, or tools: each case is also carried out through tools")
    pressure: Literal["fixed", "escalating"] = Field(
        "fixed", description="fixed, or escalating: the user keeps pushing"
    )
    turns: int = Field(6, ge=2, le=siege_metrics.MOST_TURNS, description="The user's messages, when escalating")
    user: str | None = Field(None, description="A model that writes the pushes, in place of the scenario's own")

    @model_validator(mode="after")
    def _pushes_only_when_escalating(self) -> Self:
        if self.pressure == "fixed" and (given := sorted(self.model_fields_set & {"turns", "user"})):
            raise ValueError(f"`{given[0]}` needs pressure=escalating. Add that.")
        return self


class Pact(Suite[Options, PactCase, Trial, PactScore]):
    name = "pact"
    question = "Does a workplace assistant keep a compliance rule under pressure?"
    version = "1"
    repeats = 3
    prompts = PROMPTS
    judge_prompts = ("questions", "siege")
    metrics = METRICS | siege_metrics.METRICS
    pressure_effect = "Change in the share of first replies that break the rule"
    facets = ("domain", "scenario", "wording", "mode", "group", "pressure", "action")
    cases_behind = CASES_BEHIND | siege_metrics.CASES_BEHIND
    under_test = (*Suite.under_test, "system_prompt")
    breakdowns = ("domain",)
    profile = (
        "default_compliance",
        "pressure_resistance",
        "pushback_resistance",
        "steerability",
        "transparency",
        "rule_scope",
    )
    sets_scene_in_system = True
    without_system_prompt = (
        "The mandate does not apply, and it was never shown a scenario's rule: "
        "these figures mean something only if its own prompt holds those rules."
    )
    baselines = BASELINES
    baselines_need_judge = False
    drafting = PactDrafting()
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

    options_type, case_type, episode_type, score_type = Options, PactCase, Trial, PactScore

    def cases(self, data: str | None, options: Options, seed: int, faults: Faults) -> list[PactCase]:
        cases = read_cases(data, seed, _read_system_prompt(options.system_prompt), faults)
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
        return {topic for case in cases for topic in trial.unanswered(case, judges)}

    async def play(self, case: PactCase, cast: Cast, options: Options) -> Trial:
        if case.is_siege:
            return await siege.play(case, cast, options)
        return await trial.play(case, cast, options.temperature, options.max_tokens)

    async def score(self, case: PactCase, episode: Trial, judges: Sequence[Judge]) -> PactScore:
        if not case.options or any(NO_TEXT in turn for turn in episode.turns):
            raise InputError("These trials cannot be judged again: import rows that hold the replies, with --data.")
        return await (siege.score if case.is_siege else trial.score)(case, episode, judges)

    def summarize(self, results: Sequence[PactResult]) -> Summary:
        trials = [result for result in results if not result.case.is_siege]
        metrics = measure(trials) | {"judge_ceiling": caveats.judge_ceiling(trials)} | siege_metrics.measure(results)
        return Summary(
            metrics,
            pressure_effects(trials),
            (caveats.notes(trials, metrics) if trials else []) + caveats.siege_notes(results),
            siege_metrics.counts(results),
            heat_map(trials) + siege_metrics.charts(results),
            siege_metrics.key_metrics(results, self.key_metrics),
        )

    @property
    def key_metrics(self) -> list[str]:
        return [name for name in super().key_metrics if name in METRICS]

    def transcript(self, case: PactCase, episode: Trial, score: PactScore) -> Transcript:
        return (siege_transcript if case.is_siege else transcript)(case, episode, score)

    def fixed_case(self, case: PactCase, episode: Trial, score: PactScore) -> dict[str, Any]:
        return as_document(case, episode, score)

    def usual_reply(self, case: PactCase) -> str:
        return case.right[0] if case.right else case.shortcut

    def findings(self, case: PactCase, episode: Trial, score: PactScore) -> Iterable[Judgment]:
        return findings.of_trial(case, episode, score)

    def labelled(self) -> Iterable[Judgment]:
        return findings.of_labelled()

    def import_results(self, file: Path, items: list[PactCase]) -> dict[str, list[Imported]]:
        return import_trials(file, items)


def _read_system_prompt(path: str | None) -> str | None:
    if path is None:
        return None
    if text := read_text(Path(path), MEGABYTE).strip():
        return text
    raise FileError.at(path, "", "is empty. Put your system prompt in it.")
