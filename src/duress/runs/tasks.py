"""Running coroutines: a bounded number at a time, and from code that may already be in an event loop."""

import asyncio
from collections.abc import AsyncGenerator, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, TypeVar

Label = TypeVar("Label")
Value = TypeVar("Value")


async def as_finished(
    jobs: Iterable[tuple[Label, Coroutine[Any, Any, Value]]], workers: int
) -> AsyncGenerator[tuple[Label, Value], None]:
    """Jobs are drawn as workers come free, so memory does not grow with their number. One error stops all."""
    waiting, running, finished = iter(jobs), dict[asyncio.Task[Value], Label](), asyncio.Queue[asyncio.Task[Value]]()
    try:
        while True:
            for label, job in islice(waiting, workers - len(running)):
                running[task := asyncio.create_task(job)] = label
                task.add_done_callback(finished.put_nowait)
            if not running:
                return
            task = await finished.get()
            yield running.pop(task), task.result()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def run_to_end(coroutine: Coroutine[Any, Any, Value]) -> Value:
    if not _in_event_loop():
        return asyncio.run(coroutine)
    # A notebook's loop is busy running our caller, so ours gets a thread of its own.
    loop = asyncio.new_event_loop()
    task = loop.create_task(coroutine)
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(loop.run_until_complete, task).result()
            finally:
                loop.call_soon_threadsafe(task.cancel)  # an interrupted cell must stop the calls too
    finally:
        loop.close()


def _in_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
