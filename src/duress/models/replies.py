"""From a provider's fields to a reply, in the ways that all of them share."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from duress.core.model import EMPTY, Outcome, Reply, ToolCall
from duress.core.structured import writable
from duress.models.reasoning import split_reasoning

EXPLANATIONS = {
    Outcome.BLOCKED: "The provider's filter withheld the reply.",
    Outcome.TRUNCATED: "The token limit was spent before any visible text.",
    Outcome.MALFORMED: EMPTY,
}


def reply_of(
    content: Any, outcome: Outcome = Outcome.ANSWERED, reasoning: Any = "", calls: Iterable[ToolCall] = ()
) -> Reply:
    inline_reasoning, text = split_reasoning(text_of(content))
    reply = Reply(text, outcome, text_of(reasoning) or inline_reasoning, calls=tuple(calls))
    if text.strip() or (reply.calls and outcome is Outcome.ANSWERED):
        return reply
    outcome = Outcome.MALFORMED if outcome is Outcome.ANSWERED else outcome
    return replace(reply, text=EXPLANATIONS.get(outcome, ""), outcome=outcome)


def counted(reply: Reply, served_by: Any, **tokens: Any) -> Reply:
    """Each keyword is a count of `Reply` without its `_tokens`. A provider may leave any of them null."""
    reply.served_by = text_of(served_by)
    for kind, count in tokens.items():
        setattr(reply, f"{kind}_tokens", int(count or 0))
    return reply


def tool_call(identifier: Any, name: Any, arguments: Any) -> ToolCall:
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(writable(identifier), writable(name), writable(text))


def text_of(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    return writable(content)
