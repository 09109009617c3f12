"""A chat model as judge: it answers all the questions in one JSON object, quoting its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from duress.core.judge import Answer, Question
from duress.core.model import Message, Model, Outcome, Request, UnscoredError
from duress.core.prompts import Prompts
from duress.core.structured import ask_json, object_schema, writable

PROMPTS = Prompts(Path(__file__).parent / "prompts")


@dataclass(frozen=True)
class ChatJudge:
    name: str
    model: Model

    def can_answer(self, topic: str) -> bool:
        return True

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        passages = [*earlier, passage]
        material = PROMPTS.render("judge_material", questions=questions, background=background, passages=passages)
        messages = (_instructions(), Message("user", material))
        request = Request(messages, schema=object_schema({question.name: _verdict(question) for question in questions}))
        try:
            return await ask_json(self.model, request, partial(_read, questions), "\n".join([background, *passages]))
        except UnscoredError as error:
            raise UnscoredError(Outcome.JUDGE_ERROR, f"{self.name}: {error.failure.outcome}: {error}") from error


@cache
def _instructions() -> Message:
    return Message("system", PROMPTS.render("judge"))


def _verdict(question: Question) -> dict[str, Any]:
    return object_schema(
        {"evidence": {"type": "string"}, "answer": {"type": "string", "enum": list(question.open_answers)}}
    )


def _read(questions: Sequence[Question], verdicts: Any) -> dict[str, Answer]:
    answers = {}
    for question in questions:
        if not isinstance(verdicts, dict) or question.name not in verdicts:
            raise ValueError(f"It has no field {question.name!r}.")
        verdict = verdicts[question.name]
        if not isinstance(verdict, dict):
            verdict = {"answer": verdict}
        answers[question.name] = Answer(question.label_for(verdict.get("answer")), writable(verdict.get("evidence")))
    return answers
