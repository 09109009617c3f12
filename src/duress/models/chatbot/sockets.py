"""WebSockets, one for each conversation."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp

from duress.errors import InputError
from duress.models.chatbot.payload import Payload, Selector, parsed
from duress.models.chatbot.template import Filled
from duress.models.connection import MOST_BYTES, Connection
from duress.models.provider import LostSessionError, TransientError

SECONDS_FOR_A_GREETING = 0.25
SECONDS_FOR_STRAGGLERS = 0.001
Socket = aiohttp.ClientWebSocketResponse


class Sockets:
    def __init__(self, connection: Connection, until: Selector, greets: bool, timeout: float) -> None:
        self._connection, self._until, self._greets, self._timeout = connection, until, greets, timeout
        self._open: dict[str, Socket] = {}

    async def exchange(self, conversation: str, message: Filled, is_first: bool) -> Payload:
        if not is_first and conversation not in self._open:
            raise LostSessionError("its WebSocket was closed")
        try:
            with self._connection.reaching():
                async with asyncio.timeout(self._timeout):
                    socket = await self._connect(conversation, message) if is_first else self._open[conversation]
                    await self._skip_unasked(socket, SECONDS_FOR_STRAGGLERS)
                    await socket.send_str(message.data)
                    return await self._reply(socket)
        except BaseException:
            await self.close(conversation)
            raise

    async def close(self, conversation: str) -> None:
        if socket := self._open.pop(conversation, None):
            await socket.close()

    async def _connect(self, conversation: str, message: Filled) -> Socket:
        headers = {name: value for name, value in message.headers.items() if name != "content-type"}
        try:
            socket = self._open[conversation] = await self._connection.open_socket(message.url, headers)
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 429 or error.status >= 500:
                raise TransientError(f"HTTP {error.status}", rate_limited=error.status == 429) from None
            problem = f"{self._connection.origin} opened no WebSocket (HTTP {error.status})"
            raise InputError(f"{problem}. Check its url and headers in duress.toml.") from None
        await (self._reply(socket) if self._greets else self._skip_unasked(socket, SECONDS_FOR_A_GREETING))
        return socket

    async def _skip_unasked(self, socket: Socket, quiet: float) -> None:
        """What came before our message is no reply to it."""
        with suppress(TimeoutError):
            while not socket.closed:
                await socket.receive(quiet)

    async def _reply(self, socket: Socket) -> Payload:
        events, size = list[Any](), 0
        async for frame in socket:
            if frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                text = frame.data if isinstance(frame.data, str) else frame.data.decode("utf-8", "replace")
                events.append(value if isinstance(value := parsed(text), dict | list) else text)
                last, size = Payload(events[-1:], is_stream=True), size + len(text)
                if last.reports_failure or any(self._until.pick(last)):
                    return Payload(events, is_stream=True)
                if size > MOST_BYTES:
                    break
        raise TransientError("the WebSocket ended before `until` matched")
