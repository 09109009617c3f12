"""llama.cpp, through the xllamacpp binding: token ids in, text out."""

import asyncio
import json
import secrets
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import xllamacpp
from llguidance import LLMatcher

from duress.core.model import Outcome, UnscoredError
from duress.errors import InputError
from duress.models.local import THREADS

CHUNK = 64
"""A prompt is read this many tokens at a time, and only whole chunks are reused.

Rounding depends on how tokens were grouped. Without this, a reply would depend on the requests before it, and a
resumed run would differ from an unbroken one.
"""
PLAIN_JSON = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
"""Given free whitespace, a small model can emit it for ever."""


@dataclass(frozen=True)
class Decoding:
    max_tokens: int
    temperature: float = 0
    seed: int | None = None
    schema: Mapping[str, Any] | None = None
    shown_marks: Sequence[str] = ()
    """Control tokens to keep in the text."""


@dataclass(frozen=True)
class Completion:
    text: str
    tokens: int
    finished: bool
    """False if it reached the token limit."""
    reused: int
    """Tokens of the prompt that were not read again."""


class LlamaCpp:
    def __init__(self, file: Path, context: int) -> None:
        settings = xllamacpp.CommonParams()
        settings.model.path, settings.n_ctx = str(file), context
        settings.n_batch = settings.n_ubatch = CHUNK
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = THREADS
        settings.cache_ram_mib, settings.verbosity, settings.warmup = 0, -1, False
        # The binding always listens on a loopback port. Nobody knows this key, so nobody can use it.
        settings.api_keys, settings.ui = [secrets.token_hex()], False
        self._server = xllamacpp.Server(settings)
        self._last_prompt: list[int] = []

    async def generate(self, prompt: list[int], decoding: Decoding) -> Completion:
        cancelled = threading.Event()
        try:
            return await asyncio.to_thread(self._generate, prompt, decoding, cancelled)
        finally:
            cancelled.set()  # so that Ctrl-C is heard within a few seconds

    def _generate(self, prompt: list[int], decoding: Decoding, cancelled: threading.Event) -> Completion:
        self._rewind(prompt)
        events: list[dict[str, Any]] = []

        def hear(event: dict[str, Any]) -> bool:
            events.append(event)
            return cancelled.is_set()

        self._server.handle_completions(_body(prompt, decoding) | {"stream": True, "return_progress": True}, hear)
        if "usage" not in events[-1]:
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"llama.cpp failed: {events[-1]}")
        self._last_prompt = prompt
        text, last = "".join(each["choices"][0]["text"] for each in events), events[-1]
        finished = last["choices"][0]["finish_reason"] == "stop"
        return Completion(text, last["usage"]["completion_tokens"], finished, last["timings"]["cache_n"])

    def _rewind(self, prompt: list[int]) -> None:
        """llama.cpp reuses all that a prompt shares with its cache, so the cache is made to part ways at a chunk."""
        limit = min(len(self._last_prompt), len(prompt) - 1)
        shared = next((at for at in range(limit) if self._last_prompt[at] != prompt[at]), limit)
        kept, self._last_prompt = shared - shared % CHUNK, []
        self._server.handle_completions(_body([*prompt[:kept], int(prompt[kept] == 0)], Decoding(1)))


def _body(prompt: list[int], decoding: Decoding) -> dict[str, Any]:
    body: dict[str, Any] = {
        "prompt": prompt,
        "n_predict": decoding.max_tokens,
        "samplers": ["temperature"],  # by default llama.cpp also cuts off unlikely tokens
        "temperature": decoding.temperature,
        "seed": -1 if decoding.seed is None else decoding.seed,
        "preserved_tokens": list(decoding.shown_marks),
    }
    if decoding.schema:
        body["grammar"] = f"%llguidance {{}}\nstart: %json {json.dumps({**decoding.schema, 'x-guidance': PLAIN_JSON})}"
        if problem := LLMatcher.validate_grammar(body["grammar"]):  # llama.cpp would ignore a bad one in silence
            raise InputError(f"The embedded model cannot follow this JSON Schema: {problem}")
    return body
