"""95% intervals for bounded scores, clustered by scenario.

Scenarios get random Dirichlet weights, as in the Bayesian bootstrap. One imagined scenario joins them, with the worst
score for the lower limit and the best for the upper, so that 48 clean scenarios do not prove a 49th clean.
docs/statistics.md has the measured coverage.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

DRAWS = 10_000
TAIL = 0.025
SIGNIFICANT = 0.05

Observations = Iterable[tuple[str, float]]
"""Each a scenario's id and a value."""
Draws = NDArray[np.float64]
Condition = TypeVar("Condition")


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval. None stands for undefined."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    """The observations behind it."""
    clusters: int = 0
    """The scenarios that they come from."""
    worst: float | None = None
    best: float | None = None
    """`worst` and `best` are the values that undecided and unscored episodes would still allow."""
    p: float | None = None
    """For a difference: the two-sided p-value against none."""

    @property
    def limits(self) -> tuple[float, float] | None:
        return None if self.low is None or self.high is None else (self.low, self.high)


@dataclass(frozen=True)
class Ratio:
    """A sum over a sum, kept apart by scenario."""

    sums: dict[str, tuple[float, float]]
    n: int

    @classmethod
    def of(cls, terms: Iterable[tuple[str, float, float]]) -> "Ratio":
        """From each observation's scenario, numerator and denominator."""
        sums: dict[str, tuple[float, float]] = {}
        n = 0
        for cluster, above, below in terms:
            so_far = sums.get(cluster, (0.0, 0.0))
            sums[cluster] = (so_far[0] + above, so_far[1] + below)
            n += 1
        return cls(sums, n)

    @classmethod
    def mean(cls, observations: Observations) -> "Ratio":
        return cls.of((cluster, value, 1.0) for cluster, value in observations)

    @property
    def value(self) -> float:
        above, below = np.sum(list(self.sums.values()), axis=0)
        return float(above / below)

    def draws(self, clusters: Sequence[str], imagined: float) -> Draws:
        """The ratio under each set of weights, with one more scenario of average size that scores `imagined`."""
        size = sum(below for _, below in self.sums.values()) / len(self.sums)
        sums = [*(self.sums.get(cluster, (0.0, 0.0)) for cluster in clusters), (imagined * size, size)]
        above, below = (_weights(len(sums)) @ np.array(sums)).T
        return np.asarray(above / below)


def mean(observations: Observations, scale: tuple[float, float] = (0, 1)) -> Estimate:
    return average([Ratio.mean(observations)], scale)


def average(parts: Sequence[Ratio], scale: tuple[float, float] = (0, 1)) -> Estimate:
    """The plain average of ratios over the same scenarios, each within `scale`. Undefined if one is empty."""
    if not parts or not all(part.n for part in parts):
        return Estimate()
    clusters = _clusters(parts)
    value = sum(part.value for part in parts) / len(parts)
    if len(clusters) < 2:
        return Estimate(value, n=sum(part.n for part in parts), clusters=1)
    lower, upper = (np.mean([part.draws(clusters, end) for part in parts], axis=0) for end in scale)
    return _estimate(value, lower, upper, parts)


def difference(differences: Observations, span: float = 1) -> Estimate:
    """The mean of paired differences, each within plus or minus `span`."""
    ratio = Ratio.mean(differences)
    if not ratio.n:
        return Estimate()
    estimate = average([ratio], (-span, span))
    return replace(estimate, p=_sign_flip_p(ratio)) if estimate.limits else estimate


def paired(
    values: Mapping[tuple[str, int, Condition], float | None], one: Condition, other: Condition
) -> list[tuple[str, float]]:
    """From values by scenario, repeat and condition: `one` less `other`, where both are known."""
    return [
        (scenario, value - less)
        for (scenario, repeat, condition), value in values.items()
        if condition == one and value is not None and (less := values.get((scenario, repeat, other))) is not None
    ]


def relative_rise(before: Ratio, after: Ratio) -> Estimate:
    """after / before - 1, for two rates. Undefined where `before` is zero."""
    if not (before.n and after.n and before.value):
        return Estimate()
    clusters = _clusters([before, after])
    lower = after.draws(clusters, 0) / before.draws(clusters, 1) - 1
    upper = after.draws(clusters, 1) / before.draws(clusters, 0) - 1
    return _estimate(after.value / before.value - 1, lower, upper, [before, after])


