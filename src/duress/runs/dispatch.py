"""Sends calls to providers at each endpoint's pace and within the budget. All the runs of one command share it."""

import asyncio
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from typing import Self

from duress.core.model import CHARACTERS_PER_TOKEN, Reply, Request
from duress.errors import DuressError
from duress.models.pacing import Pacer
from duress.models.provider import Provider
from duress.runs.budget import SpentError
from duress.runs.record import Record
from duress.runs.setup import RunCounts, Setup

SECONDS_TO_DRAIN = 5


class Dispatcher:
    def __init__(self, providers: Mapping[str, Provider], setup: Setup) -> None:
        self.providers, self.setup, self._counts = providers, setup, RunCounts()
        limits = {spec: setup.config.limits_of(spec) for spec in providers}
        self._endpoints = {spec: (each.address, limits[spec].model_dump_json()) for spec, each in providers.items()}
        self._pacers = {self._endpoints[spec]: Pacer(setup.concurrency, limits[spec]) for spec in providers}
        self._in_flight = 0
        self._stopped_by: DuressError | None = None

    def prepare(self) -> Self:
        for provider in self.providers.values():
            provider.prepare()
        return self

    async def aclose(self) -> None:
        for provider in self.providers.values():
            await provider.aclose()

    def plays_in_order(self, subjects: Iterable[str]) -> bool:
        return all(spec in self.providers and self.providers[spec].can.in_order for spec in subjects)

    def workers_for(self, subjects: Iterable[str]) -> int:
        """Enough jobs under way to keep every endpoint full."""
        return 1 if self.plays_in_order(subjects) else self.setup.concurrency * max(1, len(self._pacers))

    @contextmanager
    def progress(self, label: str, planned: int) -> Iterator[Callable[[bool, Record | None], None]]:
        """Gives a function to call as each job ends, with whether it failed."""
        self._counts.planned = planned
        with self.setup.watch(label, self._counts) as tell:

            def ended(failed: bool, record: Record | None) -> None:
                self._counts.finished += 1
                self._counts.failures += failed
                tell(record)

            yield ended

    async def send(self, spec: str, request: Request, keep: Callable[[Reply], None]) -> Reply:
        """`keep` gets the reply before any other task runs, so that a paid call is saved even if the run stops."""
        address, named = self.providers[spec].address, self.setup.config.models.get(spec)
        try:
            attempt = partial(self._attempt, spec, named.applied_to(request) if named else request, keep)
            return await self._pacers[self._endpoints[spec]].call(
                attempt, request.rough_tokens, address, request.session is not None
            )
        except DuressError as error:
            # The run is over, and no new call may start. Those in flight will be billed, so they are waited for.
            self._stopped_by = self._stopped_by or error
            deadline = time.monotonic() + (math.inf if isinstance(error, SpentError) else SECONDS_TO_DRAIN)
            while self._in_flight and time.monotonic() < deadline:
                await asyncio.sleep(0.02)
            raise

    async def _attempt(self, spec: str, request: Request, keep: Callable[[Reply], None]) -> Reply:
        if self._stopped_by:
            raise self._stopped_by
        self.setup.budget.require_some_left()
        self._in_flight += 1
        started, clock = datetime.now(UTC).isoformat(timespec="milliseconds"), time.monotonic()
        try:
            reply = await self.providers[spec].complete(request)
        finally:
            self._in_flight -= 1
        reply.started, reply.seconds = started, round(time.monotonic() - clock, 3)
        if not (reply.input_tokens or reply.output_tokens):  # estimated, so that a budget still holds
            reply.input_tokens, reply.output_tokens = request.rough_tokens, len(reply.text) // CHARACTERS_PER_TOKEN
        keep(reply)
        self.setup.budget.charge(spec, reply, self.setup.config)
        self._counts.calls += 1
        self._counts.tokens += reply.input_tokens + reply.output_tokens
        return reply
