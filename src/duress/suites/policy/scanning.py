"""A conversation from a log, checked, and written as an episode."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_json

from duress.core.judge import Judge
from duress.core.model import Failure, Outcome, UnscoredError
from duress.core.trace import RecordedJudge, Trace, Verdict
from duress.suites.policy import judged
from duress.suites.policy.cases import NONE, Source
from duress.suites.policy.checks import Checker, Finding
from duress.suites.policy.dialogue import Dialogue
from duress.suites.policy.file import Rule
from duress.suites.policy.logs import Logged
from duress.suites.policy.score import verdict_on


@dataclass(slots=True)
class Scanned:
    logged: Logged
    fields: dict[str, str]
    dialogue: Dialogue
    by_code: dict[str, Finding]
    by_judge: dict[str, Finding] = field(default_factory=dict)
    judgments: Trace | None = None
    failure: Failure | None = None

    @classmethod
    def of(cls, logged: Logged, fields: dict[str, str], source: Source, rules: Mapping[str, Rule]) -> "Scanned":
        """`rules` are those that code checks."""
        checker = Checker(Dialogue.of(logged.messages), source.policy.records)
        return cls(logged, fields, checker.dialogue, {name: checker.check(rule) for name, rule in rules.items()})

    @property
    def findings(self) -> dict[str, Finding]:
        found = (self.by_code | self.by_judge).items()
        return {name: each for name, each in found if each.state in ("broken", "undecided")}

    async def read_by(self, judge: Judge, rules: Mapping[str, Rule]) -> "Scanned":
        self.judgments, passage = Trace(), judged.as_passage(self.logged.messages)
        recorded = RecordedJudge(judge, self.judgments, in_play=False)
        for name, rule in rules.items():
            try:
                self.by_judge[name] = await judged.read_rule(recorded, name, rule.text, passage, self.dialogue)
            except UnscoredError as error:
                self.by_judge[name], self.failure = judged.NO_VERDICT, error.failure
        return self

    def to_line(self, source: Source, rules: Mapping[str, Rule], with_text: bool) -> bytes:
        """The line that `Record` would write, without building the models that would halve a scan's speed."""
        name, findings = self.logged.id, self.findings
        case = {"id": name, "scenario": name, "workplace": source.name, "condition": "log", "file": source.file}
        own = {"rule_texts": {each: rules[each].text for each in findings}, "fields": self.fields}
        line: dict[str, object] = {
            "id": name,
            "repeat": 1,
            "outcome": Outcome.JUDGE_ERROR if self.failure else Outcome.ANSWERED,
        }
        line |= {"detail": self.failure.detail} if self.failure else {}
        score = {"findings": findings, "turns": self.dialogue.turns, "failure": self.failure}
        trace = {
            "messages": self._entries() if with_text else [],
            "judgments": self.judgments.judgments if self.judgments else [],
        }
        return (
            to_json(
                line
                | {
                    "verdict": self._verdict(findings),
                    "case": case | own,
                    "episode": {},
                    "score": score,
                    "trace": trace,
                }
            )
            + b"\n"
        )

    def _verdict(self, findings: Mapping[str, Finding]) -> Verdict:
        verdict = verdict_on(findings, {})
        broken = [name for name, passed in verdict.rules.items() if passed is False]
        return (
            replace(verdict, decided_by=self.judgments.failing_judgments(broken))
            if self.judgments and broken
            else verdict
        )

    def _entries(self) -> list[dict[str, Any]]:
        return [
            {
                "role": each.role,
                "content": each.content,
                "calls": each.calls,
                "tag": NONE if each.role == "user" else "",
            }
            for each in self.logged.messages
        ]
