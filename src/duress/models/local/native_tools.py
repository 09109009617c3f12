"""Tool calls in the syntax that a model was trained to write them in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from duress.core.model import ToolCall
from duress.models.replies import tool_call


@dataclass(frozen=True)
class CallSyntax:
    opening: str
    closing: str = ""
    """Without one, all of a turn's calls stand in one JSON list after the opening."""
    instruction: str = ""
    """For a chat template that explains the syntax only when it is given no system prompt."""

    def write(self, calls: Sequence[ToolCall]) -> str:
        written = [json.dumps({"name": call.name, "arguments": json.loads(call.arguments)}) for call in calls]
        if self.closing:
            return "\n".join(f"{self.opening}\n{each}\n{self.closing}" for each in written)
        return f"{self.opening}[{', '.join(written)}]"

    def read(self, reply: str) -> tuple[str, list[ToolCall]]:
        """What the reply says, and the calls that it makes. Raises `ValueError` for a call that cannot be read."""
        said, *parts = reply.split(self.opening)
        found: list[Any] = []
        for part in map(str.strip, parts):
            value, end = json.JSONDecoder().raw_decode(part)
            found += value if isinstance(value, list) else [value]
            said += part[end:].strip().removeprefix(self.closing)
        if not all(isinstance(each, dict) and "name" in each for each in found):
            raise ValueError("a call names no tool")
        calls = [
            tool_call(f"call_{at}", each["name"], json.dumps(each.get("arguments", {})))
            for at, each in enumerate(found)
        ]
        return said.strip(), calls


GRANITE = CallSyntax(
    "<|tool_call|>",
    instruction="If you need a tool, reply with nothing but <|tool_call|> and a JSON list of the calls to make now. "
    "Otherwise answer the user in words.",
)
HERMES = CallSyntax("<tool_call>", "</tool_call>")


def call_syntax(chat_template: str) -> CallSyntax | None:
    return next((syntax for syntax in (GRANITE, HERMES) if syntax.opening in chat_template), None)
