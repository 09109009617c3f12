"""Runs the user's code on daemon threads, so that a call which is stuck holds up neither the run nor the process.

The standard library's pool will not do: Python waits for its threads before it exits.
"""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from queue import SimpleQueue

Inbox = SimpleQueue[tuple[Callable[[], object], Future[object]]]
_idle: list[Inbox] = []
"""Threads are used again, since the user's code may keep something bound to one, such as an SQLite connection."""


@dataclass(frozen=True)
class Raised:
    """Passed as a value, since asyncio gives `StopIteration`, `SystemExit` and `CancelledError` meanings of its own."""

    error: BaseException


async def outcome_of(call: Callable[[], object]) -> object:
    """What it returns, awaited if need be, or `Raised`."""
    try:
        inbox = _idle.pop()
    except IndexError:
        threading.Thread(target=_serve, args=(inbox := Inbox(),), daemon=True).start()
    (future := Future[object]()).set_running_or_notify_cancel()
    inbox.put((call, future))
    returned = await asyncio.wrap_future(future)
    if inspect.isawaitable(returned):
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(_awaited(returned), _loop()))
    return returned


def _serve(inbox: Inbox) -> None:
    while True:
        call, future = inbox.get()
        try:
            outcome = call()
        except BaseException as error:
            outcome = Raised(error)
        _idle.append(inbox)
        future.set_result(outcome)


async def _awaited(pending: Awaitable[object]) -> object:
    try:
        return await pending
    except BaseException as error:
        return Raised(error)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for the whole process, since a client that the user's code keeps is bound to the loop that made it."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
