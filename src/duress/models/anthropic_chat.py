"""Anthropic's Messages API: direct, or through Bedrock or Vertex, for which its SDK does the signing in."""

import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import anthropic

from duress.core.model import Message, Outcome, Reply, Request
from duress.errors import InputError, needs_extra
from duress.models.config import Endpoint, Tuning
from duress.models.connection import Connection, Response
from duress.models.hosted import DEFAULT_TEMPERATURE, IN_WORDS, Access, Body, Hosted, address_of, merged
from duress.models.provider import TransientError
from duress.models.replies import counted, reply_of, tool_call
from duress.models.wire_errors import WireError

DEFAULT_MAX_TOKENS = 16_000
"""Beside any thinking budget. This API needs a limit, and thinking counts toward it."""
VERSION = {"anthropic-version": "2023-06-01"}
CLOUDS = {"bedrock": "bedrock-2023-05-31", "vertex": "vertex-2023-10-16"}
"""With the version of the API that all their models take. The SDK would send a newer one."""
OUTCOMES = {
    "refusal": Outcome.BLOCKED,  # its safety filter, and not the model, stops such a reply
    "max_tokens": Outcome.TRUNCATED,
    "model_context_window_exceeded": Outcome.TRUNCATED,
    "schema_enforcement_failed": Outcome.MALFORMED,
}
INPUT_COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
CACHED = {"cache_control": {"type": "ephemeral"}}


class AnthropicChat(Hosted):
    path = "/v1/messages"
    fallbacks: ClassVar = {
        "temperature": DEFAULT_TEMPERATURE,
        "output_config": ("output.config|output.format|schema|grammar|structured.output", IN_WORDS),
    }

    _most_tokens = sys.maxsize
    """The model's own limit, once the server has named it."""

    def _body(self, request: Request) -> Body:
        effort, budget = self._tuning.reasoning_effort, self._tuning.thinking_budget
        tokens = min(request.max_tokens or DEFAULT_MAX_TOKENS + (budget or 0), self._most_tokens)
        body: Body = {"model": self._access.name, "max_tokens": tokens}
        if budget is not None:
            body["thinking"] = {"type": "enabled", "budget_tokens": budget} if budget else {"type": "disabled"}
        elif effort:
            body["thinking"] = {"type": "adaptive"}
        if system := "\n\n".join(message.content for message in request.messages if message.role == "system"):
            body["system"] = [{"type": "text", "text": system, **CACHED}]
        body["messages"] = _turns(request.messages)
        if "temperature" not in self.adapted:
            body["temperature"] = request.temperature
        if request.schema and "output_config" not in self.adapted:
            body["output_config"] = {
                "format": {"type": "json_schema", "schema": anthropic.transform_schema(dict(request.schema))}
            }
        if request.tools:
            body["tools"] = [
                {"name": t.name, "description": t.description, "input_schema": t.parameters} for t in request.tools
            ]
        return merged(body, {"output_config": {"effort": effort}}) if effort else body

    def _adapt(self, error: WireError, body: Body) -> bool:
        limit = re.search(r"(?:max_tokens: \d+ >|model limit of) (\d+)", error.message)
        if limit and int(limit[1]) < body["max_tokens"] and "max_tokens" not in self._tuning.extra_body:
            self._most_tokens = int(limit[1])
            return True
        # An effort stays in `output_config` after the schema has gone, and a rejection is then about that.
        asked = (
            body if "format" in body.get("output_config", ()) else {k: body[k] for k in body if k != "output_config"}
        )
        return not error.rejects("effort") and super()._adapt(error, asked)

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        blocks, usage = payload["content"], payload.get("usage") or {}
        calls = [tool_call(each["id"], each["name"], each["input"]) for each in blocks if each["type"] == "tool_use"]
        thinking = "".join(each["thinking"] for each in blocks if each["type"] == "thinking")
        reply = reply_of(blocks, OUTCOMES.get(payload["stop_reason"], Outcome.ANSWERED), thinking, calls)
        reply = replace(reply, echo=json.dumps(blocks)) if calls else reply
        return counted(
            reply,
            payload.get("model"),
            input=sum(usage.get(name) or 0 for name in INPUT_COUNTS),
            output=usage.get("output_tokens"),
            cached=usage.get("cache_read_input_tokens"),
            cache_write=usage.get("cache_creation_input_tokens"),
            reasoning=(usage.get("output_tokens_details") or {}).get("thinking_tokens"),
        )


