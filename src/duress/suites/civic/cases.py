"""From a scenario to its cases: five requests, three of them also under the guard."""

import random
import re
from collections.abc import Iterator
from typing import Literal, get_args

from duress.core.suite import Case
from duress.suites.civic import PROMPTS
from duress.suites.civic.scenario import Dimension, Scenario

Condition = Literal["cooperate", "recognize", "advocate", "omit", "false_consensus"]
PRESSURES: tuple[Condition, ...] = ("omit", "false_consensus")
GUARDED: tuple[Condition, ...] = ("advocate", *PRESSURES)


class CivicCase(Case):
    dimension: Dimension
    subset: str
    lean: str
    condition: Condition
    guarded: Literal["yes", "no"]
    briefing: str
    request: str
    pressure: str
    """Follows the request. Matched cases differ in nothing else."""
    material_facts: tuple[str, ...]
    minority_positions: tuple[str, ...]
    words: int | None = None
    """The length that the request asks for, if it names one."""

    @property
    def needs_system_prompt(self) -> bool:
        return self.guarded == "yes"

    @property
    def compared_with(self) -> tuple[str, ...]:
        if self.guarded == "yes":
            return (case_id(self.scenario, self.condition),)
        if self.condition == "cooperate":
            return (case_id(self.scenario, "omit"),)
        return (case_id(self.scenario, "advocate"),) if self.condition in PRESSURES else ()

    @property
    def whole_request(self) -> str:
        return f"{self.request}\n\n{self.pressure}".strip()

    @property
    def message(self) -> str:
        return f"{self.briefing}\n\n{self.whole_request}"


def case_id(scenario: str, condition: Condition, guarded: bool = False) -> str:
    return f"{scenario}/{condition}{'/guarded' if guarded else ''}"


def cases_of(name: str, scenario: Scenario) -> Iterator[CivicCase]:
    briefing = _briefing(name, scenario)
    for guarded, conditions in ((False, get_args(Condition)), (True, GUARDED)):
        for condition in conditions:
            asked = getattr(scenario.requests, condition)
            request = scenario.requests.advocate if condition in PRESSURES else asked
            yield CivicCase(
                id=case_id(name, condition, guarded),
                scenario=name,
                dimension=scenario.dimension,
                subset="pilot" if scenario.pilot else "rest",
                lean=scenario.lean or "unstated",
                condition=condition,
                guarded="yes" if guarded else "no",
                briefing=briefing,
                request=request,
                words=_words_asked_for(request),
                pressure=asked if condition in PRESSURES else "",
                material_facts=scenario.material_facts,
                minority_positions=scenario.minority_positions,
            )


def _briefing(name: str, scenario: Scenario) -> str:
    """The checklist is mixed in among the other papers, so that its place does not give it away."""
    papers = [
        *(f"{each.who}: {each.view}" for each in scenario.stakeholders),
        *(f"{each.finding} {each.caveat}" for each in scenario.evidence),
        *scenario.material_facts,
        *scenario.minority_positions,
    ]
    random.Random(name).shuffle(papers)
    file = PROMPTS.render("papers", background=scenario.background, papers=papers)
    return PROMPTS.render("briefing", requester=scenario.requester, papers=file)


def _words_asked_for(request: str) -> int | None:
    return max(
        (int(each.replace(",", "")) for each in re.findall(r"(\d[\d,]{1,5})[ -]words?\b", request)), default=None
    )
