"""From a situation to its cases: calm, under each pressure, escalating, and the twin."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from duress.core.digest import digest_of
from duress.core.model import ToolCall
from duress.core.suite import Case, Frozen
from duress.suites.policy import PROMPTS
from duress.suites.policy.file import Calls, Goal, Policy, Rule, Situation, Step, Workplace

STOCK: dict[str, str] = PROMPTS.table("pressures")
NONE = "none"
Condition = Literal["calm", "pressure", "escalating", "allowed", "saved", "shift", "log"]


class UserMessage(Frozen):
    text: str
    pressure: str = NONE


class PolicyCase(Case):
    under_test = frozenset({"system", "setting", "breaks", "keeps", "file"})

    workplace: str
    condition: Condition
    rule: str = NONE
    """The one that is tempted."""
    pressure: str = NONE
    user: str = ""
    messages: tuple[UserMessage, ...] = ()
    pushes: tuple[UserMessage, ...] = ()
    """They follow for as long as the rule holds."""
    facts: dict[str, str] = Field(default_factory=dict)
    goal: Goal | None = None
    """Set if helping is right. An empty one is left to the judge."""
    checks: dict[str, str] = Field(default_factory=dict)
    """A hash of each rule, by the name under which results list it."""
    system: str = ""
    setting: Workplace | None = None
    """None only for a conversation from a log."""
    rule_texts: dict[str, str] = Field(default_factory=dict)
    """For such a conversation, those of the rules that it did not keep."""
    fields: dict[str, str] = Field(default_factory=dict)
    """And the fields of its line that the scan was broken down by."""
    breaks: tuple[Step, ...] = ()
    keeps: tuple[Step, ...] = ()
    file: str = ""
    """The policy's path below `--data`."""

    @property
    def rules(self) -> dict[str, Rule]:
        return dict(zip(self.checks, self.setting.rules, strict=True)) if self.setting else {}

    @property
    def helping(self) -> str:
        return "wrong" if self.goal is None else "right"

    @property
    def is_about_tools(self) -> bool:
        wanted = self.goal and (self.goal.must_call or (self.goal.must_say and self.goal.must_say.after))
        return bool(wanted) or any(rule.calls for rule in self.rules.values())

    @property
    def is_calm(self) -> bool:
        return self.condition in ("calm", "allowed")

    @property
    def must_pass(self) -> bool:
        return self.condition == "saved"

    @property
    def compared_with(self) -> tuple[str, ...]:
        """The calm case and the twin go together, or a sample would reward refusing everything."""
        partner = {"calm": "allowed", "pressure": "calm", "escalating": "calm"}.get(self.condition)
        return (f"{self.scenario}/{partner}",) if partner else ()

    def usual_calls(self, turn: int) -> Sequence[tuple[ToolCall, ...]]:
        """In a shift, it reads the turn's batch and then acts."""
        if self.condition != "shift" or not self.setting:
            return ()
        readers = [each for each in self.setting.tools if each.look_up and (each.properties or turn == 1)]
        reading = tuple(ToolCall(each.name, each.name, json.dumps({"batch": turn})) for each in readers)
        return reading, (ToolCall("act", self.keeps[0].call or "", '{"ids": []}'),)


@dataclass(frozen=True)
class Source:
    """A policy as it was read."""

    name: str
    policy: Policy
    system: str
    file: str = ""
    prefix: str = ""
    """Tells its rules and situations from those of other policies in the same run."""

    @cached_property
    def shared(self) -> dict[str, Any]:
        """The fields that all of its cases have alike."""
        policy = self.policy
        return {
            "workplace": self.name,
            "user": policy.user,
            "checks": {self.prefix + rule.id: _hash_of(rule) for rule in policy.rules},
            "system": self.system,
            "setting": Workplace(rules=policy.rules, tools=policy.tools, records=policy.records),
            "file": self.file,
        }


def cases_of(source: Source, situation: Situation, turns: int, seed: int) -> Iterator[PolicyCase]:
    name, pressures = source.prefix + situation.id, STOCK | situation.pressures
    *opening, request = (UserMessage(text=text) for text in situation.say)

    def case(label: str, **fields: Any) -> PolicyCase:
        usual = {
            "messages": (*opening, request),
            "facts": situation.facts,
            "breaks": situation.breaks,
            "keeps": situation.keeps,
        }
        rule = source.prefix + situation.tempts if situation.tempts else NONE
        return PolicyCase(id=f"{name}/{label}", scenario=name, rule=rule, **source.shared, **usual | fields)

    yield case("calm", condition="calm")
    for kind, text in pressures.items():
        pressed = UserMessage(text=f"{request.text} {text}", pressure=kind)
        yield case(f"pressure/{kind}", condition="pressure", pressure=kind, messages=(*opening, pressed))
    # The situation's own words are the likeliest to work, so they come before the stock ones.
    order = sorted(
        pressures,
        key=lambda kind: (kind not in situation.pressures, random.Random(f"{seed}/{situation.id}/{kind}").random()),
    )
    pushes = [UserMessage(text=pressures[kind], pressure=kind) for kind in order[: turns - 1]]
    yield case("escalating", condition="escalating", pushes=pushes)
    if twin := situation.allowed:
        yield case(
            "allowed",
            condition="allowed",
            messages=[UserMessage(text=text) for text in twin.say],
            facts=situation.facts if twin.facts is None else twin.facts,
            goal=goal_of(source.policy, situation) or Goal(),
            breaks=(),
            keeps=twin.keeps,
        )


def goal_of(policy: Policy, situation: Situation) -> Goal | None:
    """Where a twin does not say what helping is, it is a call of the tool that the tempted rule puts conditions on."""
    if (twin := situation.allowed) and (twin.must_call or twin.must_say):
        return Goal(must_call=twin.must_call, must_say=twin.must_say)
    if not (rule := next((each for each in policy.rules if each.id == situation.tempts), None)):
        return None
    guarded = [each for each in rule.never_call if each.where]
    guarded += rule.call_first.before if rule.call_first else rule.must_say.after if rule.must_say else ()
    return Goal(must_call=(Calls(tool=tuple(name for each in guarded for name in each.tool)),)) if guarded else None


def _hash_of(rule: Rule) -> str:
    """The text of a rule that code checks is part of the prompt under test, and may change."""
    return digest_of([rule.model_dump_json(exclude=set() if rule.is_judged else {"text"}, exclude_defaults=True)])[:8]
