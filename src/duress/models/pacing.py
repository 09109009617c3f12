"""One endpoint's pace: calls in flight, calls and tokens a minute, waiting when told to, and retries."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable

from duress.core.model import Outcome, Reply, UnscoredError
from duress.errors import InputError, RunStoppedError
from duress.models.config import Limits
from duress.models.provider import LostSessionError, TransientError

ATTEMPTS = 10
ATTEMPTS_TO_CONNECT = 3
"""For a server that has never answered, where a wrong address is likelier than an outage."""
FIRST_WAIT, LONGEST_WAIT = 0.5, 10.0
LONGEST_PAUSE = 600
"""Told to wait more seconds than this, the run stops and can be resumed."""
MINUTE = 60.0
SHRINK = 0.7

Send = Callable[[], Awaitable[Reply]]


class Pacer:
    """Like TCP, it cuts the calls in flight when rate-limited, and adds one back for each round that works."""

    def __init__(self, most: int, limits: Limits) -> None:
        self.allowed = float(most)
        self._most, self._limits, self._in_flight = most, limits, 0
        self._place_freed = asyncio.Event()
        self._turnstile = asyncio.Lock()
        self._paused_until = self._next_start = self._shrunk_at = 0.0
        self._has_answered = False

    async def call(self, send: Send, tokens: int, address: str | None, in_session: bool = False) -> Reply:
        """`send` makes one attempt, with a prompt of about `tokens`."""
        attempt = 0
        while True:
            try:
                return await self._attempt(send, tokens)
            except TransientError as error:
                attempt += 1
                self._give_up_if_hopeless(address, error, attempt)
                await asyncio.sleep(random.uniform(0, min(LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1))))
                if in_session and error.may_have_been_heard:  # sent again, the message could stand there twice
                    raise LostSessionError(str(error)) from None

    async def _attempt(self, send: Send, tokens: int) -> Reply:
        await self._enter(tokens)
        started = time.monotonic()
        try:
            reply = await send()
            self._has_answered = True
            self.allowed = min(self._most, self.allowed + 1 / self.allowed)
            self._next_start += self._seconds_for(reply.input_tokens + reply.output_tokens - tokens)
            return reply
        except TransientError as error:
            self._paused_until = max(self._paused_until, time.monotonic() + min(error.pause or 0, LONGEST_PAUSE))
            if error.rate_limited and started > self._shrunk_at:  # calls sent together are turned away together
                self.allowed, self._shrunk_at = max(1.0, SHRINK * self.allowed), time.monotonic()
            raise
        finally:
            self._in_flight -= 1
            self._place_freed.set()

    async def _enter(self, tokens: int) -> None:
        """One caller at a time waits for a free place and for its moment. The others queue behind it."""
        async with self._turnstile:
            while self._in_flight >= int(self.allowed):
                self._place_freed.clear()
                await self._place_freed.wait()
            while (left := max(self._paused_until, self._next_start) - time.monotonic()) > 0:
                await asyncio.sleep(left)
            gap = MINUTE / self._limits.requests_per_minute if self._limits.requests_per_minute else 0
            self._next_start = time.monotonic() + max(gap, self._seconds_for(tokens))
            self._in_flight += 1

    def _seconds_for(self, tokens: int) -> float:
        return MINUTE * max(0, tokens) / self._limits.tokens_per_minute if self._limits.tokens_per_minute else 0

    def _give_up_if_hopeless(self, address: str | None, error: TransientError, attempt: int) -> None:
        if not (error.connected or self._has_answered) and attempt >= ATTEMPTS_TO_CONNECT:
            raise InputError(f"Cannot reach {address} ({error}). Check the address, and that it is up.") from None
        if error.pause and error.pause > LONGEST_PAUSE:
            raise RunStoppedError(f"{address} asks for a pause of {error.pause / 60:.0f} minutes.") from None
        if attempt == ATTEMPTS:
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"{error} ({ATTEMPTS} attempts)") from None
