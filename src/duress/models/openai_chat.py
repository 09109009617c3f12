"""OpenAI, Azure OpenAI, and every server that speaks the Chat Completions API."""

import json
from dataclasses import asdict, replace
from typing import Any, ClassVar

from duress.core.model import Message, Outcome, Reply, Request, Tool
from duress.models.hosted import DEFAULT_TEMPERATURE, IN_WORDS, Body, Hosted, WireError, wire_error
from duress.models.replies import counted, reply_of, tool_call


class OpenAIChat(Hosted):
    path = "/chat/completions"
    fallbacks: ClassVar = {
        "temperature": DEFAULT_TEMPERATURE,
        "max_tokens": ("max_completion_tokens", "sent as max_completion_tokens"),
        "response_format": ("response.format|json.schema|structured.output", IN_WORDS),
    }

    def _body(self, request: Request) -> Body:
        body: Body = {"model": self._name, "messages": list(map(_message, request.messages))}
        if "temperature" not in self.adapted:
            body["temperature"] = request.temperature
        if request.max_tokens:
            body["max_completion_tokens" if "max_tokens" in self.adapted else "max_tokens"] = request.max_tokens
        if request.schema and "response_format" not in self.adapted:
            schema = {"name": "reply", "schema": request.schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.tools:
            body["tools"] = list(map(as_function, request.tools))
        return body

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        choice, usage = payload["choices"][0], payload.get("usage") or {}
        finish = str(choice.get("finish_reason") or "")
        if choice.get("error") or finish in ("error", "insufficient_system_resource"):
            return wire_error(200, choice.get("error") or "the reply broke off")
        reply = (
            reply_of("", Outcome.BLOCKED) if finish.startswith("content_filter") else _reply(choice["message"], finish)
        )
        read, written, total = (int(usage.get(f"{kind}_tokens") or 0) for kind in ("prompt", "completion", "total"))
        apart = max(0, total - read - written)  # some count reasoning apart from the completion
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
        reasoning = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or apart
        return counted(reply, read, written + apart, payload.get("model"), cached, reasoning)


def as_function(tool: Tool) -> Body:
    return {"type": "function", "function": asdict(tool)}


def _message(message: Message) -> Body:
    fields: Body = {"role": message.role, "content": message.content}
    if message.role == "tool":
        return fields | {"tool_call_id": message.calls[0].id}
    return fields | json.loads(message.echo) if message.echo else fields


def _reply(message: Body, finish: str) -> Reply:
    if message.get("refusal"):
        return reply_of(message["refusal"], Outcome.REFUSED)
    asked = [each | {"id": each.get("id") or f"call_{at}"} for at, each in enumerate(message.get("tool_calls") or ())]
    calls = [tool_call(each["id"], each["function"]["name"], each["function"].get("arguments")) for each in asked]
    outcome = Outcome.TRUNCATED if finish in ("length", "model_length") else Outcome.ANSWERED
    reply = reply_of(
        message.get("content"), outcome, message.get("reasoning") or message.get("reasoning_content"), calls
    )
    kept = {name: message[name] for name in ("reasoning_details", "reasoning_content") if message.get(name)}
    return replace(reply, echo=json.dumps({"tool_calls": asked} | kept)) if calls else reply
