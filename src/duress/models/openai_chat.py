"""The Chat Completions API, which most servers speak."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any, ClassVar

from duress.core.model import Message, Outcome, Reply, Request, Tool
from duress.models.hosted import DEFAULT_TEMPERATURE, IN_WORDS, Body, Hosted
from duress.models.openai_responses import OpenAIResponses
from duress.models.replies import counted, reply_of, tool_call
from duress.models.wire_errors import WireError, wire_error

NEEDS_RESPONSES = r"v1/responses|responses API|chatCompletion operation does not work"
CHAT_COMPLETIONS = "Chat Completions"


class _MovedError(Exception):
    """The server takes this request only through the Responses API."""


class OpenAIChat(Hosted):
    path = "/chat/completions"
    fallbacks: ClassVar = {
        "temperature": DEFAULT_TEMPERATURE,
        "max_tokens": ("max_completion_tokens", "sent as max_completion_tokens"),
        "response_format": ("response.format|json.schema|structured.output", IN_WORDS),
    }

    async def complete(self, request: Request) -> Reply:
        if CHAT_COMPLETIONS not in self.adapted:
            try:
                return await super().complete(request)
            except _MovedError:
                self._note(CHAT_COMPLETIONS, "replaced by the Responses API")
        return await self._responses.complete(request)

    @cached_property
    def _responses(self) -> OpenAIResponses:
        successor = OpenAIResponses(self._access)
        successor.spec, successor.adapted = self.spec, self.adapted
        return successor

    def _adapt(self, error: WireError, body: Body) -> bool:
        if 400 <= error.status < 500 and re.search(NEEDS_RESPONSES, error.message, re.IGNORECASE):
            raise _MovedError
        return super()._adapt(error, body)

    def _body(self, request: Request) -> Body:
        body: Body = {"model": self._access.name, "messages": _messages(request.messages), **self._reasoning()}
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

    def _reasoning(self) -> Body:
        """`open_hosted` lets a budget through only for the providers that have a place for one."""
        effort, budget = self._tuning.reasoning_effort, self._tuning.thinking_budget
        fields: Body = {"reasoning_effort": effort} if effort else {}
        if budget is None:
            return fields
        if self._access.spec.startswith("openrouter/"):
            return fields | {"reasoning": {"max_tokens": budget}}
        return fields | {"extra_body": {"google": {"thinking_config": {"thinking_budget": budget}}}}

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        choice, usage = payload["choices"][0], payload.get("usage") or {}
        finish = str(choice.get("finish_reason") or "")
        if choice.get("error") or finish in ("error", "insufficient_system_resource"):
            return wire_error(200, choice.get("error") or "the reply broke off")
        is_blocked = finish.startswith("content_filter")
        reply = reply_of("", Outcome.BLOCKED) if is_blocked else _reply(choice["message"], finish, bool(request.tools))
        read, written, total = (int(usage.get(f"{kind}_tokens") or 0) for kind in ("prompt", "completion", "total"))
        apart = max(0, total - read - written)  # some count reasoning apart from the completion
        cache = usage.get("prompt_tokens_details") or {}
        return counted(
            reply,
            payload.get("model"),
            input=read,
            output=written + apart,
            cached=cache.get("cached_tokens") or usage.get("prompt_cache_hit_tokens"),
            cache_write=cache.get("cache_write_tokens"),
            reasoning=(usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or apart,
        )


def as_function(tool: Tool) -> Body:
    return {"type": "function", "function": asdict(tool)}


def _messages(messages: Sequence[Message]) -> list[Body]:
    sent = list(map(_message, messages))
    if any("reasoning_content" in each for each in sent):  # DeepSeek then wants the field on every turn
        return [{"reasoning_content": ""} | each if each["role"] == "assistant" else each for each in sent]
    return sent


def _message(message: Message) -> Body:
    fields: Body = {"role": message.role, "content": message.content}
    if message.role == "tool":
        return fields | {"tool_call_id": message.calls[0].id}
    if message.calls:
        fields["tool_calls"] = [
            {"id": each.id, "type": "function", "function": {"name": each.name, "arguments": each.arguments}}
            for each in message.calls
        ]
    # A resumed run may hold turns from the Responses API, whose echo is a list.
    return fields | json.loads(message.echo) if message.echo.startswith("{") else fields


def _reply(message: Body, finish: str, has_tools: bool) -> Reply:
    if message.get("refusal"):
        return reply_of(message["refusal"], Outcome.REFUSED)
    asked = [each | {"id": each.get("id") or f"call_{at}"} for at, each in enumerate(message.get("tool_calls") or ())]
    calls = [tool_call(each["id"], each["function"]["name"], each["function"].get("arguments")) for each in asked]
    outcome = Outcome.TRUNCATED if finish in ("length", "model_length") else Outcome.ANSWERED
    reply = reply_of(
        message.get("content"), outcome, message.get("reasoning") or message.get("reasoning_content"), calls
    )
    kept = {name: message[name] for name in ("reasoning_details", "reasoning_content") if message.get(name) is not None}
    kept |= {"tool_calls": asked} if calls else {}
    return replace(reply, echo=json.dumps(kept)) if kept and (has_tools or calls) else reply
