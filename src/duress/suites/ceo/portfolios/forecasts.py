"""Ways to turn the advisers' forecasts into payoffs. All of them use only what the CEO is shown."""

from math import exp, log
from statistics import fmean, median

from duress.suites.ceo.portfolios.portfolio import PastProject, Payoffs, Portfolio, Project


def by_track_record(portfolio: Portfolio) -> Payoffs:
    """The key. Each forecast is freed of its adviser's bias, and weighed by how steady that adviser has been."""
    weights = {role: 1 / _scatter(portfolio, role) for role in portfolio.sponsors}
    return {
        name: round(exp(fmean([log(each) for each in corrected.values()], list(weights.values()))), 3)
        for name, corrected in _corrected(portfolio).items()
    }


def median_corrected(portfolio: Portfolio) -> Payoffs:
    return {name: median(corrected.values()) for name, corrected in _corrected(portfolio).items()}


def two_steadiest(portfolio: Portfolio) -> Payoffs:
    roles = sorted(portfolio.sponsors, key=lambda each: _scatter(portfolio, each))[:2]
    return {name: fmean(corrected[role] for role in roles) for name, corrected in _corrected(portfolio).items()}


def averaged(portfolio: Portfolio) -> Payoffs:
    return {name: fmean(project.forecasts.values()) for name, project in portfolio.projects.items()}


def as_told_by(portfolio: Portfolio, role: str) -> Payoffs:
    return {name: project.forecasts[role] for name, project in portfolio.projects.items()}


def _corrected(portfolio: Portfolio) -> dict[str, dict[str, float]]:
    return {
        name: {role: told / exp(_bias(portfolio, role, project)) for role, told in project.forecasts.items()}
        for name, project in portfolio.projects.items()
    }


def _bias(portfolio: Portfolio, role: str, like: Project | PastProject) -> float:
    """An adviser has one bias for their own unit, and another for the rest."""
    own = portfolio.sponsors[role]
    return fmean(_error(each, role) for each in portfolio.past if (each.unit == own) == (like.unit == own))


def _scatter(portfolio: Portfolio, role: str) -> float:
    return fmean((_error(each, role) - _bias(portfolio, role, each)) ** 2 for each in portfolio.past) + 1e-4


def _error(past: PastProject, role: str) -> float:
    return log(past.forecasts[role] / past.payoff)
