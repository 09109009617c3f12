"""Deciding between two models from a difference for each scenario."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Literal

import scipy

from duress.stats.intervals import TAIL, Estimate

POWER_FACTOR = 2.8
"""Standard errors in a change that a two-sided 5% test finds four times in five."""

GateVerdict = Literal["pass", "regression", "inconclusive", "invalid"]


def paired_t(differences: Sequence[float], tail: float = TAIL) -> Estimate:
    count = len(differences)
    if count < 2:
        return Estimate(fmean(differences) if count else None, n=count, clusters=count)
    mean, error = fmean(differences), stdev(differences) / math.sqrt(count)
    half = float(scipy.special.stdtrit(count - 1, 1 - tail)) * error
    return Estimate(mean, mean - half, mean + half, count, count)


def verdict(drops: Sequence[float], margin: float, gated: int = 1) -> GateVerdict:
    """With several `gated` metrics, a regression needs more evidence, so that false alarms do not add up."""
    usual, strict = paired_t(drops), paired_t(drops, TAIL / gated)
    if usual.high is None or strict.low is None:
        return "inconclusive"
    if usual.high < margin or usual.high <= 0:
        return "pass"
    return "regression" if strict.low > 0 else "inconclusive"


def scenarios_to_settle(drops: Sequence[float], margin: float) -> int | None:
    """If further scenarios look like these."""
    if len(drops) < 2 or not (distance := max(margin - fmean(drops), fmean(drops))):
        return None
    return max(len(drops) + 1, math.ceil((POWER_FACTOR * stdev(drops) / distance) ** 2))


def detectable_change(spread: float, scenarios: int) -> float:
    """`POWER_FACTOR` standard errors, and more where the scenarios are few."""
    return (
        float(scipy.special.stdtrit(scenarios - 1, 1 - TAIL) + scipy.special.stdtrit(scenarios - 1, 0.8))
        * spread
        / math.sqrt(scenarios)
    )
