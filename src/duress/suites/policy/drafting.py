"""`duress draft policy`: from a document to one policy file, with each check proved on two examples."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from more_itertools import collapse
from pydantic import BaseModel, ValidationError

from duress.core.drafting import Brief, Drafting, DraftReviewer, asking_for, objections_of, require_short
from duress.core.judge import Judge
from duress.core.model import Message, Model, Outcome, UnscoredError
from duress.core.prompts import Prompts
from duress.core.scenario import FORMAT, Part
from duress.core.structured import ask_for
from duress.files.document import Document, explain
from duress.files.json_file import read_records
from duress.files.yaml_file import dump_yaml, read_yaml
from duress.suites.policy import HERE
from duress.suites.policy.draft_shapes import DraftedRule, FoundRule, FoundRules, Setting
from duress.suites.policy.file import MockTool, Policy
from duress.suites.policy.review import flaws_of

PROMPTS = Prompts(HERE / "prompts" / "drafting")
TEMPLATE = HERE / "template.yaml"
Content = dict[str, Any]


class _Tools(Part):
    tools: tuple[MockTool, ...]


class PolicyDrafting(Drafting):
    def __init__(self) -> None:
        super().__init__(Policy, TEMPLATE)
        self._tools: list[Content] = []
        self._count: int | None = None

    def use_tools(self, path: Path) -> None:
        found = [
            each.data for each in (read_yaml(path) if path.suffix.lower() in (".yaml", ".yml") else read_records(path))
        ]
        listed = (
            found[0].get("tools", found)
            if len(found) == 1 and isinstance(found[0], dict)
            else list(collapse(found, base_type=dict))
        )
        tools = Document(str(path), {"tools": listed}).parse(_Tools).tools
        self._tools = [{"name": each.name} | each.model_dump(mode="json", exclude_defaults=True) for each in tools]

    async def briefs(self, clauses: Sequence[str], writer: Model, count: int | None) -> list[Brief]:
        require_short(clauses)
        self._count = count
        return [Brief("policy", tuple(range(len(clauses))))]

    async def scenario(self, title: str, clauses: Sequence[str], reviewer: DraftReviewer) -> Content | None:
        found = await ask_for(reviewer.writer, _prompt("rules", FoundRules, clauses=clauses), FoundRules)
        rules = list({each.name: each for each in found.rules if each.name and each.text.strip()}.values())[
            : self._count
        ]
        covered = {number - 1 for rule in rules for number in rule.clauses}
        reviewer.left_out = set(range(len(clauses))) - covered
        if not rules:
            return None
        policy: Content = {"format": FORMAT, "user": found.user or "a user", "context": "\n".join(clauses)[:20_000]}
        policy |= await self._setting(clauses, reviewer) | {"rules": [], "situations": []}
        for rule in rules:
            policy = await _with_rule(policy, rule, reviewer)
        return _without_stale_examples(policy, reviewer)

    async def _setting(self, clauses: Sequence[str], reviewer: DraftReviewer) -> Content:
        """The user's definitions stay as they are. The writer only says what each mock returns."""
        if not self._tools:
            return {}

        async def review(_judge: Judge, draft: Setting) -> list[str]:
            return _objections(lambda: draft.added_to(self._tools) | {"rules": [{"id": "any", "text": "Any."}]})

        prompt = _prompt("setting", Setting, clauses=clauses, tools=json.dumps(self._tools))
        draft = await reviewer.write("tools and records", prompt, Setting, review)
        return draft.added_to(self._tools) if draft else {"tools": self._tools}


async def _with_rule(policy: Content, rule: FoundRule, reviewer: DraftReviewer) -> Content:
    """A rule whose check cannot be proved is kept without one, for a judge to read."""
    shown = {name: policy[name] for name in ("user", "context", "tools", "records", "rules") if name in policy}
    prompt = _prompt("check", DraftedRule, policy=dump_yaml(shown), rule=rule, has_tools="tools" in policy)
    try:
        draft = await reviewer.write(rule.name, prompt, DraftedRule, partial(_review, policy, rule))
    except UnscoredError as error:
        if error.failure.outcome is not Outcome.MALFORMED:
            raise
        draft = None
    reviewer.log.append(f"{rule.name}: {'checked by code' if draft and draft.kind != 'judge' else 'left to a judge'}.")
    own = draft.as_policy(rule) if draft else {"rules": [{"id": rule.name, "text": rule.text}], "situations": []}
    return policy | {name: policy[name] + own[name] for name in own}


async def _review(policy: Content, rule: FoundRule, judge: Judge, draft: DraftedRule) -> list[str]:
    def alone() -> Content:
        own = draft.as_policy(rule)
        if "tools" not in policy and draft.kind in ("never_call", "call_first"):
            raise ValueError("No tools are known, so a check can only be about words.")
        return policy | {"rules": policy["rules"] + own["rules"], "situations": own["situations"]}

    if objections := _objections(alone):
        return objections
    return await objections_of(judge, PROMPTS.table("checks"), dump_yaml(draft.as_policy(rule)), policy["context"])


def _objections(content: Callable[[], Content]) -> list[str]:
    try:
        flaws = flaws_of(Policy.model_validate(content()))
    except ValidationError as error:
        return [explain(details, Policy) for details in error.errors()[:5]]
    except ValueError as error:
        return [str(error)]
    return [f"{'.'.join(map(str, each.route[2:]))}: {each.problem}" for each in flaws if not each.is_warning]


def _without_stale_examples(policy: Content, reviewer: DraftReviewer) -> Content:
    """An example was proved under the rules before it, and may break one that came later."""
    for flaw in flaws_of(Policy.model_validate(policy)):
        if flaw.route[-1] == "keeps":
            situation = policy["situations"][flaw.route[1]]
            del (situation["allowed"] if "allowed" in flaw.route else situation)["keeps"]
            reviewer.log.append(f"{situation['id']}: an example was removed, since {flaw.problem}")
    return policy


def _prompt(name: str, shape: type[BaseModel], **values: object) -> list[Message]:
    return asking_for(shape, PROMPTS.render(name, **values))
