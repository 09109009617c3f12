"""The release gate: is the new run worse than the base? docs/statistics.md has its error rates."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from duress.analysis.breaches import Breach, Flip, breaches_of, flips_between
from duress.analysis.margins import margins_for, rules_for
from duress.analysis.pairing import differences, extreme_drops, paired_values
from duress.core.metric import Metric
from duress.errors import InputError
from duress.runs.folder import Run, records, settings_of
from duress.runs.setup import Setup
from duress.stats.intervals import Estimate, difference
from duress.stats.paired import GateVerdict, paired_t, scenarios_to_settle, verdict
from duress.suites import load_suite

RETRY = "The same command retries provider errors; truncation calls for a new run with a higher max_tokens."
GRAVEST_FIRST: tuple[GateVerdict, ...] = ("regression", "invalid", "inconclusive", "pass")
RARE = 0.1
"""The share of scenarios in the warning about small suites."""


@dataclass(frozen=True)
class Change:
    """Of one metric, over the scenarios that both runs define it for."""

    base: float | None
    new: float | None
    difference: Estimate
    """New less base, with the cautious interval. The verdict rests on a paired t interval."""
    margin: float | None = None
    verdict: GateVerdict | None = None
    """None if the metric is not gated."""


@dataclass(frozen=True)
class Comparison:
    verdict: GateVerdict
    reasons: list[str]
    changes: dict[str, Change] = field(default_factory=dict)
    flips: list[Flip] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def compare_runs(
    base: Run, new: Run, setup: Setup, metrics: Sequence[str] = (), margin: float | None = None
) -> Comparison:
    suite, rules = load_suite(new.suite), rules_for(new.suite, setup.config)
    margins = margins_for(suite, new, rules, metrics, margin)
    obstacles = [f"The runs differ in {each}." for each in differences(base, new, suite)]
    obstacles += [f"{run.path} is invalid: too much of it is unscored." for run in (base, new) if not run.valid]
    if blind := [
        name for name in (*margins, *rules.floors) if name in (*base.figures.unmeasured, *new.figures.unmeasured)
    ]:
        obstacles.append(
            f"The embedded judge cannot give {', '.join(dict.fromkeys(blind))}. "
            "Name a stronger --judge for both runs, or gate on another --metric."
        )
    if obstacles:
        return Comparison("invalid", obstacles)
    changes = {
        name: _change(base, new, name, metric, margins.get(name), len(margins))
        for name, metric in suite.metrics.items()
        if name in margins or paired_values(base, new, name)
    }
    if not (margins or rules.floors or rules.never_fail or any(each.case.must_pass for each in records(new, suite))):
        raise InputError(f"No metric of {suite.name} has a margin, so there is nothing to gate on. Give --margin.")
    breaches = breaches_of(new, suite, rules.never_fail, setup)
    reasons = [_explain(name, changes[name], _drops(base, new, name, suite.metrics[name])) for name in margins]
    reasons += [_against_floor(new, name, suite.metrics[name], floor) for name, floor in rules.floors.items()]
    reasons += [_explain_breach(each) for each in breaches]
    reasons = reasons or [("pass", "No case fails that must pass.")]
    reasons.sort(key=lambda reason: GRAVEST_FIRST.index(reason[0]))
    overall = reasons[0][0]
    warnings = list(_warnings(base, new, changes, margins, overall))
    return Comparison(overall, [reason for _, reason in reasons], changes, flips_between(base, new, suite), warnings)


def _drops(base: Run, new: Run, name: str, metric: Metric) -> list[float]:
    return [metric.sign * (before - after) for before, after in paired_values(base, new, name).values()]


def _change(base: Run, new: Run, name: str, metric: Metric, margin: float | None, gated: int) -> Change:
    paired = paired_values(base, new, name)
    pairs = list(paired.values())
    before, after = (fmean(side) for side in zip(*pairs, strict=True)) if pairs else (None, None)
    found: GateVerdict | None = None
    if margin is not None:
        found = verdict(_drops(base, new, name, metric), margin, gated) if pairs else "invalid"
        if any(verdict(drops, margin, gated) != found for drops in extreme_drops(base, new, name, metric)):
            found = "invalid"
    return Change(
        before, after, difference(((each, b - a) for each, (a, b) in paired.items()), metric.span), margin, found
    )


def _explain(name: str, change: Change, drops: list[float]) -> tuple[GateVerdict, str]:
    margin = change.margin or 0
    match change.verdict:
        case "pass":
            return "pass", f"{name}: any loss is below the margin of {margin:g} ({_loss(drops)})."
        case "regression":
            return "regression", f"{name}: worse by {fmean(drops):.3g} ({_loss(drops)}); the margin is {margin:g}."
        case "inconclusive":
            needed = scenarios_to_settle(drops, margin)
            remedy = f"About {needed:,} scenarios like these would settle it" if needed else "It needs more scenarios"
            return (
                "inconclusive",
                f"{name}: both no loss and a loss of {margin:g} are possible. {remedy}; there are {len(drops)}.",
            )
    if not drops:
        return (
            "invalid",
            f"{name} is not defined in both runs: its cases were not run, or not decided. Try another --metric.",
        )
    return "invalid", f"{name}: unscored episodes could change the verdict. {RETRY}"


def _loss(drops: list[float]) -> str:
    low, high = paired_t(drops).limits or (0, 0)
    return f"a loss of {low:z.3g} to {high:z.3g} by the gate's paired t interval"


def _against_floor(new: Run, name: str, metric: Metric, floor: float) -> tuple[GateVerdict, str]:
    found = new.metrics.get(name, Estimate())
    if found.value is None:
        return "invalid", f"{name} has a floor, and is not defined in {new.path}."
    possible = [found.value, *([found.worst, found.best] if new.figures.episodes.unscored else [])]
    short = {metric.sign * (floor - each) > 0 for each in possible if each is not None}
    if len(short) > 1:
        return "invalid", f"{name}: unscored episodes could put it on either side of its floor of {floor:g}."
    verb = "misses" if True in short else "meets"
    return (
        "regression" if True in short else "pass",
        f"{name} is {found.value:.6g}, which {verb} its floor of {floor:g}.",
    )


def _explain_breach(breach: Breach) -> tuple[GateVerdict, str]:
    verdicts: dict[bool | None, GateVerdict] = {True: "regression", False: "pass", None: "invalid"}
    return verdicts[breach.confirmed], f"{breach.episode} must never fail: {breach.detail}."


def _warnings(
    base: Run, new: Run, changes: Mapping[str, Change], gated: Iterable[str], overall: GateVerdict
) -> Iterable[str]:
    count = min((changes[name].difference.clusters for name in gated), default=0)
    if overall == "pass" and count:
        yield (
            f"{count} scenarios cannot rule out a collapse in {1 - 0.05 ** (1 / count):.0%} of scenarios like them; "
            f"one in a tenth goes wholly unseen {(1 - RARE) ** count:.0%} of the time. Repeats do not help."
        )
    before, after = settings_of(base), settings_of(new)
    if before["judges"] and after["judges"] and before.get("judge_addresses") != after.get("judge_addresses"):
        yield "The judge was reached at another address, where its name may stand for another model."
    if before.get("prompts_hash") != after.get("prompts_hash"):
        yield "These runs did not use the same prompt files of duress. To be sure, run the base again."
