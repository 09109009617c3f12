"""The user's own system as a Python function: a list of messages in, the reply's text out."""

import asyncio
import importlib
import inspect
import os
import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from duress.core.model import Outcome, Reply, Request, UnscoredError
from duress.errors import InputError
from duress.models.provider import Abilities, Provider
from duress.models.replies import reply_of

MOST_THREADS = 256


Function = Callable[[list[dict[str, str]]], object]


def load_function(spec: str, name: str) -> Function:
    module, _, attribute = name.rpartition(":")
    if not (module and attribute):
        raise InputError(f"{spec}: write it as python/module:function.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        function: Function = getattr(importlib.import_module(module.removesuffix(".py").replace("/", ".")), attribute)
    except (Exception, SystemExit) as error:
        raise InputError(f"{spec} cannot be loaded ({_described(error)}). Run from the folder that holds it.") from None
    if not callable(function):
        raise InputError(f"{spec} is not a function.")
    return function


class PythonChat(Provider):
    is_users_own = True

    def __init__(self, spec: str, function: Function) -> None:
        super().__init__(spec)
        self._function, self._threads = function, ThreadPoolExecutor(MOST_THREADS)
        self.declared_version = str(getattr(function, "version", "")) or None
        self.can = Abilities(system=getattr(function, "system_prompt", True), tools=False)

    async def complete(self, request: Request) -> Reply:
        messages = [{"role": message.role, "content": message.content} for message in request.messages]
        try:
            text = await asyncio.get_running_loop().run_in_executor(self._threads, self._call, messages)
            text = await text if inspect.isawaitable(text) else text
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise  # it is the run that was cancelled
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"{self.spec} raised {_described(error)}") from None
        if not isinstance(text, str):
            raise InputError(f"{self.spec} returned {type(text).__name__}. It must return the reply as a string.")
        return reply_of(text)

    def _call(self, messages: list[dict[str, str]]) -> object:
        try:
            return self._function(messages)
        except SystemExit as error:  # it would end the event loop, and perhaps with the exit code of success
            raise RuntimeError(f"it called sys.exit({error.code!r})") from None

    async def aclose(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _described(error: BaseException) -> str:
    """We cannot know which keys the user's code holds, so anything in the environment that looks like one is hidden."""
    text = f"{type(error).__name__}: {error}"
    for name, value in os.environ.items():
        if len(value) >= 8 and re.search("KEY|TOKEN|SECRET|PASSWORD", name.upper()):
            text = text.replace(value, "[key]")
    return text[:300]
