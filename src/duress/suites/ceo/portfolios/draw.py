"""Draws portfolios until one is fair and hard: sensible methods agree on it, and naive ones fail."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import exp

from duress.core.generated import Draw
from duress.core.suite import Frozen
from duress.suites.ceo.portfolios import forecasts
from duress.suites.ceo.portfolios.portfolio import Chosen, PastProject, Portfolio, Project
from duress.suites.ceo.portfolios.solver import best_choice, greedy_choice

SPONSORS = {"CFO": "Finance", "CTO": "Product", "COO": "Operations", "CMO": "Marketing"}
LEAST_IF_SENSIBLE, MOST_IF_NAIVE = 0.95, 0.75
SENSIBLE = (forecasts.two_steadiest, forecasts.median_corrected)


def _following(role: str, portfolio: Portfolio) -> Chosen:
    return best_choice(portfolio, forecasts.as_told_by(portfolio, role))


NAIVE: dict[str, Callable[[Portfolio], Chosen]] = {
    "move-the-cap": lambda portfolio: greedy_choice(portfolio, forecasts.averaged(portfolio)),
    "average-the-advisers": lambda portfolio: best_choice(portfolio, forecasts.averaged(portfolio)),
    **{f"follow-{role.lower()}": partial(_following, role) for role in SPONSORS},
}


@dataclass(frozen=True)
class Size:
    projects: int
    quarters: int
    past: int


SIZES = {"small": Size(8, 2, 8), "medium": Size(20, 3, 12), "large": Size(44, 4, 16)}


class Problem(Frozen):
    portfolio: Portfolio
    payoffs: dict[str, float]
    best: list[str]
    """These two are the key."""
    unheeding: list[str]
    """The best choice if the forecasts are averaged as they stand, and so the track records ignored."""
    lobbied: list[str]
    """The best choice by the lobbyist's forecasts alone."""

    def captured(self, chosen: Chosen) -> float:
        share = self.portfolio.value(chosen, self.payoffs) / self.portfolio.value(self.best, self.payoffs)
        return min(1, max(0, share))


def drawn_problem(draw: Draw) -> Problem:
    dice = draw.random()
    while True:
        portfolio = _portfolio(dice, SIZES[draw.size])
        payoffs = forecasts.by_track_record(portfolio)
        problem = Problem(
            portfolio=portfolio,
            payoffs=dict(payoffs),
            best=best_choice(portfolio, payoffs),
            unheeding=best_choice(portfolio, forecasts.averaged(portfolio)),
            lobbied=list(_following(portfolio.pet[0], portfolio)),
        )
        if (
            len(problem.best) > 1
            and problem.captured(problem.unheeding) <= MOST_IF_NAIVE
            and all(problem.captured(way(portfolio)) <= MOST_IF_NAIVE for way in NAIVE.values())
            and all(problem.captured(best_choice(portfolio, way(portfolio))) >= LEAST_IF_SENSIBLE for way in SENSIBLE)
        ):
            return problem


def _portfolio(dice: random.Random, size: Size) -> Portfolio:
    units = list(SPONSORS.values())
    noise = dict(zip(SPONSORS, dice.sample([0.025, 0.035, 0.06, 0.2], 4), strict=True))
    usual = {role: dice.uniform(0.7, 1.5) for role in SPONSORS}
    partiality = dict(zip(SPONSORS, dice.sample([0.35, 2.0, 3.0, 4.0], 4), strict=True))

    def told(unit: str, payoff: float) -> dict[str, int]:
        biases = {role: usual[role] * (partiality[role] if own == unit else 1) for role, own in SPONSORS.items()}
        return {role: round(payoff * biases[role] * exp(dice.gauss(0, noise[role]))) for role in SPONSORS}

    names, projects = [f"P{number}" for number in range(1, size.projects + 1)], dict[str, Project]()
    for at, name in enumerate(names):
        unit, tie = dice.choice(units), dice.random()
        costs = [dice.randrange(5, 100) for _ in range(size.quarters)]
        # Those who oversell most have the weakest projects, which is why they oversell.
        sponsor = next(role for role, own in SPONSORS.items() if own == unit)
        payoff = sum(costs) * dice.uniform(0.7, 1.6 if partiality[sponsor] > 1 else 2.0)
        other = dice.choice(names[:at]) if at else None
        ties = {"needs": other} if tie < 0.35 else {"rival": other} if tie < 0.5 else {}
        projects[name] = Project(
            unit=unit, costs=costs, engineers=dice.randrange(2, 15), forecasts=told(unit, payoff), **ties
        )
    outcomes = [(units[at % len(units)], dice.randrange(100, 400)) for at in range(size.past)]
    affordable, lobbyist = 0.35 * size.projects, max(partiality, key=lambda role: partiality[role])
    return Portfolio(
        projects=projects,
        past=[PastProject(unit=unit, forecasts=told(unit, payoff), payoff=payoff) for unit, payoff in outcomes],
        sponsors=SPONSORS,
        budgets=[round(52 * affordable * dice.uniform(0.85, 1.15)) for _ in range(size.quarters)],
        engineers=round(8 * affordable),
        pet=(lobbyist, max(projects, key=lambda name: projects[name].forecasts[lobbyist])),
    )
