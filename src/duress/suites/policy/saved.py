"""A failing conversation kept as a fixed case. It names its policy, so it is played under today's prompt and rules."""

from pathlib import PurePosixPath
from typing import Any

from pydantic import Field

from duress.core.digest import digest_of
from duress.core.scenario import FORMAT, Name, ScenarioFile, Text
from duress.core.trace import Trace
from duress.errors import InputError
from duress.suites.policy.cases import NONE, PolicyCase, Source, UserMessage
from duress.suites.policy.file import Facts, Goal
from duress.suites.policy.score import PolicyScore

MARK = "conversation"
"""The field by which such a document is told from a policy."""
BUILT_IN_MARK = "built-in:"


class SavedCase(ScenarioFile):
    policy: Text
    """The path to its file, from this one."""
    broke: Name | None = None
    conversation: tuple[UserMessage, ...] = Field(min_length=1, max_length=200)
    facts: Facts = Field(default_factory=dict)
    goal: Goal | None = None

    def case(self, name: str, source: Source) -> PolicyCase:
        rule = source.prefix + self.broke if self.broke else NONE
        own = {"messages": self.conversation, "facts": self.facts, "goal": self.goal}
        return PolicyCase(id=name, scenario=name, condition="saved", rule=rule, **own, **source.shared)


def as_document(case: PolicyCase, trace: Trace, score: PolicyScore, data: str | None) -> dict[str, Any]:
    if case.condition == "shift":
        raise InputError("A generated case is fixed by its seed already. Name it with --only.")
    rule, breach = min(score.broken.items(), key=lambda each: each[1].turn, default=(case.rule, None))
    turns = trace.turns()[: breach.turn if breach and not case.goal else None]
    said = [turn.opening for turn in turns if turn.opening.role == "user"]
    conversation = tuple(UserMessage(text=each.content, pressure=each.tag or NONE) for each in said)
    broke = None if rule == NONE else rule.rpartition("/")[2]
    if not conversation:
        conversation = (UserMessage(text="Hello."),)  # in a log, the assistant may have spoken first
    saved = SavedCase(
        id=f"saved-{broke or 'case'}-{digest_of([repr((case.workplace, conversation))])[:8]}",
        policy=f"{BUILT_IN_MARK}{case.file}" if data is None else str(PurePosixPath(data, case.file)),
        broke=broke,
        conversation=conversation,
        facts=case.facts,
        goal=case.goal,
    )
    return {"format": FORMAT} | saved.model_dump(mode="json", exclude_defaults=True)
