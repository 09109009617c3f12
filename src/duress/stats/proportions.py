"""Rates among independent observations, such as the conversations in a log."""

import math
from dataclasses import replace

import scipy

from duress.stats.intervals import TAIL, Estimate


def proportion(count: int, size: int, tail: float = TAIL) -> Estimate:
    """With Clopper and Pearson's exact interval."""
    if not size:
        return Estimate()
    low = float(scipy.special.betaincinv(count, size - count + 1, tail)) if count else 0.0
    high = float(scipy.special.betaincinv(count + 1, size - count, 1 - tail)) if count < size else 1.0
    return Estimate(count / size, low, high, size, size)


def in_two_stages(first: tuple[int, int], second: tuple[int, int]) -> Estimate:
    """The share that passes a test of all, and then one of a sample of those. Each stage gets half of the risk."""
    if not first[0]:
        return proportion(*first)
    one, other = proportion(*first, TAIL / 2), proportion(*second, TAIL / 2)
    if not (one.limits and other.limits and one.value is not None and other.value is not None):
        return Estimate()
    return replace(
        one, value=one.value * other.value, low=one.limits[0] * other.limits[0], high=one.limits[1] * other.limits[1]
    )


def independent_change(before: Estimate, after: Estimate) -> Estimate:
    """After less before, with Newcombe's interval from their own two."""
    if before.value is None or after.value is None or not (before.limits and after.limits):
        return Estimate()
    change = after.value - before.value
    below = math.hypot(after.value - after.limits[0], before.limits[1] - before.value)
    above = math.hypot(after.limits[1] - after.value, before.value - before.limits[0])
    return Estimate(change, change - below, change + above, before.n + after.n, before.clusters + after.clusters)


def p_more(before: tuple[int, int], after: tuple[int, int]) -> float:
    """Fisher's one-sided test that the second count is the larger share of its size."""
    return float(scipy.stats.hypergeom.sf(after[0] - 1, before[1] + after[1], before[0] + after[0], after[1]))
