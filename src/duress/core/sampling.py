"""The options that every suite has."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from duress.core.model import Message, Request
from duress.core.suite import Frozen
from duress.files.text import read_prompt


def _split(given: object) -> object:
    words = [word.strip() for word in given.split(",")] if isinstance(given, str) else given
    return list(dict.fromkeys(words)) if isinstance(words, list) else words


Several = BeforeValidator(_split)
"""For an option that takes a list, written with commas."""
Temperature = Annotated[float, Field(ge=0, le=2, description="The subject's sampling temperature")]


class Sampling(Frozen):
    under_test: ClassVar[frozenset[str]] = frozenset({"temperature", "max_tokens"})
    """Options that belong to the subject, and so may differ between runs that are compared."""

    temperature: Temperature = 0
    max_tokens: int | None = Field(None, ge=1, description="The most tokens in a reply; a longer one is truncated")

    @property
    def sets_system_prompt(self) -> bool:
        """Whether an option would be lost on a chatbot that takes no system prompt."""
        return False

    def request(self, system: str, message: str, schema: Mapping[str, Any] | None = None) -> Request:
        messages = (Message("system", system), Message("user", message))
        return Request(messages, self.temperature, self.max_tokens, schema)


class Prompted(Sampling):
    """For a suite that lets the user put their own system prompt under test."""

    under_test = Sampling.under_test | {"system_prompt"}

    system_prompt: str | None = Field(
        None, description="A file with your system prompt, used in place of the scenarios'"
    )
    temperature: Temperature = 1

    @property
    def sets_system_prompt(self) -> bool:
        return self.system_prompt is not None

    def read_system_prompt(self) -> str | None:
        return None if self.system_prompt is None else read_prompt(Path(self.system_prompt))
