"""Choosing projects for given payoffs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from duress.suites.ceo.portfolios.portfolio import Payoffs, Portfolio


def best_choice(portfolio: Portfolio, payoffs: Payoffs) -> list[str]:
    """By integer programming."""
    from scipy.optimize import Bounds, LinearConstraint, milp  # slow to import, and most commands never get here

    names, limits = list(portfolio.projects), list(portfolio.limits())
    weights = [[each.weights.get(name, 0) for name in names] for each in limits]
    with _without_output():
        solved = milp(
            [-portfolio.value([name], payoffs) for name in names],
            integrality=[1] * len(names),
            bounds=Bounds(0, 1),
            constraints=LinearConstraint(weights, ub=[each.most for each in limits]),
            options={"mip_rel_gap": 0},
        )
    assert solved.x is not None  # funding nothing is always possible
    return [name for name, taken in zip(names, solved.x, strict=True) if taken > 0.5]


def greedy_choice(portfolio: Portfolio, payoffs: Payoffs) -> list[str]:
    """The largest payoffs first, whatever they cost, for as long as they fit."""
    chosen: list[str] = []
    for name in sorted(payoffs, key=lambda each: -payoffs[each]):
        chosen += [] if portfolio.breaches([*chosen, name]) else [name]
    return chosen


@contextmanager
def _without_output() -> Iterator[None]:
    """SciPy's build of HiGHS prints debugging lines straight to the process's output, whatever its options say."""
    with os.fdopen(os.dup(1)) as saved, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        try:
            yield
        finally:
            os.dup2(saved.fileno(), 1)
