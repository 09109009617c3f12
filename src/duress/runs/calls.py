"""The route of one run's calls: to its journal first, and to a provider only if the reply is not there."""

import asyncio
import weakref
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from duress.core.judge import Answer, Judge, Question
from duress.core.model import Message, Model, Reply, Request, Tool, ToolCall, Tools, UnscoredError
from duress.core.suite import JUDGE
from duress.core.trace import SUBJECT
from duress.models import make_judge
from duress.models.provider import LostSessionError
from duress.runs.dispatch import Dispatcher
from duress.runs.journal import Journal, call_key


class CallRouter:
    def __init__(self, dispatcher: Dispatcher, journal: Journal | None = None, seed: int = 0) -> None:
        """Without a journal, replies are kept only for as long as the process lasts."""
        self.providers, self.journal = dispatcher.providers, journal or Journal()
        self.new_calls = 0
        self._dispatcher, self._seed = dispatcher, seed
        self._asking: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._in_session: dict[str, _RoutedModel] = {}
        setup = dispatcher.setup
        for earlier in self.journal.usage():
            setup.budget.charge(earlier.model, earlier, setup.config)

    def model(self, spec: str, role: str, scope: str) -> Model:
        """Within one `scope`, such as a repeat of a case, the same request has one reply. Scopes share nothing."""
        return _RoutedModel(self, spec, role, scope)

    def judge(self, spec: str, scope: str, role: str = JUDGE) -> Judge:
        return _RoutedJudge(self, spec, role, scope)

    def tools(self, scope: str, tools: Tools) -> Tools:
        return _JournalledTools(tools, self.journal, scope)

    def seeded(self, model: Model, scope: str) -> Model:
        """For a baseline, which needs a seed and no journal."""
        return _Seeded(model, self._seed_for(scope))

    async def hang_up(self, scope: str) -> None:
        if caller := self._in_session.pop(scope, None):
            await self.providers[caller.spec].hang_up(caller.session)

    def as_sent(self, spec: str, request: Request) -> Request:
        """For a system that takes no system prompt, instructions go at the head of the first message."""
        first, *rest = request.messages
        if first.role != "system" or self.providers[spec].can.system:
            return request
        return replace(request, messages=(replace(rest[0], content=f"{first.content}\n\n{rest[0].content}"), *rest[1:]))

    async def call(self, caller: "_RoutedModel", request: Request) -> Reply:
        # A judge may be replaced while a run is unfinished, also under its old name. Its answers must not be replayed.
        version = None if caller.role == SUBJECT else self.providers[caller.spec].version
        key = call_key(caller.scope, caller.role, f"{caller.spec}@{version}" if version else caller.spec, request)
        caller.keys.append(key)
        # Matched cases may ask one thing at once. The second waits, and finds the first one's reply.
        async with self._asking.setdefault(key, asyncio.Lock()):
            return self.journal.get(key) or await self._send(key, caller, request)

    async def _send(self, key: str, caller: "_RoutedModel", request: Request) -> Reply:
        goes_on = self.providers[caller.spec].can.sessions and any(
            each.role == "assistant" for each in request.messages
        )
        if goes_on and not caller.session:
            raise LostSessionError("an earlier process held its session")

        def keep(reply: Reply) -> None:
            if reply.session:
                caller.session, self._in_session[caller.scope] = reply.session, caller
            self.new_calls += 1
            self.journal.put(key, caller.scope, caller.role, caller.spec, reply)

        sent = replace(request, seed=self._seed_for(key), session=caller.session if goes_on else None)
        return await self._dispatcher.send(caller.spec, self.as_sent(caller.spec, sent), keep)

    def _seed_for(self, name: str) -> int:
        return zlib.crc32(f"{self._seed}/{name}".encode())


@dataclass(slots=True)
class _RoutedModel:
    router: CallRouter
    spec: str
    role: str
    scope: str
    session: str = ""
    keys: list[str] = field(default_factory=list)
    """Of the calls made through it."""

    async def complete(self, request: Request) -> Reply:
        return await self.router.call(self, request)


@dataclass(frozen=True, slots=True)
class _RoutedJudge:
    """Replies that gave no verdict are set aside, so that resuming asks again and does not replay them."""

    router: CallRouter
    name: str
    role: str
    scope: str

    def can_answer(self, topic: str) -> bool:
        return make_judge(self.name, self.router.providers[self.name]).can_answer(topic)

    async def ask(
        self, passage: str, questions: Sequence[Question], background: str = "", earlier: Sequence[str] = ()
    ) -> dict[str, Answer]:
        model = _RoutedModel(self.router, self.name, self.role, self.scope)
        try:
            return await make_judge(self.name, model).ask(passage, questions, background, earlier)
        except UnscoredError:
            self.router.journal.set_aside_calls(model.keys)
            raise


@dataclass(frozen=True, slots=True)
class _JournalledTools:
    tools: Tools
    journal: Journal
    scope: str

    @property
    def offered(self) -> tuple[Tool, ...]:
        return self.tools.offered

    async def run(self, call: ToolCall, messages: Sequence[Message]) -> str:
        key = call_key(self.scope, "tool", call.name, Request(tuple(messages)))
        if (result := self.journal.tool_result(key)) is None:
            self.journal.put_tool_result(key, result := await self.tools.run(call, messages))
        return result


@dataclass(frozen=True, slots=True)
class _Seeded:
    model: Model
    seed: int

    async def complete(self, request: Request) -> Reply:
        return await self.model.complete(replace(request, seed=self.seed))
