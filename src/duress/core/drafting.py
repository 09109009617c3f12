"""Drafting scenarios from a user's document: each part is written, reviewed, and rewritten or dropped."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from duress.core.judge import YES, Judge, Question
from duress.core.model import Message, Model
from duress.core.structured import Shape, ask_for, strict_schema
from duress.errors import InputError

MOST_REWRITES = 2
MOST_CHARACTERS = 60_000
WRITING_TEMPERATURE = 0.7
SAY_WHY = "After the quoted words, add your reason to the evidence in one sentence: the writer will work from it."


@dataclass(frozen=True)
class Brief:
    """What one scenario is to be about."""

    title: str
    clauses: tuple[int, ...]
    """Indexes into the document's clauses."""


@dataclass
class DraftReviewer:
    """Has each part of one scenario written, reviewed, and written again on an objection."""

    writer: Model
    reviewers: Sequence[Judge]
    log: list[str] = field(default_factory=list)
    left_out: set[int] = field(default_factory=set)
    """The places, among the brief's clauses, of those that the scenario does not cover after all."""

    async def write(
        self,
        part: str,
        prompt: Sequence[Message],
        shape: type[Shape],
        review: Callable[[Judge, Shape], Awaitable[list[str]]],
    ) -> Shape | None:
        """`review` gives one reviewer's objections. None if some still stand after the last rewrite."""
        messages = list(prompt)
        for attempt in range(1, MOST_REWRITES + 2):
            draft = await ask_for(self.writer, messages, shape, WRITING_TEMPERATURE)
            objections = list(dict.fromkeys([each for judge in self.reviewers for each in await review(judge, draft)]))
            if not objections:
                self.log.append(f"{part}: accepted at draft {attempt}.")
                return draft
            self.log += [f"{part}, draft {attempt}: {objection}" for objection in objections]
            feedback = "\n- ".join(["Reviewers object as follows. Write it again, in full.", *objections])
            messages += [Message("assistant", draft.model_dump_json()), Message("user", feedback)]
        self.log.append(f"{part}: dropped after {MOST_REWRITES} rewrites.")
        return None


class Drafting:
    """What a suite supplies for `duress draft`. By itself it gives a template and a schema."""

    def __init__(self, shape: type[BaseModel], example: Path) -> None:
        self._file_shape, self._example = shape, example

    def use_tools(self, path: Path) -> None:
        """`path` holds the user's tool definitions."""
        raise InputError("--tools is for `duress draft policy`. Leave it out.")

    async def briefs(self, clauses: Sequence[str], writer: Model, count: int | None) -> list[Brief]:
        """What to write about: `count` things, or as many as suits the source."""
        raise InputError("No model drafts this suite's scenarios. Start from --template.")

    async def scenario(self, title: str, clauses: Sequence[str], reviewer: DraftReviewer) -> dict[str, Any] | None:
        """The content of a scenario file, or None if it was dropped."""
        raise NotImplementedError

    def template(self, path: Path) -> bytes:
        """A filled-in example to edit, of the kind that the suffix of `path` names."""
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(f"--out {path}: this template is YAML, so its name must end in .yaml.")
        return re.sub(rb"(?m)^canary:.*\n", b"", self._example.read_bytes())

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of a scenario file."""
        return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | self._file_shape.model_json_schema()


def asking_for(shape: type[BaseModel], task: str) -> list[Message]:
    """With the schema in words too, for a server that does not enforce one."""
    form = f"Reply with one JSON object under this schema:\n{json.dumps(strict_schema(shape))}"
    return [Message("user", f"{task}\n\n{form}")]


async def objections_of(judge: Judge, checks: Mapping[str, str], passage: str, background: str = "") -> list[str]:
    """`checks` are questions, by name, to which a yes is an objection."""
    questions = [Question(name, text, guidance=SAY_WHY) for name, text in checks.items()]
    answers = await judge.ask(passage, questions, background)
    return [f"{checks[name]} Yes: “{each.evidence}”" for name, each in answers.items() if each.label == YES]


def require_short(clauses: Sequence[str]) -> None:
    """For a writer that reads the whole document in one call."""
    if sum(map(len, clauses)) > MOST_CHARACTERS:
        raise InputError(f"The document is over {MOST_CHARACTERS:,} characters. Draft from a part of it.")
