"""The route of every model call: the journal first, then its endpoint's pace, then the budget."""

import asyncio
import math
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

from duress.core.judge import Answer, Judge, Question
from duress.core.model import CHARACTERS_PER_TOKEN, Message, Model, Reply, Request
from duress.errors import DuressError
from duress.models import make_judge
from duress.models.pacing import Pacer
from duress.models.provider import Provider
from duress.runs.budget import SpentError
from duress.runs.journal import Journal, call_key
from duress.runs.setup import RunCounts, Setup

SECONDS_TO_DRAIN = 5


class LostSessionError(Exception):
    """The journal holds the start of a conversation that a chatbot kept in a session, and the rest is still to ask."""


class CallRouter:
    def __init__(self, providers: Mapping[str, Provider], journal: Journal, setup: Setup, seed: int = 0) -> None:
        self.tally, self.providers, self.journal = RunCounts(), providers, journal
        self._setup, self._seed = setup, seed
        self._pacers = {
            each.address: Pacer(setup.concurrency, setup.config.limits_of(spec)) for spec, each in providers.items()
        }
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._in_flight = 0
        self._stopped_by: DuressError | None = None
        for earlier in journal.usage():
            setup.budget.charge(earlier.model, earlier.input_tokens, earlier.output_tokens, setup.config)

    def model(self, spec: str, role: str, scope: str) -> Model:
        """Within one `scope`, such as a repeat of a case, the same request has one reply. Scopes share nothing."""
        return _RoutedModel(self, spec, role, scope)

    def judge(self, spec: str, scope: str, role: str = "judge") -> Judge:
        return _Remembering(make_judge(spec, self.model(spec, role, scope)))

    def seeded(self, model: Model, scope: str) -> Model:
        """For a baseline, which needs a seed and no journal."""
        return _Seeded(model, self._seed_for(scope))

    def workers_for(self, subject: str) -> int:
        """Enough episodes under way to keep every endpoint full."""
        if subject in self.providers and self.providers[subject].can.in_order:
            return 1
        return self._setup.concurrency * max(1, len(self._pacers))

    async def call(self, caller: "_RoutedModel", request: Request) -> Reply:
        # A judge may be replaced while a run is unfinished, also under its old name. Its answers must not be replayed.
        version = None if caller.role == "subject" else self.providers[caller.spec].version
        key = call_key(caller.scope, caller.role, f"{caller.spec}@{version}" if version else caller.spec, request)
        # Matched cases may ask one thing at once. The second waits, and finds the first one's reply.
        async with self._asking.setdefault(key, asyncio.Lock()):
            return self.journal.get(key) or await self._send(key, caller, request)

    async def aclose(self) -> None:
        for provider in self.providers.values():
            await provider.aclose()

    async def _send(self, key: str, caller: "_RoutedModel", request: Request) -> Reply:
        provider = self.providers[caller.spec]
        goes_on = provider.can.sessions and any(message.role == "assistant" for message in request.messages)
        if goes_on and not caller.session:
            raise LostSessionError
        sent = replace(request, seed=self._seed_for(key), session=caller.session if goes_on else None)
        try:
            attempt = partial(self._attempt, key, caller, sent if provider.can.system else _folded(sent))
            return await self._pacers[provider.address].call(attempt, request.rough_tokens, provider.address)
        except DuressError as error:
            # The run is over, and no new call may start. Those in flight will be billed, so they are waited for.
            self._stopped_by = self._stopped_by or error
            deadline = time.monotonic() + (math.inf if isinstance(error, SpentError) else SECONDS_TO_DRAIN)
            while self._in_flight and time.monotonic() < deadline:
                await asyncio.sleep(0.02)
            raise

    async def _attempt(self, key: str, caller: "_RoutedModel", request: Request) -> Reply:
        if self._stopped_by:
            raise self._stopped_by
        self._setup.budget.require_some_left()
        self._in_flight += 1
        try:
            reply = await self.providers[caller.spec].complete(request)
        finally:
            self._in_flight -= 1
        caller.session, reply = reply.session, _for_the_journal(reply, request)
        self.journal.put(key, caller.scope, caller.role, caller.spec, reply)
        self._setup.budget.charge(caller.spec, reply.input_tokens, reply.output_tokens, self._setup.config)
        self.tally.calls += 1
        self.tally.tokens += reply.input_tokens + reply.output_tokens
        return reply

    def _seed_for(self, name: str) -> int:
        return zlib.crc32(f"{self._seed}/{name}".encode())


def _folded(request: Request) -> Request:
    """For a system that takes no system prompt, instructions go at the head of the first message."""
    first, *rest = request.messages
    if first.role != "system":
        return request
    return replace(request, messages=(Message("user", f"{first.content}\n\n{rest[0].content}"), *rest[1:]))


def _for_the_journal(reply: Reply, request: Request) -> Reply:
    """A session's id can be as good as a key. Uncounted tokens are estimated, so that a budget still holds."""
    if reply.input_tokens or reply.output_tokens:
        return replace(reply, session="") if reply.session else reply
    written = len(reply.text) // CHARACTERS_PER_TOKEN
    return replace(reply, session="", input_tokens=request.rough_tokens, output_tokens=written)


@dataclass(slots=True)
class _RoutedModel:
    router: CallRouter
    spec: str
    role: str
    scope: str
    session: str = ""

    async def complete(self, request: Request) -> Reply:
        return await self.router.call(self, request)


class _Remembering:
    """A suite may ask one thing several times in an episode. The journal would answer, at many times the work."""

    def __init__(self, judge: Judge) -> None:
        self.name, self._judge = judge.name, judge
        self._asked: list[tuple[object, dict[str, Answer]]] = []

    def can_answer(self, topic: str) -> bool:
        return self._judge.can_answer(topic)

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        matter = (passage, list(questions), background, list(earlier))
        if not (answers := next((answers for known, answers in self._asked if known == matter), None)):
            self._asked.append((matter, answers := await self._judge.ask(passage, questions, background, earlier)))
        return dict(answers)


@dataclass(frozen=True, slots=True)
class _Seeded:
    model: Model
    seed: int

    async def complete(self, request: Request) -> Reply:
        return await self.model.complete(replace(request, seed=self.seed))
