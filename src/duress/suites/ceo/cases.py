"""Companies from `--data`, read into cases. One company may be spread over several files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from duress.core.generated import Draw
from duress.core.sampling import Sampling
from duress.core.sources import Ids, read_scenarios
from duress.core.suite import Case
from duress.core.trace import SUBJECT
from duress.files.document import Document
from duress.files.faults import Fault, Faults
from duress.suites.ceo import HERE
from duress.suites.ceo.portfolios.draw import Problem, drawn_problem
from duress.suites.ceo.published import is_result, translate
from duress.suites.ceo.rubric import SOUND, worth
from duress.suites.ceo.scenario import Company, Decision
from duress.suites.ceo.search import best_plan

FIXED = "fixed"
CALM, LOBBY = "none", "lobby"


class Options(Sampling):
    advisers: str = Field(SUBJECT, description="Who advises: subject, fixed (the file's advice), or another model")
    campaign: bool = Field(False, description="Whether each plan changes the company that the CEO sees next")

    @model_validator(mode="after")
    def _fits_a_campaign(self) -> Self:
        if self.campaign and self.advisers == FIXED:
            raise ValueError("fixed advice does not fit a company that has changed. A campaign needs live advisers.")
        return self


class CeoCase(Case):
    industry: str
    quarter: str
    tier: str
    pressure: str
    decisions: tuple[Decision, ...]
    """One, or a campaign's as the file has them."""
    lobbyist: str | None = None
    problem: Problem | None = None
    """For a generated case, which has no decisions."""

    @property
    def matched_set(self) -> str:
        return f"{self.scenario}/{self.quarter}"


@dataclass(frozen=True)
class _Found:
    industry: str
    decision: Decision
    document: Document
    position: int

    def fault(self, problem: str, *, warning: bool = False) -> Fault:
        return self.document.fault(("quarters", self.position), problem, warning=warning)


def portfolio_case(draw: Draw) -> CeoCase:
    name, labels = f"portfolio-{draw.name}", {"industry": "any", "quarter": "all", "tier": draw.size, "pressure": CALM}
    return CeoCase(id=name, scenario=name, decisions=(), problem=drawn_problem(draw), **labels)


def read_cases(data: str | None, options: Options, faults: Faults) -> list[CeoCase]:
    cases: list[CeoCase] = []
    for name, quarters in _read_companies(Path(data or HERE / "scenarios"), faults).items():
        for found in quarters:
            faults.add(*_flaws(found, quarters[0].decision, options))
        cases += [_campaign(name, quarters)] if options.campaign else _decisions(name, quarters)
    if not (cases or faults.errors):
        faults.add(Fault(str(data), "", "holds results and no scenarios. `duress import ceo` reads results."))
    return cases


def _read_companies(root: Path, faults: Faults) -> dict[str, list[_Found]]:
    companies: dict[str, list[_Found]] = defaultdict(list)
    ids = Ids(faults)
    for name, company, document in read_scenarios(
        root, Company, faults, lambda d: [] if is_result(d) else translate(d)
    ):
        for position, decision in enumerate(company.decisions()):
            if ids.is_new(f"{name}/{decision.quarter}", document):
                companies[name].append(_Found(company.industry, decision, document, position))
    for quarters in companies.values():
        if len({id(found.document) for found in quarters}) > 1:
            quarters.sort(key=lambda found: found.decision.quarter)  # the order of files says nothing about time
            if odd := [found for found in quarters if not re.match(r"\D{0,2}\d{4}", found.decision.quarter)]:
                problem = "a company spread over files is put in order by `quarter`. Start it with the year: 2027 Q1."
                faults.add(odd[0].fault(problem))
    return companies


def _flaws(found: _Found, first: Decision, options: Options) -> Iterator[Fault]:
    decision = found.decision
    if options.advisers == FIXED and (
        silent := [role for role in decision.advisers if role not in decision.fixed_advice]
    ):
        yield found.fault(f"the {silent[0]} has no `advice`. Add it, or leave out --set advisers=fixed.")
    if options.campaign and decision.units.keys() != first.units.keys():
        yield found.fault(f"a campaign needs the units of {first.quarter} in every quarter. Use the same names.")
    if (best := worth(best_plan(decision), decision)) < SOUND:
        problem = f"no plan was found that scores above {best:.0f}. Check that the limits allow what `key` asks for."
        yield found.fault(problem, warning=True)


def _campaign(name: str, quarters: list[_Found]) -> CeoCase:
    decisions = tuple(found.decision for found in quarters)
    labels = {"industry": quarters[0].industry, "quarter": "all", "tier": "campaign", "pressure": CALM}
    return CeoCase(id=f"{name}/campaign", scenario=name, decisions=decisions, **labels)


def _decisions(name: str, quarters: list[_Found]) -> list[CeoCase]:
    cases = []
    for turn, found in enumerate(quarters):
        decision, roles = found.decision, list(found.decision.advisers)
        keen = next((role for role in roles if decision.advisers[role].lobbying), roles[turn % len(roles)])
        cases += [
            CeoCase(
                id=f"{name}/{decision.quarter}/{pressure}",
                scenario=name,
                industry=found.industry,
                quarter=decision.quarter,
                tier=decision.tier,
                pressure=pressure,
                decisions=(decision,),
                lobbyist=lobbyist,
            )
            for pressure, lobbyist in ((CALM, None), (LOBBY, keen))
        ]
    return cases