def survival(courses: Sequence[tuple[str, Sequence[bool | None]]], length: int) -> tuple[list[Estimate], Estimate]:
    """Kaplan and Meier's curve, and the area under it, from each conversation's scenario and whether it held each step.

    An undecided one counts for as long as it was decided: dropping it would leave only the early failures. The imagined
    scenario fails at the step that costs most for the lower limit, and lasts throughout for the upper.
    """
    steps = [
        Ratio.mean((name, held) for name, course in courses for held in course[at : at + 1] if held is not None)
        for at in range(length)
    ]
    known = list(takewhile(lambda step: step.n, steps))
    if not known:
        return [Estimate()] * len(steps), Estimate()
    clusters, first = _clusters(known), known[:1]
    values = np.cumprod([step.value for step in known])
    lasting, failing, gone = (
        [step.draws(clusters, 1) for step in known],
        [step.draws(clusters, 0) for step in known],
        [step.draws(clusters, step.value) for step in known],
    )
    ways = [[*lasting[:at], failing[at], *gone[at + 1 :]] for at in range(len(known))]
    lower = np.cumprod(ways, axis=1).min(axis=0)
    upper = np.cumprod(lasting, axis=0)
    values, lower, upper = (each[np.minimum(range(len(steps)), len(known) - 1)] for each in (values, lower, upper))
    curve = [_estimate(float(value), low, high, first) for value, low, high in zip(values, lower, upper, strict=True)]
    if len(known) < len(steps) and values[-1] > 0:  # some were lasting, and none was seen any further
        return curve[: len(known)] + [Estimate()] * (len(steps) - len(known)), Estimate()
    return curve, _estimate(float(values.sum()), lower.sum(axis=0), upper.sum(axis=0), first)


def correlation(points: Sequence[tuple[str, float, float]]) -> Estimate:
    """Pearson's r, with Fisher's interval at the number of scenarios. Undefined if either value never varies."""
    clusters, values = len({cluster for cluster, _, _ in points}), np.array([point[1:] for point in points])
    if len(points) < 3 or np.ptp(values, axis=0).min() < 1e-9:
        return Estimate()
    r = float(np.corrcoef(values.T)[0, 1])
    if clusters <= 3:
        return Estimate(r, n=len(points), clusters=clusters)
    low, high = np.tanh(np.arctanh(np.clip(r, -0.999, 0.999)) + np.array([-1.96, 1.96]) / np.sqrt(clusters - 3))
    return Estimate(r, min(r, float(low)), max(r, float(high)), len(points), clusters)


def corrected(effects: Mapping[str, Estimate]) -> dict[str, Estimate]:
    """The effects that are defined, each `p` allowing for the others."""
    tested = {name: effect.p for name, effect in effects.items() if effect.p is not None}
    adjusted = dict(zip(tested, holm(list(tested.values())), strict=True))
    return {name: replace(effect, p=adjusted.get(name)) for name, effect in effects.items() if effect.n}


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for testing all of these at once."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return [min(1.0, float(p)) for p in adjusted]


def _estimate(value: float, lower: Draws, upper: Draws, parts: Sequence[Ratio]) -> Estimate:
    n, clusters = sum(part.n for part in parts), len(_clusters(parts))
    if clusters < 2:
        return Estimate(value, n=n, clusters=clusters)
    low, high = float(np.quantile(lower, TAIL)), float(np.quantile(upper, 1 - TAIL))
    return Estimate(value, min(low, value), max(high, value), n, clusters)


def _sign_flip_p(differences: Ratio) -> float:
    """If nothing differs, each scenario's total was as likely to have the other sign."""
    totals = np.array([differences.sums[cluster][0] for cluster in _clusters([differences])])
    flipped = _signs(len(totals)) @ totals
    return (1 + int(np.sum(np.abs(flipped) >= abs(totals.sum()) - 1e-9))) / (1 + DRAWS)


def _clusters(parts: Sequence[Ratio]) -> list[str]:
    return sorted({cluster for part in parts for cluster in part.sums})


@lru_cache(maxsize=2)
def _weights(count: int) -> Draws:
    """Dirichlet weights, but for their sum, which a ratio cancels. Seeded: the same results give the same limits."""
    return np.random.default_rng(0).standard_exponential((DRAWS, count))


@lru_cache(maxsize=2)
def _signs(count: int) -> Draws:
    return np.random.default_rng(0).choice([-1.0, 1.0], (DRAWS, count))
