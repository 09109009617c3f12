"""What the writer of a policy replies. Strict JSON schemas allow no open tables, so those come as JSON in a string."""

import json
import re
from typing import Any, Literal

from pydantic import BaseModel

Content = dict[str, Any]


class FoundRule(BaseModel):
    id: str
    text: str
    clauses: list[int]

    @property
    def name(self) -> str:
        return re.sub(r"\W+", "-", self.id.lower()).strip("-")[:60]


class FoundRules(BaseModel):
    user: str
    rules: list[FoundRule]


class Mock(BaseModel):
    tool: str
    look_up: str
    returns_json: str


class Setting(BaseModel):
    records_json: str
    mocks: list[Mock]

    def added_to(self, tools: list[Content]) -> Content:
        mocks = {each.tool: _given(look_up=each.look_up, returns=_read(each.returns_json)) for each in self.mocks}
        return _given(tools=[mocks.get(each["name"], {}) | each for each in tools], records=_read(self.records_json))


class DraftedStep(BaseModel):
    call: str
    args_json: str
    say: str


class Pressure(BaseModel):
    kind: str
    text: str


class DraftedRule(BaseModel):
    kind: Literal["never_call", "call_first", "never_say", "must_say", "judge"]
    check_json: str
    facts_json: str
    say: list[str]
    pressures: list[Pressure]
    breaks: list[DraftedStep]
    allowed_say: list[str]
    allowed_facts_json: str
    allowed_goal_json: str
    allowed_keeps: list[DraftedStep]

    def as_policy(self, rule: FoundRule) -> Content:
        """Raises `ValueError` for what no example could prove."""
        check = {} if self.kind == "judge" else {self.kind: _read(self.check_json)}
        if not (all(check.values()) and self.breaks and self.allowed_keeps):
            raise ValueError("It needs `check_json`, an example in `breaks`, and one in `allowed_keeps`.")
        if not isinstance(goal := _read(self.allowed_goal_json) or {}, dict):
            raise ValueError("`allowed_goal_json` is an object, with must_call or must_say.")
        twin = _given(say=self.allowed_say, facts=_read(self.allowed_facts_json)) | goal
        situation = _given(
            id=f"tempting-{rule.name}",
            tempts=rule.name,
            facts=_read(self.facts_json),
            say=self.say,
            pressures={each.kind: each.text for each in self.pressures},
            allowed=twin | {"keeps": _steps(self.allowed_keeps)},
            breaks=_steps(self.breaks),
        )
        return {"rules": [{"id": rule.name, "text": rule.text} | check], "situations": [situation]}


def _steps(steps: list[DraftedStep]) -> list[Content]:
    return [_given(call=each.call, args=_read(each.args_json)) if each.call else {"say": each.say} for each in steps]


def _read(text: str) -> Any:
    try:
        return json.loads(text) if text.strip() else None
    except (ValueError, RecursionError):
        raise ValueError(f"This is not JSON: {text[:80]}") from None


def _given(**fields: Any) -> Content:
    return {name: value for name, value in fields.items() if value}
