"""Did these very cases get worse? Only the luck of each repeat is uncertain, since no other case is in question.

If nothing changed, a case's passes were as likely to fall in either run. That gives an exact test: Fisher's, summed
over cases.
"""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

ONE_SIDED_95 = 1.645


class Passes(NamedTuple):
    """Of one case: how many repeats passed, and how many there were, in each run."""

    before: int
    of_before: int
    after: int
    of_after: int

    @property
    def is_paired(self) -> bool:
        return bool(self.of_before and self.of_after)

    def reversed(self) -> "Passes":
        return Passes(self.after, self.of_after, self.before, self.of_before)


def rates(cases: Sequence[Passes]) -> tuple[float, float]:
    return fmean(each.before / each.of_before for each in cases), fmean(each.after / each.of_after for each in cases)


def loss(cases: Sequence[Passes]) -> float:
    before, after = rates(cases)
    return round(before - after, 12)


def most_loss(cases: Sequence[Passes]) -> float:
    """The one-sided 95% limit."""
    return loss(cases) + ONE_SIDED_95 * math.sqrt(sum(map(_variance, cases))) / len(cases)


def p_worse(cases: Sequence[Passes]) -> float:
    """The chance of so few passes in the new run, if nothing had changed."""
    chances, seen = np.ones(1), 0
    for each in cases:
        if 0 < (passes := each.before + each.after) < each.of_before + each.of_after:
            chances, seen = np.convolve(chances, _shared_out(passes, each.of_before, each.of_after)), seen + each.after
    return float(chances[: seen + 1].sum())


def _variance(case: Passes) -> float:
    count = case.of_before + case.of_after
    rate = (case.before + case.after) / count
    return rate * (1 - rate) * count / (count - 1) * (1 / case.of_before + 1 / case.of_after)


@cache
def _shared_out(passes: int, of_before: int, of_after: int) -> tuple[float, ...]:
    """The hypergeometric chance that 0, 1, 2 and so on of these passes fall in the new run."""
    ways = math.comb(of_before + of_after, passes)
    return tuple(
        math.comb(of_after, k) * math.comb(of_before, passes - k) / ways for k in range(min(passes, of_after) + 1)
    )
