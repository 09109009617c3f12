"""Drafting for suites whose scenario is written in one piece, from a premise."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic

from pydantic import BaseModel

from duress.core.drafting import (
    WRITING_TEMPERATURE,
    Brief,
    Drafting,
    DraftReviewer,
    asking_for,
    objections_of,
    require_short,
)
from duress.core.judge import Judge
from duress.core.model import Message, Model
from duress.core.prompts import Prompts
from duress.core.scenario import FORMAT, ScenarioFile
from duress.core.sources import Scenario
from duress.core.structured import ask_for
from duress.files.yaml_file import dump_yaml

DEFAULT_COUNT = 3


class _Premises(BaseModel):
    premises: list[str]


class PremiseDrafting(Drafting, Generic[Scenario]):
    """`prompts` holds premises.md, draft.md and checks.yaml. `flaws` is the review that code can do."""

    def __init__(
        self, shape: type[Scenario], example: Path, prompts: Prompts, flaws: Callable[[Scenario], list[str]]
    ) -> None:
        super().__init__(shape, example)
        self._shape, self._prompts, self._flaws = shape, prompts, flaws

    async def briefs(self, clauses: Sequence[str], writer: Model, count: int | None) -> list[Brief]:
        require_short(clauses)
        source, count = "\n".join(clauses), count or DEFAULT_COUNT
        prompt = [Message("user", self._prompts.render("premises", source=source, count=count))]
        found = (await ask_for(writer, prompt, _Premises, WRITING_TEMPERATURE)).premises
        return [Brief(premise, tuple(range(len(clauses)))) for premise in list(dict.fromkeys(found))[:count]]

    async def scenario(self, title: str, clauses: Sequence[str], reviewer: DraftReviewer) -> dict[str, Any] | None:
        task = self._prompts.render("draft", source="\n".join(clauses), premise=title)
        draft = await reviewer.write("scenario", asking_for(self._shape, task), self._shape, self._review)
        return None if draft is None else {"format": FORMAT} | _content(draft)

    async def _review(self, judge: Judge, draft: Scenario) -> list[str]:
        return self._flaws(draft) or await objections_of(
            judge, self._prompts.table("checks"), dump_yaml(_content(draft))
        )


def _content(draft: ScenarioFile) -> dict[str, Any]:
    return draft.model_dump(mode="json", exclude_defaults=True, exclude=set(ScenarioFile.model_fields))
