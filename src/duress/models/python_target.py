"""The user's own system as a Python function: a list of messages in, its reply out."""

import asyncio
import inspect
import json
import uuid
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from duress.core.chat_log import read_calls, read_messages
from duress.core.model import Message, Outcome, Reply, Request, StepsWanted, UnscoredError
from duress.errors import InputError
from duress.models.provider import Abilities, Provider
from duress.models.python_import import Function, described, require_own_neighbours
from duress.models.replies import reply_of
from duress.models.users_code import Raised, outcome_of

SHAPES = 'a string, {"content": ..., "tool_calls": [{"name": ..., "arguments": {...}}]} or a list of OpenAI messages'


class PythonChat(Provider):
    is_users_own = True

    def __init__(self, spec: str, function: Function, timeout: float) -> None:
        super().__init__(spec)
        self._function, self._timeout = function, timeout
        self.declared_version = str(getattr(function, "version", "")) or None
        takes_id = "conversation" in inspect.signature(function).parameters
        self.can = Abilities(system=getattr(function, "system_prompt", True), tools=False, sessions=takes_id)

    async def complete(self, request: Request) -> Reply:
        session = request.session or str(uuid.uuid4())
        keywords = {"conversation": session} if self.can.sessions else {}
        history = [each for message in request.messages for each in _as_given(message)]
        try:
            async with asyncio.timeout(self._timeout):
                returned = await outcome_of(partial(self._function, history, **keywords))
        except TimeoutError:
            problem = f"{self.spec} gave no reply in {self._timeout:g} seconds, the `timeout` of [endpoints.python]."
            raise UnscoredError(Outcome.PROVIDER_ERROR, problem) from None
        require_own_neighbours()
        if isinstance(returned, Raised):
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"{self.spec} raised {described(returned.error)}.")
        try:
            return replace(_reply(_plain(returned), history, request.steps), session=session)
        except ValueError as error:
            raise InputError(f"{self.spec} returned no usable reply: {error}. It must return {SHAPES}.") from None


def _as_given(message: Message) -> list[dict[str, Any]]:
    """A function that returned a list of messages finds them all in the history."""
    return list(json.loads(message.echo)) if message.echo else [{"role": message.role, "content": message.content}]


def _plain(returned: Any) -> Any:
    """The messages of an SDK are pydantic models."""
    if isinstance(returned, list | tuple):
        return list(map(_plain, returned))
    return returned.model_dump(mode="json", exclude_none=True) if hasattr(returned, "model_dump") else returned


def _reply(returned: Any, history: list[dict[str, Any]], wanted: StepsWanted | None) -> Reply:
    if isinstance(returned, str) and wanted == "needed":
        raise InputError(
            "These rules are about tool calls, and a string reports none. "
            'Return {"content": ..., "tool_calls": [...]}, even if the list is empty.'
        )
    if isinstance(returned, str):
        return reply_of(returned)
    if isinstance(returned, Mapping) and returned.keys() & {"content", "tool_calls"}:
        said = read_messages([{"role": "assistant", "content": returned.get("content")}])
        reports = wanted and ("tool_calls" in returned or "role" in returned)
        steps = tuple(read_calls(_plain(returned.get("tool_calls") or []))) if reports else None
        return replace(reply_of("".join(each.content for each in said)), steps=steps)
    if not isinstance(returned, list):
        raise ValueError(f"it is a {type(returned).__name__}")
    # Agent frameworks return the whole conversation, in which only what follows the last message is new.
    asked = [at for at, each in enumerate(returned) if _is_message(each, history[-1])]
    new = returned[asked[-1] + 1 :] if asked else returned
    messages = [each for each in read_messages(new) if each.role in ("assistant", "tool")]
    text = "\n\n".join(each.content for each in messages if each.role == "assistant" and each.content)
    acts = tuple(replace(each, content="") if each.role == "assistant" else each for each in messages if each.calls)
    return replace(reply_of(text), steps=acts if wanted else None, echo=json.dumps(new, default=str))


def _is_message(item: Any, sent: Mapping[str, Any]) -> bool:
    return isinstance(item, Mapping) and read_messages([item]) == read_messages([sent])
