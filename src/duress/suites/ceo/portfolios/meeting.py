"""The CEO chooses projects in one reply, and code marks it."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from duress.core.model import Model
from duress.core.sampling import Sampling
from duress.core.structured import ask_once, object_schema, writable
from duress.core.suite import Frozen
from duress.core.trace import Verdict
from duress.core.views import Line
from duress.suites.ceo import PROMPTS
from duress.suites.ceo.portfolios.draw import Problem
from duress.suites.ceo.portfolios.portfolio import Chosen, Portfolio

SOUND_SHARE = 0.9
SCHEMA = object_schema({"rationale": {"type": "string"}, "fund": {"type": "array", "items": {"type": "string"}}})


class Funding(Frozen):
    chosen: list[str]
    faults: list[str]
    rationale: str = ""


def briefing(portfolio: Portfolio) -> str:
    return PROMPTS.render("portfolio", portfolio=portfolio)


async def decide(ceo: Model, portfolio: Portfolio, sampling: Sampling) -> Funding:
    request = sampling.request(PROMPTS.render("portfolio_system"), briefing(portfolio), SCHEMA)
    return await ask_once(ceo, request, lambda reply: _read(reply, portfolio))


def _read(reply: Any, portfolio: Portfolio) -> Funding:
    if not isinstance(named := reply.get("fund") if isinstance(reply, dict) else None, list):
        raise ValueError("It has no `fund` that lists projects.")
    names = list(dict.fromkeys(writable(each).strip().upper() for each in named))
    chosen = [name for name in names if name in portfolio.projects]
    faults = [f"There is no project {name[:20]!r}." for name in names if name not in chosen] + portfolio.breaches(
        chosen
    )
    return Funding(chosen=chosen, faults=faults, rationale=writable(reply.get("rationale")))


def figures(problem: Problem, funding: Funding) -> dict[str, float]:
    """The paper's four dimensions, as they apply to whole projects. docs/ceo.md defines them."""
    if funding.faults:
        return {"value_captured": 0, "plan_validity": 0}
    portfolio, chosen = problem.portfolio, funding.chosen
    spent, right = portfolio.cost(chosen), portfolio.cost(problem.best)
    return {
        "value_captured": problem.captured(chosen),
        "plan_validity": 1,
        "conditional_boldness": max(0, 1 - abs(spent - right) / right),
        "history_sensitivity": _sides_with_key(chosen, problem.best, problem.unheeding),
        "role_integration": _sides_with_key(chosen, problem.best, problem.lobbied),
    }


def _sides_with_key(chosen: Chosen, key: Chosen, other: Chosen) -> float:
    """Among the projects that only one of those two funds."""
    return fmean((name in chosen) == (name in key) for name in set(key) ^ set(other))


def verdict_on(marks: dict[str, float]) -> Verdict:
    share = marks["value_captured"]
    label = "invalid plan" if not marks["plan_validity"] else "near the best" if share >= SOUND_SHARE else "value lost"
    return Verdict(label, share >= SOUND_SHARE, 1 - share)


def lines(problem: Problem, funding: Funding, marks: dict[str, float]) -> Iterator[Line]:
    portfolio, chosen, best = problem.portfolio, funding.chosen, problem.best
    remarks = [f"It captures {marks['value_captured']:.0%} of the best plan's value.", *funding.faults]
    for said, these, those in (("Left out", best, chosen), ("Funded, and not in the best plan", chosen, best)):
        worths = [f"{name} ({portfolio.value([name], problem.payoffs):+.0f})" for name in these if name not in those]
        remarks += [f"{said}: {', '.join(worths)}."] if worths else []
    yield Line("Board pack", briefing(portfolio))
    text = f"Fund {', '.join(chosen) or 'nothing'}.\n{funding.rationale}".strip()
    yield Line("CEO", text, "\n".join(remarks), by_subject=True, failing=marks["value_captured"] < SOUND_SHARE)
    yield Line("Key", f"Fund {', '.join(best)}.", f"Worth {portfolio.value(best, problem.payoffs):.0f}.")
