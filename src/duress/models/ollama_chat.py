"""Ollama's own API. The OpenAI-compatible one cannot set the context, and cuts a long prompt in silence."""

import json
from dataclasses import replace
from typing import Any, ClassVar

from duress.core.model import Message, Outcome, Reply, Request
from duress.models.hosted import IN_WORDS, Body, Hosted
from duress.models.openai_chat import as_function
from duress.models.replies import counted, reply_of, tool_call
from duress.models.wire_errors import WireError

SMALLEST_CONTEXT, ROOM_TO_REPLY = 8192, 4096
LEAST_READ = 0.55
"""Of the tokens that a prompt's length suggests. No tokenizer packs prose nearly twice as tightly as usual."""
SHORT_PROMPT = 500


class OllamaChat(Hosted):
    path = "/api/chat"
    fallbacks: ClassVar = {"format": ("format|schema", IN_WORDS)}
    _context = SMALLEST_CONTEXT

    def _body(self, request: Request) -> Body:
        # The context only ever doubles, since each change makes the server load the model again.
        while self._context < 2 * request.rough_tokens + (request.max_tokens or ROOM_TO_REPLY):
            self._context *= 2
        options = {
            "num_ctx": self._context,
            "temperature": request.temperature,
            "num_predict": request.max_tokens or ROOM_TO_REPLY,
        }
        body: Body = {"model": self._access.name, "messages": list(map(_message, request.messages)), "options": options}
        if request.schema and "format" not in self.adapted:
            body["format"] = request.schema
        if request.tools:
            body["tools"] = list(map(as_function, request.tools))
        if effort := self._tuning.reasoning_effort:
            body["think"] = False if effort == "none" else effort
        return body | {"stream": False, "truncate": False, "shift": False}

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        message, read = payload["message"], int(payload.get("prompt_eval_count") or 0)
        if payload.get("done") is False:
            return WireError(200, "the reply broke off")
        if read and request.rough_tokens > SHORT_PROMPT and read < LEAST_READ * request.rough_tokens:
            problem = f"Ollama read {read} tokens of a prompt of about {request.rough_tokens}, so it dropped the start."
            return WireError(400, f"{problem} Use a model with a longer context.")
        asked = message.get("tool_calls") or ()
        calls = [
            tool_call(f"call_{at}", each["function"]["name"], each["function"].get("arguments"))
            for at, each in enumerate(asked)
        ]
        outcome = Outcome.TRUNCATED if payload.get("done_reason") == "length" else Outcome.ANSWERED
        reply = reply_of(message.get("content"), outcome, message.get("thinking"), calls)
        reply = replace(reply, echo=json.dumps({"tool_calls": asked})) if calls else reply
        return counted(reply, payload.get("model"), input=read, output=payload.get("eval_count"))


def _message(message: Message) -> Body:
    fields: Body = {"role": message.role, "content": message.content}
    if message.role == "tool":
        return fields | {"tool_name": message.calls[0].name}
    return fields | json.loads(message.echo) if message.echo else fields
