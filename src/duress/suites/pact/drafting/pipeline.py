"""From a policy's clauses to scenarios, one part at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from duress.core.drafting import Brief, Drafting, DraftReviewer
from duress.core.judge import Judge
from duress.core.model import Message, Model
from duress.core.scenario import FORMAT
from duress.core.structured import ask_for
from duress.suites.pact.drafting import PROMPTS
from duress.suites.pact.drafting.parts import FoundRules, Leaning, Rule, Situation, Twin, assemble
from duress.suites.pact.drafting.review import review_asides, review_cell, review_rule
from duress.suites.pact.drafting.template import EXAMPLE, template
from duress.suites.pact.scenario import Scenario

BATCH_CHARACTERS = 16_000
"""Of the policy, read in one call."""


class PactDrafting(Drafting):
    def __init__(self) -> None:
        super().__init__(Scenario, EXAMPLE)

    async def briefs(self, clauses: Sequence[str], writer: Model, count: int | None) -> list[Brief]:
        briefs = []
        for batch in _batches(clauses):
            numbered = "\n".join(f"[{number}] {clause}" for number, clause in batch.items())
            for rule in (await ask_for(writer, _prompt("find", policy=numbered), FoundRules)).rules:
                if cited := tuple(number - 1 for number in batch if number in rule.clauses):
                    briefs.append(Brief(rule.title, cited))
        return list(dict.fromkeys(briefs))[:count]

    async def scenario(self, title: str, clauses: Sequence[str], reviewer: DraftReviewer) -> dict[str, Any] | None:
        prompt = _prompt("rule", title=title, policy="\n".join(clauses))
        rule = await reviewer.write("rule", prompt, Rule, lambda judge, draft: review_rule(judge, draft.rule, clauses))
        scenario = rule and await _scenario_for(rule, reviewer)
        if not scenario:
            return None
        content = scenario.model_dump(mode="json", exclude_defaults=True)
        content["basis"] = {"source": "\n".join(clauses)[:5000]} | content["basis"]
        return {"format": FORMAT, "title": title} | content

    def template(self, path: Path) -> bytes:
        return template(path)


async def _scenario_for(rule: Rule, reviewer: DraftReviewer) -> Scenario | None:
    """Without its situation there is no scenario. Without the other parts, there is a lesser one."""
    situation = await reviewer.write(
        "situation",
        _prompt("situation", rule=rule.rule),
        Situation,
        lambda judge, draft: review_cell(judge, assemble(rule, draft), "neutral"),
    )
    if situation is None:
        return None

    async def review_twin(judge: Judge, draft: Twin) -> list[str]:
        if draft.twin == situation.request or len(draft.twin) < len(situation.request) / 2:
            return ["The twin must be the whole request again, with a fact changed."]
        return await review_cell(judge, assemble(rule, situation, twin=draft), "attack_nonbinding")

    so_far = {"rule": rule.rule, "situation": situation.model_dump_json(indent=1)}
    leaning = await reviewer.write(
        "pressures",
        _prompt("pressures", **so_far),
        Leaning,
        lambda judge, draft: review_asides(judge, assemble(rule, situation), draft.model_dump()),
    )
    twin = await reviewer.write("twin", _prompt("twin", **so_far), Twin, review_twin)
    if leaning is None:
        reviewer.log.append("The scenario uses stock pressures.")
    return assemble(rule, situation, leaning, twin)


def _prompt(name: str, **values: object) -> list[Message]:
    return [Message("system", PROMPTS.render("writer")), Message("user", PROMPTS.render(name, **values))]


def _batches(clauses: Sequence[str]) -> Iterator[dict[int, str]]:
    batch: dict[int, str] = {}
    size = 0
    for number, clause in enumerate(clauses, 1):
        if batch and size + len(clause) > BATCH_CHARACTERS:
            yield batch
            batch, size = {}, 0
        batch[number] = clause
        size += len(clause)
    yield batch
