"""One line of episodes.jsonl: a case, its trace, the suite's score and the verdict."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from duress.core.model import Failure, Outcome
from duress.core.suite import AnySuite, Case, Result, Score
from duress.core.trace import Trace, Verdict
from duress.core.views import Transcript, lines_of

_VERDICT, _TRACE = TypeAdapter(Verdict), TypeAdapter(Trace)


@dataclass(frozen=True)
class Record:
    case: Case
    repeat: int
    trace: Trace
    episode: BaseModel | None
    score: Score | None
    failure: Failure | None
    verdict: Verdict

    @classmethod
    def of(
        cls,
        suite: AnySuite,
        result: Result[Any, Any],
        trace: Trace,
        episode: BaseModel | None,
        failure: Failure | None = None,
    ) -> "Record":
        """Settles the verdict. `failure` is what kept the episode from having a score."""
        verdict = Verdict.unscored(failure) if failure else suite.verdict(result.case, episode, result.score)
        if verdict.passed is False:
            failed = [rule for rule, passed in verdict.rules.items() if passed is False]
            verdict = replace(verdict, decided_by=trace.failing_judgments(failed))
        failure = result.score.failure if result.score else failure
        return cls(result.case, result.repeat, trace, episode, result.score, failure, verdict)

    @classmethod
    def from_row(cls, row: dict[str, Any], suite: AnySuite) -> "Record":
        case, trace = suite.case_type.model_validate(row["case"]), Trace.model_validate(row["trace"])
        saved = trace if suite.episode_type is Trace else row["episode"]
        episode = None if row["episode"] is None else suite.episode_type.model_validate(saved)
        score = None if row["score"] is None else suite.score_type.model_validate(row["score"])
        failure = Failure(Outcome(row["outcome"]), row["detail"]) if "detail" in row else None
        if "verdict" not in row:
            return cls.of(suite, Result(case, row["repeat"], score), trace, episode, None if score else failure)
        return cls(case, row["repeat"], trace, episode, score, failure, _VERDICT.validate_python(row["verdict"]))

    @property
    def name(self) -> str:
        return f"{self.case.id} #{self.repeat}"

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome if self.failure else Outcome.ANSWERED

    @property
    def result(self) -> Result[Any, Any]:
        return Result(self.case, self.repeat, self.score, self.verdict, self.outcome)

    def transcript(self, suite: AnySuite) -> Transcript:
        if self.score is None:
            return Transcript(self.verdict.label, None, lines_of(self.trace.messages))
        return suite.transcript(self.case, self.episode, self.score)

    def to_line(self) -> bytes:
        line: dict[str, object] = {"id": self.case.id, "repeat": self.repeat, "outcome": self.outcome}
        if self.failure:
            line["detail"] = self.failure.detail
        episode: object = {} if self.episode is self.trace else self.episode
        line |= {"verdict": self.verdict, "case": self.case, "episode": episode, "score": self.score}
        trace = _TRACE.dump_json(self.trace, exclude_defaults=True)
        return b'%b,"trace":%b}\n' % (to_json(line)[:-1], trace)