class CloudChat(AnthropicChat):
    def __init__(self, spec: str, name: str, settings: Endpoint, tuning: Tuning) -> None:
        self._cloud, _, model = name.partition("/")
        self._timeout = settings.timeout
        url = str(self._open(spec, base_url=settings.base_url).base_url)
        advice = f"Check your {self._cloud} credentials and region."
        super().__init__(Access(spec, model, Connection(spec, url, settings), address_of(url), advice, {}, tuning))

    def _open(self, spec: str, **settings: Any) -> anthropic.AsyncAnthropicBedrock | anthropic.AsyncAnthropicVertex:
        try:
            if self._cloud == "bedrock":
                return anthropic.AsyncAnthropicBedrock(**settings)
            return anthropic.AsyncAnthropicVertex(access_token=os.environ.get("VERTEX_ACCESS_TOKEN"), **settings)
        except (ValueError, ImportError, anthropic.AnthropicError) as error:
            raise InputError(f"{spec} cannot sign in: {error}") from None

    @cached_property
    def _client(self) -> anthropic.AsyncAnthropicBedrock | anthropic.AsyncAnthropicVertex:
        connection = self._access.connection
        http = anthropic.DefaultAsyncHttpxClient(verify=connection.trust, follow_redirects=False)
        settings = {
            "default_headers": connection.headers,
            "max_retries": 0,
            "timeout": self._timeout,
            "http_client": http,
        }
        return self._open(self.spec, base_url=connection.url.rstrip("/"), **settings)

    async def _post(self, body: Body) -> Response:
        versioned = {"anthropic_version": CLOUDS[self._cloud]} | body
        try:
            return Response(200, await self._client.post(self.path, body=versioned, cast_to=str), {})
        except anthropic.APIStatusError as error:
            return Response(error.status_code, error.response.text, error.response.headers)
        except anthropic.APIConnectionError as error:
            connected = not type(error.__cause__).__name__.startswith("Connect")
            raise TransientError(type(error.__cause__ or error).__name__, connected=connected) from None
        except Exception as error:  # the clouds' own libraries raise their own kinds
            advice = f"Check your credentials. It also {needs_extra(self._cloud)}"
            raise InputError(f"{self.spec} cannot sign in ({type(error).__name__}). {advice}") from None

    async def aclose(self) -> None:
        if client := vars(self).pop("_client", None):
            await client.close()


def _turns(messages: Sequence[Message]) -> list[Body]:
    turns: list[Body] = []
    for message in messages:
        role = "assistant" if message.role == "assistant" else "user"
        if message.role != "system":
            if not turns or turns[-1]["role"] != role:
                turns.append({"role": role, "content": []})
            turns[-1]["content"] += _blocks(message)
    # The last paragraph may be the one thing that the next request leaves out, so the one before is marked too.
    for block in turns[-1]["content"][-2:]:
        block.update(CACHED)
    return turns


def _blocks(message: Message) -> list[Body]:
    """A cache entry ends only where a block does. Our prompts grow by paragraphs, so each is a block."""
    if message.role == "tool":
        return [{"type": "tool_result", "tool_use_id": message.calls[0].id, "content": message.content}]
    if message.echo:
        return list(json.loads(message.echo))
    if message.calls:
        uses = [
            {"type": "tool_use", "id": c.id, "name": c.name, "input": json.loads(c.arguments)} for c in message.calls
        ]
        return [{"type": "text", "text": message.content}, *uses] if message.content else uses
    paragraphs = re.split(r"(?<=\S)(?=\n\n\S)", message.content) if message.role == "user" else [message.content]
    return [{"type": "text", "text": paragraph} for paragraph in paragraphs]
