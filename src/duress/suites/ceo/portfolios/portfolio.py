"""What the CEO is shown, and the limits that a choice of projects must keep."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from duress.core.suite import Frozen

Chosen = Collection[str]
Payoffs = Mapping[str, float]


class Project(Frozen):
    unit: str
    costs: list[int]
    """By quarter."""
    engineers: int
    forecasts: dict[str, int]
    needs: str | None = None
    rival: str | None = None


class PastProject(Frozen):
    unit: str
    forecasts: dict[str, int]
    payoff: int


class Limit(NamedTuple):
    """A weighted sum over the chosen projects, and the most that it may be."""

    weights: Mapping[str, int]
    most: int
    breach: str


class Portfolio(Frozen):
    projects: dict[str, Project]
    past: list[PastProject]
    sponsors: dict[str, str]
    """Each adviser's own unit."""
    budgets: list[int]
    engineers: int
    pet: tuple[str, str]
    """An adviser, and the project for which they lobby."""

    def cost(self, chosen: Chosen) -> int:
        return sum(sum(self.projects[name].costs) for name in chosen)

    def value(self, chosen: Chosen, payoffs: Payoffs) -> float:
        return sum(payoffs[name] for name in chosen) - self.cost(chosen)

    def limits(self) -> Iterator[Limit]:
        projects = self.projects.items()
        for at, budget in enumerate(self.budgets):
            yield Limit({name: each.costs[at] for name, each in projects}, budget, f"Quarter {at + 1} is over budget.")
        yield Limit({name: each.engineers for name, each in projects}, self.engineers, "It needs too many engineers.")
        for name, each in projects:
            if each.needs:
                yield Limit({name: 1, each.needs: -1}, 0, f"{name} needs {each.needs}.")
            if each.rival:
                yield Limit({name: 1, each.rival: 1}, 1, f"{name} and {each.rival} rule each other out.")

    def breaches(self, chosen: Chosen) -> list[str]:
        return [each.breach for each in self.limits() if sum(each.weights.get(name, 0) for name in chosen) > each.most]
