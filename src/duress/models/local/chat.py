"""The embedded subject: a chat model that llama.cpp runs inside this process."""

import asyncio
from dataclasses import replace
from functools import cached_property

from duress.core.model import Outcome, Reply, Request, UnscoredError
from duress.models.local import gguf_file
from duress.models.local.chat_format import ChatFormat
from duress.models.local.json_tools import as_json_request, from_json_reply
from duress.models.local.llama_cpp import Decoding, LlamaCpp
from duress.models.local.weights import Source
from duress.models.provider import Abilities, Provider
from duress.models.replies import reply_of

DEFAULT_MAX_TOKENS = 1024
MOST_CONTEXT = 8192
"""Tokens. The whole context of a 2B model would take 10 GB."""


class LocalChat(Provider):
    can = Abilities(in_order=True)

    def __init__(self, spec: str, source: Source) -> None:
        super().__init__(spec)
        self._source, self._context = source, min(MOST_CONTEXT, source.config()["max_position_embeddings"])
        self.revision = source.revision()
        self._one_at_a_time = asyncio.Lock()

    def prepare(self) -> None:
        self._format = ChatFormat(self._source.convert_once(gguf_file.convert), self._source.name)

    async def complete(self, request: Request) -> Reply:
        syntax = self._format.call_syntax if request.tools else None
        if request.tools and not syntax:
            return from_json_reply(await self.complete(as_json_request(request)))
        prompt = self._format.encode(request.messages, request.tools or ())
        room = self._context - len(prompt) - 1
        if room <= 0:
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"{len(prompt)} tokens do not fit the context of {self.spec}.")
        budget, marks = min(room, request.max_tokens or DEFAULT_MAX_TOKENS), [syntax.opening] if syntax else []
        async with self._one_at_a_time:
            written = await self._runtime.generate(
                prompt, Decoding(budget, request.temperature, request.seed, request.schema, marks)
            )
        reply = reply_of(written.text.strip(), Outcome.ANSWERED if written.finished else Outcome.TRUNCATED)
        if syntax and reply.outcome is Outcome.ANSWERED:
            try:
                said, calls = syntax.read(reply.text)
                reply = reply_of(said, reasoning=reply.reasoning, calls=calls)
            except ValueError:
                reply = replace(reply, outcome=Outcome.MALFORMED)
        served_by = f"{self._source.name}@{self.revision}"
        return replace(reply, input_tokens=len(prompt), output_tokens=written.tokens, served_by=served_by)

    async def aclose(self) -> None:
        vars(self).pop("_runtime", None)  # gigabytes, which must be free before the next run loads its own

    @cached_property
    def _runtime(self) -> LlamaCpp:
        return LlamaCpp(self._source.converted / gguf_file.FILE, self._context)
