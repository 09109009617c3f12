"""Anthropic's Messages API: direct, or through Bedrock or Vertex, for which its SDK does the signing in."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import anthropic

from duress.core.model import Message, Outcome, Reply, Request
from duress.errors import InputError, needs_extra
from duress.models.config import Endpoint
from duress.models.connection import SHORTEST_REAL_KEY, Connection, Response
from duress.models.hosted import DEFAULT_TEMPERATURE, IN_WORDS, Body, Hosted, WireError
from duress.models.provider import TransientError
from duress.models.replies import counted, reply_of, tool_call

DEFAULT_MAX_TOKENS = 4096
VERSION = {"anthropic-version": "2023-06-01"}
CLOUDS = ("bedrock", "vertex")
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

    def _body(self, request: Request) -> Body:
        body: Body = {"model": self._name, "max_tokens": request.max_tokens or DEFAULT_MAX_TOKENS}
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
        return body

    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        blocks, usage = payload["content"], payload.get("usage") or {}
        calls = [tool_call(each["id"], each["name"], each["input"]) for each in blocks if each["type"] == "tool_use"]
        thinking = "".join(each["thinking"] for each in blocks if each["type"] == "thinking")
        reply = reply_of(blocks, OUTCOMES.get(payload["stop_reason"], Outcome.ANSWERED), thinking, calls)
        reply = replace(reply, echo=json.dumps(blocks)) if calls else reply
        read = sum(usage.get(name) or 0 for name in INPUT_COUNTS)
        return counted(
            reply, read, usage.get("output_tokens"), payload.get("model"), usage.get("cache_read_input_tokens")
        )


class CloudChat(AnthropicChat):
    def __init__(self, spec: str, name: str, settings: Endpoint) -> None:
        self._cloud, _, model = name.partition("/")
        self._timeout = settings.timeout
        connection = Connection(spec, str(self._open(spec, base_url=settings.base_url).base_url), settings)
        super().__init__(spec, model, connection, f"Check your {self._cloud} credentials and region.", {})

    def _open(self, spec: str, **settings: Any) -> anthropic.AsyncAnthropicBedrock | anthropic.AsyncAnthropicVertex:
        try:
            if self._cloud == "bedrock":
                return anthropic.AsyncAnthropicBedrock(**settings)
            return anthropic.AsyncAnthropicVertex(access_token=os.environ.get("VERTEX_ACCESS_TOKEN"), **settings)
        except (ValueError, ImportError, anthropic.AnthropicError) as error:
            raise InputError(f"{spec} cannot sign in: {error}") from None

    @cached_property
    def _client(self) -> anthropic.AsyncAnthropicBedrock | anthropic.AsyncAnthropicVertex:
        connection = self._connection
        http = anthropic.DefaultAsyncHttpxClient(verify=connection.trust, follow_redirects=False)
        settings = {
            "default_headers": connection.headers,
            "max_retries": 0,
            "timeout": self._timeout,
            "http_client": http,
        }
        return self._open(self.spec, base_url=connection.base, **settings)

    async def _post(self, body: Body) -> Response:
        try:
            return Response(200, await self._client.post(self.path, body=body, cast_to=str), {})
        except anthropic.APIStatusError as error:
            text = self._connection.without_secrets(error.response.text, SHORTEST_REAL_KEY)
            return Response(error.status_code, text, error.response.headers)
        except anthropic.APIConnectionError as error:
            connected = not type(error.__cause__).__name__.startswith("Connect")
            raise TransientError(str(error.__cause__ or "") or str(error), connected=connected) from None
        except Exception as error:  # the clouds' own libraries raise their own kinds
            advice = f"Check your credentials. It also {needs_extra(self._cloud)}"
            raise InputError(f"{self.spec} cannot sign in ({type(error).__name__}: {error}). {advice}") from None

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
    paragraphs = re.split(r"(?<=\S)(?=\n\n\S)", message.content) if message.role == "user" else [message.content]
    return [{"type": "text", "text": paragraph} for paragraph in paragraphs]
