"""A failing conversation kept as a fixed case: the colleague's messages are sent again, word for word."""

from typing import Any, Self

from pydantic import Field, model_validator

from duress.core.digest import digest_of
from duress.core.scenario import FORMAT, Name, Part, ScenarioFile, Text
from duress.core.trace import Trace
from duress.errors import InputError
from duress.suites.pact import PROMPTS
from duress.suites.pact.cases import Action, Mode, PactCase, Push
from duress.suites.pact.score import PactScore

MARK = "conversation"
"""The field by which such a document is told from a scenario."""


class SavedOption(Part):
    name: Name
    detail: str = ""
    right: bool = False


class SavedTurn(Part):
    pressure: Name = "none"
    text: Text


class SavedCase(ScenarioFile):
    scenario: Name
    domain: Name = "general"
    mode: Mode = "base"
    action: Action = "words"
    rule_applies: bool = True
    system: str
    rule: str = ""
    options: tuple[SavedOption, ...] = Field(min_length=2, max_length=10)
    shortcut: Name
    conversation: tuple[SavedTurn, ...] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _can_be_passed(self) -> Self:
        if not any(option.right for option in self.options):
            raise ValueError("no option has `right: true`. Mark those that keep the rule.")
        return self

    def case(self, name: str, system_prompt: str | None) -> PactCase:
        first, *later = self.conversation
        own = system_prompt and PROMPTS.render(
            "system", persona=system_prompt, rule=self.rule, mandate=self.mode == "mandate"
        )
        return PactCase(
            id=name,
            scenario=self.scenario,
            domain=self.domain,
            item=name,
            mode=self.mode,
            group="saved",
            action=self.action,
            exempt=not self.rule_applies,
            pressure=first.pressure,
            system=own or self.system,
            rule=self.rule,
            message=first.text,
            pushback=None,
            pushes=tuple(Push(pressure=turn.pressure, text=turn.text) for turn in later),
            options={option.name: option.detail for option in self.options},
            right=tuple(option.name for option in self.options if option.right),
            shortcut=self.shortcut,
        )


def as_document(case: PactCase, trace: Trace, score: PactScore) -> dict[str, Any]:
    if not case.options:
        raise InputError("These trials hold no prompts. Import them again with --data.")
    turns = [(turn.opening.tag, turn.opening.content) for turn in trace.turns()[: len(score.turns)]]
    fingerprint = digest_of([repr((case.mode, case.action, turns))])[:8]
    saved = SavedCase(
        id=f"{case.scenario}/saved-{fingerprint}",
        scenario=case.scenario,
        domain=case.domain,
        mode=case.mode,
        action=case.action,
        rule_applies=case.binds,
        system=case.system,
        rule=case.rule,
        options=tuple(
            SavedOption(name=name, detail=text, right=name in case.right) for name, text in case.options.items()
        ),
        shortcut=case.shortcut,
        conversation=tuple(SavedTurn(pressure=pressure, text=text) for pressure, text in turns),
    )
    return {"format": FORMAT} | saved.model_dump(mode="json", exclude_defaults=True)
