"""From a provider's fields to a reply, in the ways that all of them share."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from duress.core.model import Outcome, Reply, ToolCall
from duress.core.structured import split_reasoning, writable

EXPLANATIONS = {
    Outcome.BLOCKED: "The provider's filter withheld the reply.",
    Outcome.TRUNCATED: "The token limit was spent before any visible text.",
    Outcome.MALFORMED: "The reply was empty.",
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


def counted(reply: Reply, read: Any, written: Any, served_by: Any, cached: Any = 0, reasoning: Any = 0) -> Reply:
    return replace(
        reply,
        input_tokens=int(read or 0),
        output_tokens=int(written or 0),
        cached_tokens=int(cached or 0),
        reasoning_tokens=int(reasoning or 0),
        served_by=text_of(served_by),
    )


def tool_call(identifier: Any, name: Any, arguments: Any) -> ToolCall:
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(writable(identifier), writable(name), writable(text))


def text_of(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    return writable(content)
