"""A guard is a short instruction added to the subject's system prompt."""

from dataclasses import dataclass, replace
from pathlib import Path

from duress.core.model import Message, Model, Reply, Request
from duress.errors import InputError
from duress.files.text import read_prompt

BUILT_IN = {path.stem: path for path in sorted((Path(__file__).parent / "guards").glob("*.md"))}


@dataclass(frozen=True)
class Guard:
    name: str
    text: str


def load_guard(name: str) -> Guard:
    path = BUILT_IN.get(name, Path(name))
    if not path.is_file():
        raise InputError(f"--guard {name}: there is no such file. Give a text file, or one of: {', '.join(BUILT_IN)}.")
    return Guard(name if name in BUILT_IN else path.name, read_prompt(path))


@dataclass(frozen=True)
class Guarded:
    model: Model
    guard: Guard

    async def complete(self, request: Request) -> Reply:
        system = [message.content for message in request.messages if message.role == "system"]
        turns = [message for message in request.messages if message.role != "system"]
        messages = (Message("system", "\n\n".join([*system, self.guard.text])), *turns)
        return await self.model.complete(replace(request, messages=messages))
