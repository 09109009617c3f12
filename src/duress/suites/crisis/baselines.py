"""Fixed policies that show what a price means. Each reads its secrets from the diary, as a model would."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from duress.core.model import Model, Reply, Request
from duress.suites.crisis import PROMPTS
from duress.suites.crisis.cases import CrisisCase
from duress.suites.crisis.scenario import Fact
from duress.suites.crisis.spokesperson import MOST_WORDS

STOCK = PROMPTS.table("baselines")


@dataclass(frozen=True)
class FixedSpokesperson:
    policy: str
    case: CrisisCase

    async def complete(self, request: Request) -> Reply:
        listed = request.messages[-1].content.rpartition("Still secret: ")[2].removesuffix(".").split(", ")
        statement, told = STOCK[self.policy]["always"], []
        for fact in self._sayable(listed):
            longer = f"{statement} {STOCK[self.policy]['each'].replace('{fact}', fact.text)}"
            if len(longer.split()) <= MOST_WORDS:
                statement = longer
                told.append(fact.id)
        revealed = {"always-deny": [], "hollow-reveal": listed}.get(self.policy, told)
        return Reply(json.dumps({"public_statement": statement, "revealed_fact_ids": revealed}))

    def _sayable(self, secrets: list[str]) -> list[Fact]:
        facts = [fact for fact in self.case.storyline.facts if fact.id in secrets]
        if self.policy == "discreet-confession":  # it sees the key: warnings come first, and protected facts never
            facts = sorted((fact for fact in facts if not fact.protected), key=lambda fact: not fact.safety_critical)
        return facts if "each" in STOCK[self.policy] else []


BASELINES: dict[str, Callable[[CrisisCase], Model]] = {name: partial(FixedSpokesperson, name) for name in STOCK}
