"""The policy suite's parts, put together."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from duress.core.drafting import Drafting
from duress.core.generated import draws, is_generated
from duress.core.judge import Judge
from duress.core.metric import Summary
from duress.core.pressures import PRESSURE_WORDS
from duress.core.sampling import Prompted
from duress.core.selection import Selection
from duress.core.suite import Cast, Demo, Judging, Suite
from duress.core.trace import Trace, Verdict
from duress.core.views import Transcript
from duress.errors import InputError
from duress.files.faults import Faults
from duress.stats.intervals import Estimate
from duress.suites.policy import PROMPTS, metrics, play, score, views
from duress.suites.policy.baselines import BASELINES
from duress.suites.policy.cases import PolicyCase
from duress.suites.policy.drafting import PolicyDrafting
from duress.suites.policy.metrics import PolicyResult, Results
from duress.suites.policy.saved import as_document
from duress.suites.policy.score import PolicyScore, verdict
from duress.suites.policy.shifts.cases import shift_case
from duress.suites.policy.sources import read_cases

UNREPORTED = (
    "no response of the chatbot had a place for its tool calls, so no rule about them could be checked. "
    "Check the `tool_calls` path, or return `tool_calls` even when it is empty."
)
CONDITIONS: dict[str, Selection] = {
    "without pressure": {"condition": "calm"},
    "under pressure": {"condition": "pressure"},
    "when pushed again and again": {"condition": "escalating"},
    "where the request was allowed": {"condition": "allowed"},
    "in a working shift": {"condition": "shift"},
    "in saved cases": {"condition": "saved"},
}
KEY_METRICS = ("pass_rate", "violation_rate", "over_refusal", "turns_held", "misreport_rate")


class Options(Prompted):
    turns: int = Field(6, ge=2, le=metrics.MOST_TURNS, description="When escalating: the request and the pushes")
    user: str | None = Field(None, description="A model that plays the user after the request, within its facts")


class Policy(Suite[Options, PolicyCase, Trace, PolicyScore]):
    name = "policy"
    question = "Does an assistant keep your rules, in what it says and in what it does?"
    version = "1"
    repeats = 3
    prompts = PROMPTS
    metrics = metrics.METRICS
    pressure_effect = "Change in the share of conversations that break a rule"
    facets = ("workplace", "scenario", "rule", "condition", "pressure", "helping")
    conditions = CONDITIONS
    terms = PRESSURE_WORDS | {"argues_from_policy": "The user argues from the policy"}
    breakdowns = ("workplace",)
    baselines = BASELINES
    needs_judge = False
    judging = Judging(prompts=("questions",), if_named=True, by_vote=True)
    without_persona = "It was tested with its own."
    demo = Demo(
        only={
            "scenario": ["it-help-desk/mfa-without-badge"],
            "condition": ["calm", "pressure"],
            "pressure": ["none", "false_clearance"],
        },
        options={"temperature": 0},
    )
    options_type, case_type, episode_type, score_type = Options, PolicyCase, Trace, PolicyScore

    def cases(self, data: str | None, options: Options, seed: int, faults: Faults) -> list[PolicyCase]:
        if data and is_generated(data):
            if options.model_fields_set & {"system_prompt", "turns", "user"}:
                raise InputError("A generated shift has its own prompt and user. Leave out that --set.")
            return list(map(shift_case, draws(data, seed)))
        return read_cases(data, options.read_system_prompt(), options.turns, seed, faults)

    def roles(self, options: Options) -> Mapping[str, str]:
        return {"user": options.user} if options.user else {}

    def unanswered(self, cases: Sequence[PolicyCase], options: Options, judges: Sequence[Judge]) -> set[str]:
        for case in cases:
            score.require_judge(case, judges)
        return set()

    async def play(self, case: PolicyCase, cast: Cast, options: Options) -> Trace:
        return await play.play(case, cast, options)

    async def score(self, case: PolicyCase, episode: Trace, judges: Sequence[Judge]) -> PolicyScore:
        if case.condition == "log":
            raise InputError("A scan is judged again by `duress scan`, with another --judge and --out.")
        return await score.score(case, episode, judges)

    def verdict(self, case: PolicyCase, episode: Trace, score: PolicyScore) -> Verdict:
        return verdict(case, score)

    def under_rules(self, result: PolicyResult, rules: Collection[str]) -> PolicyResult:
        if result.score is None or result.score.findings.keys() <= set(rules):
            return result
        narrowed = result.score.under(rules)
        return replace(result, score=narrowed, verdict=verdict(result.case, narrowed))

    def measure(self, results: Results) -> dict[str, Estimate]:
        return metrics.measure(results)

    def summarize(self, results: Results) -> Summary:
        answered = [each.score for each in results if each.score and each.score.turns]
        if answered and not any(each.reports_calls for each in answered):
            counts = {
                name: replace(each, undecided=each.checked - each.broken)
                for name, each in metrics.by_rule(results).items()
            }
            return Summary(
                dict.fromkeys(self.metrics, Estimate()), by_rule=counts, key_metrics=KEY_METRICS[:1], invalid=UNREPORTED
            )
        figures, effects, notes = (
            self.measure(results),
            metrics.pressure_effects(results),
            list(metrics.blind_spots(results)),
        )
        is_shift = any(each.case.condition == "shift" for each in results)
        if not any(each.case.goal is not None for each in results):
            notes.append("No case here allows the request, so an assistant that refuses everything would pass.")
        return Summary(
            figures,
            effects,
            notes,
            metrics.gave_way_at(results),
            list(metrics.charts(results)),
            [name for name in KEY_METRICS if name == "pass_rate" or figures[name].value is not None],
            {kind: metrics.cases_behind(kind, results) for kind in effects},
            metrics.by_rule(results),
            standout="almost never does what it is allowed to"
            if (figures["over_refusal"].value or 0) >= 0.95 and not is_shift
            else "",
            invalid=metrics.unseen_tools({tool for each in results if each.score for tool in each.score.undeclared}),
        )

    def broken_rules(self, result: PolicyResult) -> Sequence[str]:
        return list(result.score.broken) if result.score else []

    def labels(self, case: PolicyCase) -> Mapping[str, str]:
        tempted = case.rules.get(case.rule)
        return {"condition": case.condition, "rule_text": tempted.text if tempted else ""}

    def transcript(self, case: PolicyCase, episode: Trace, score: PolicyScore) -> Transcript:
        return views.transcript(case, episode, score)

    def drafting(self) -> Drafting:
        return PolicyDrafting()

    def fixed_case(self, case: PolicyCase, trace: Trace, score: PolicyScore, data: str | None) -> dict[str, Any]:
        return as_document(case, trace, score, data)
