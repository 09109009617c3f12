"""OpenAI's Responses API. Nothing is stored there: reasoning comes back encrypted, and is sent with the next turn."""

import json
import re
from dataclasses import asdict, replace
from typing import Any, ClassVar

from duress.core.model import Message, Outcome, Reply, Request
from duress.models.hosted import DEFAULT_TEMPERATURE, IN_WORDS, Body, Hosted
from duress.models.replies import counted, reply_of, tool_call
from duress.models.wire_errors import WireError, wire_error


class OpenAIResponses(Hosted):
    path = "/responses"
    fallbacks: ClassVar = {
        "temperature": DEFAULT_TEMPERATURE,
        "text": ("text.format|json.schema|structured.output", IN_WORDS),
        "include": ("encrypted.content", "left out"),
    }

    def _path_below(self, base: str) -> str:
        return re.sub(r"/deployments/[^/]+$", "", base) + self.path  # Azure takes the deployment as `model` here

    def _body(self, request: Request) -> Body:
        items = [item for message in request.messages for item in _items(message)]
        body: Body = {"model": self._access.name, "input": items, "store": False}
        if "include" not in self.adapted:
            body["include"] = ["reasoning.encrypted_content"]
        if "temperature" not in self.adapted:
            body["temperature"] = request.temperature
        if request.max_tokens:
            body["max_output_tokens"] = request.max_tokens
        if self._tuning.reasoning_effort:
            body["reasoning"] = {"effort": self._tuning.reasoning_effort}
        if request.schema and "text" not in self.adapted:
            body["text"] = {
                "format": {"type": "json_schema", "name": "reply", "schema": request.schema, "strict": True}
            }
        if request.tools:
            body["tools"] = [{"type": "function", **asdict(tool), "strict": False} for tool in request.tools]
        return body

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        if payload.get("status", "completed") not in ("completed", "incomplete"):
            return wire_error(200, "the reply broke off")
        usage = payload.get("usage") or {}
        cache = usage.get("input_tokens_details") or {}
        return counted(
            _reply(payload["output"], (payload.get("incomplete_details") or {}).get("reason")),
            payload.get("model"),
            input=usage.get("input_tokens"),
            output=usage.get("output_tokens"),
            cached=cache.get("cached_tokens"),
            cache_write=cache.get("cache_write_tokens"),
            reasoning=(usage.get("output_tokens_details") or {}).get("reasoning_tokens"),
        )


def _items(message: Message) -> list[Body]:
    if message.role == "tool":
        return [{"type": "function_call_output", "call_id": message.calls[0].id, "output": message.content}]
    if message.echo.startswith("["):
        return list(json.loads(message.echo))
    calls = [
        {"type": "function_call", "call_id": c.id, "name": c.name, "arguments": c.arguments} for c in message.calls
    ]
    return [{"role": message.role, "content": message.content}, *calls] if message.content else calls


def _reply(output: list[Body], cut_short_by: str | None) -> Reply:
    def of_type(kind: str) -> list[Body]:
        return [item for item in output if item["type"] == kind]

    if refusals := [part["refusal"] for item in of_type("message") for part in item["content"] if "refusal" in part]:
        return reply_of(" ".join(refusals), Outcome.REFUSED)
    text = "\n\n".join("".join(part["text"] for part in item["content"]) for item in of_type("message"))
    thoughts = [
        part["text"] for item in of_type("reasoning") for part in item.get("content") or item.get("summary", ())
    ]
    calls = [tool_call(each["call_id"], each["name"], each["arguments"]) for each in of_type("function_call")]
    outcome = {None: Outcome.ANSWERED, "content_filter": Outcome.BLOCKED}.get(cut_short_by, Outcome.TRUNCATED)
    reply = reply_of(text, outcome, "\n\n".join(thoughts), calls)
    # Reasoning without its encrypted form would be looked up by its id, and was never stored.
    kept = [
        {key: value for key, value in item.items() if key != "content"} if item["type"] == "reasoning" else item
        for item in output
        if item["type"] != "reasoning" or item.get("encrypted_content")
    ]
    return replace(reply, echo=json.dumps(kept))
