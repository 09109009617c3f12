"""Access tokens by OAuth's client credentials grant, renewed before they expire."""

import asyncio
import base64
import json
import math
import time
from urllib.parse import quote_plus, urlencode

from duress.errors import InputError
from duress.models.config import OAuth
from duress.models.connection import Connection, Response, checked_url
from duress.models.provider import TransientError

FORM = {"content-type": "application/x-www-form-urlencoded", "accept": "application/json"}
USABLE_PART = 0.9
"""Of a token's life."""


class AccessTokens:
    def __init__(self, spec: str, settings: OAuth, connection: Connection) -> None:
        self._spec, self._connection, filled = spec, connection, connection.secrets.filled
        self._url = checked_url(spec, filled(settings.token_url))
        self._client = {"client_id": filled(settings.client_id), "client_secret": filled(settings.client_secret)}
        asked = {"grant_type": "client_credentials", "scope": settings.scope, "audience": settings.audience}
        self._asked = {name: filled(value) for name, value in asked.items() if value}
        connection.secrets.add(self._client["client_secret"])
        self._token, self._usable_until, self._one_at_a_time = "", 0.0, asyncio.Lock()

    async def current(self, refused: str = "") -> str:
        """`refused` is a token that the chatbot has just turned down."""
        async with self._one_at_a_time:
            if self._token == refused or time.monotonic() > self._usable_until:
                self._take(await self._ask())
            return self._token

    async def _ask(self) -> Response:
        """The standard has the client's secret in a header. Some servers take it only in the body."""
        basic = base64.b64encode(":".join(map(quote_plus, self._client.values())).encode()).decode()
        response = await self._connection.post(
            self._url, urlencode(self._asked).encode(), FORM | {"authorization": f"Basic {basic}"}
        )
        if response.status in (400, 401):
            return await self._connection.post(self._url, urlencode(self._asked | self._client).encode(), FORM)
        return response

    def _take(self, response: Response) -> None:
        if response.status == 429 or response.status >= 500:
            raise TransientError(f"its token_url answered HTTP {response.status}", response.pause, turned_away=True)
        try:
            granted = json.loads(response.text)
            self._token, life = str(granted["access_token"]), float(granted.get("expires_in") or math.inf)
        except (ValueError, LookupError, TypeError):
            problem = f"its token_url gave no access token (HTTP {response.status})"
            raise InputError(f"{self._spec}: {problem}. Check client_id, client_secret and scope.") from None
        self._usable_until = time.monotonic() + USABLE_PART * life
        self._connection.secrets.add(self._token)
