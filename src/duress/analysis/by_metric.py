"""The gate's other tests: a metric's change, paired by scenario, and its floor."""

from collections.abc import Collection
from dataclasses import dataclass
from statistics import fmean

from duress.analysis.pairing import extreme_drops, paired_values
from duress.core.metric import Metric
from duress.runs.folder import Run
from duress.stats.intervals import Estimate, difference
from duress.stats.paired import GateVerdict, paired_t, scenarios_to_settle, verdict

RETRY = "Resuming a run retries provider errors; truncation calls for a new run with a higher max_tokens."
FOR_METRICS = 0.01
"""The chance of a false alarm over all the metrics that are gated by default."""
GRAVEST_FIRST: tuple[GateVerdict, ...] = ("regression", "invalid", "inconclusive", "pass")
Reason = tuple[GateVerdict, str]


@dataclass(frozen=True)
class Change:
    """Of one metric, over the scenarios that both runs define it for."""

    base: float | None
    new: float | None
    difference: Estimate
    """New less base, with the cautious interval over scenarios."""
    margin: float | None = None
    verdict: GateVerdict | None = None
    """None if the metric is not gated."""


def change_in(base: Run, new: Run, name: str, metric: Metric) -> Change:
    paired = paired_values(base, new, name)
    before, after = (fmean(side) for side in zip(*paired.values(), strict=True)) if paired else (None, None)
    return Change(before, after, difference(((each, b - a) for each, (a, b) in paired.items()), metric.span))


def when_named(
    base: Run, new: Run, name: str, metric: Metric, margin: float, gated: int, unscored: Collection[str]
) -> Reason:
    """A pass must rule out a loss of the margin. `unscored` are the scenarios with an unscored episode."""
    if not (drops := _drops(base, new, name, metric)):
        return "invalid", f"{name} is not defined in both runs: its cases were not run, or not decided."
    found, extremes = verdict(drops, margin, gated), extreme_drops(base, new, name, metric, unscored)
    if verdict(extremes[0], margin, gated) == "regression" != found:
        return "regression", f"{name}: worse by {fmean(extremes[0]):.3g}, with undecided turns counted as failed."
    if found != "inconclusive" and any(verdict(each, margin, gated) != found for each in extremes):
        return "invalid", f"{name}: undecided or unscored episodes could change the verdict. {RETRY}"
    if found == "inconclusive":
        needed = scenarios_to_settle(drops, margin)
        remedy = f"About {needed:,} scenarios like these would settle it" if needed else "It needs more scenarios"
        return found, f"{name}: both no loss and a loss of {margin:g} are possible. {remedy}; there are {len(drops)}."
    if found == "pass":
        return found, f"{name}: any loss is below the margin of {margin:g} ({_loss(drops)})."
    return found, f"{name}: worse by {fmean(drops):.3g} ({_loss(drops)}); the margin is {margin:g}."


def by_default(base: Run, new: Run, name: str, metric: Metric, margin: float, gated: int) -> Reason | None:
    """It backs up the pass rate, which cannot see a failure that gets worse. So it speaks only of a measured loss."""
    if not (drops := _drops(base, new, name, metric)) or fmean(drops) <= margin:
        return None
    least, said = paired_t(drops, FOR_METRICS / gated).low, f"{name}: worse by {fmean(drops):.3g}"
    if least is not None and least > 0:
        return "regression", f"{said} ({_loss(drops)}); the margin is {margin:g}."
    return (
        "inconclusive",
        f"{said}, over its margin of {margin:g}, but not clearly. More scenarios or --repeats may settle it.",
    )


def against_floor(run: Run, name: str, metric: Metric, floor: float, where: str = "") -> Reason:
    found = run.metrics.get(name, Estimate())
    possible = [each for each in (found.value, found.worst, found.best) if each is not None]
    if not possible:
        return "invalid", f"{name} has a floor, and is not defined in {run.path}."
    worst, best = sorted(possible)[:: metric.sign][0], sorted(possible)[:: metric.sign][-1]
    if metric.sign * (floor - worst) <= 0:
        return "pass", f"{name}{where} is {possible[0]:.4g}, which meets its floor of {floor:g}."
    if metric.sign * (floor - best) <= 0 and run.figures.episodes.unscored:
        return "invalid", f"{name}{where}: unscored episodes could put it on either side of its floor of {floor:g}."
    counting = "" if worst == found.value else " with undecided turns counted as failed"
    return "regression", f"{name}{where} is {worst:.4g}{counting}, which misses its floor of {floor:g}."


def _drops(base: Run, new: Run, name: str, metric: Metric) -> list[float]:
    return [metric.sign * (before - after) for before, after in paired_values(base, new, name).values()]


def _loss(drops: list[float]) -> str:
    low, high = paired_t(drops).limits or (0, 0)
    return f"a loss of {low:z.3g} to {high:z.3g} by a paired t interval"
