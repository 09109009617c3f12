"""What every model behind an API shares: learning which settings it takes, and what each error calls for."""

import json
import logging
import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar
from urllib.parse import unquote, urlsplit

from pydantic_core import to_json

from duress.core.digest import digest_of
from duress.core.model import Outcome, Reply, Request, UnscoredError
from duress.errors import InputError, RunStoppedError
from duress.models.config import Tuning
from duress.models.connection import Connection, Response
from duress.models.provider import Provider, TransientError
from duress.models.secrets import HIDDEN, may_be_token
from duress.models.wire_errors import RATE_LIMITED, WireError, wire_error

log = logging.getLogger(__name__)

Body = dict[str, Any]
DEFAULT_TEMPERATURE = ("temperature", "left at the server's default")
IN_WORDS = "left out; JSON is asked for in words"
MENTIONS = {"reasoning_effort": "effort|reasoning|think", "thinking_budget": "budget|think"}
"""How a rejection may name a setting that is sent under other names."""


@dataclass(frozen=True)
class Access:
    """How one model is reached."""

    spec: str
    name: str
    """The provider's own name for it."""
    connection: Connection
    address: str
    key_advice: str
    headers: Mapping[str, str]
    tuning: Tuning


class Hosted(Provider):
    path: ClassVar[str]
    fallbacks: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """For each setting that a server may reject: how the rejection names it, and what is then done."""

    def __init__(self, access: Access) -> None:
        super().__init__(access.spec)
        self._access, self._tuning, self.address = access, access.tuning, access.address
        access.connection.secrets.add_from_fields(access.tuning.extra_body)
        if "${" in access.address or HIDDEN in access.address:
            self.fingerprint = digest_of([json.dumps([access.connection.url])])[:8]

    @abstractmethod
    def _body(self, request: Request) -> Body: ...

    @abstractmethod
    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        """A successful body. It may raise whatever a wrong shape brings about."""

    async def complete(self, request: Request) -> Reply:
        while True:
            body = merged(self._body(request), self._tuning.extra_body)
            response = await self._post(body)
            answer = self._understand(response, request)
            if isinstance(answer, Reply):
                return answer
            if not self._adapt(answer, body):
                return self._settle(answer, answer.pause or response.pause)

    async def aclose(self) -> None:
        await self._access.connection.aclose()

    async def _post(self, body: Body) -> Response:
        connection = self._access.connection
        return await connection.post(self._url, to_json(body), {**self._access.headers, **connection.headers})

    @cached_property
    def _url(self) -> str:
        base = urlsplit(self._access.connection.url)
        return base._replace(path=self._path_below(base.path.rstrip("/"))).geturl()

    def _path_below(self, base: str) -> str:
        return base + self.path

    def _understand(self, response: Response, request: Request) -> Reply | WireError:
        try:
            payload = json.loads(self._access.connection.secrets.out_of_reply(response.text))
        except (ValueError, RecursionError):
            return WireError(response.status, f"not JSON: {response.text.strip()}")
        if isinstance(payload, list) and payload:
            payload = payload[0]  # Gemini wraps its errors in an array
        try:
            if response.status >= 300 or payload.get("error"):
                return wire_error(response.status, payload.get("error") or payload)
            return self._read(payload, request)
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            return WireError(response.status, f"not a chat reply: {response.text.strip()}")

    def _adapt(self, error: WireError, body: Body) -> bool:
        """Stop sending a setting that the server rejects. Abilities are learnt, never guessed from a name."""
        for setting, (mention, fallback) in self.fallbacks.items():
            is_users = setting in self._tuning.extra_body or (
                setting == "temperature" and setting in self._tuning.given
            )
            if setting in body and error.rejects(mention) and not is_users:
                self._note(setting, fallback)
                return True
        return False

    def _note(self, setting: str, fallback: str) -> None:
        if setting not in self.adapted:
            log.warning("%s rejects `%s`, so it is %s.", self.spec, setting, fallback)
        self.adapted[setting] = fallback

    def _settle(self, error: WireError, pause: float | None) -> Reply:
        name = self._access.name
        said = f"HTTP {error.status}: {self._access.connection.secrets.out_of_error(error.message, name)}"
        if error.is_block or error.is_models_failure:
            return Reply(said, Outcome.BLOCKED if error.is_block else Outcome.MALFORMED)
        if error.is_out_of_credit:
            raise RunStoppedError(f"The account behind {self.spec} is out of credit ({said}). Top it up.")
        if error.is_daily_quota:
            raise RunStoppedError(f"{self.spec} has used up its quota for the day ({said}).")
        if error.is_unknown_model:
            raise InputError(f"{self.address} does not serve a model named {name!r} ({said}). Check the name.")
        if error.is_bad_key or error.status == 403:
            why = f"HTTP {error.status}" if error.is_bad_key else said  # servers echo the end of a wrong key
            raise InputError(f"{self.address} refused access to {name!r} ({why}). {self._access.key_advice}")
        if error.status in (404, 405) or 300 <= error.status < 400:
            raise InputError(
                f"{self.address} has no model {name!r} or no chat API ({said}). Check the name and the base URL."
            )
        for setting in [*self._tuning.given, *self._tuning.extra_body]:
            if error.rejects(MENTIONS.get(setting, re.escape(setting))):
                raise InputError(f"[models.{self.spec}]: the server rejects `{setting}` ({said}). Change or remove it.")
        if error.may_pass:
            raise TransientError(said, pause, rate_limited=error.status in RATE_LIMITED)
        raise UnscoredError(Outcome.PROVIDER_ERROR, said)


def merged(body: Body, more: Mapping[str, Any]) -> Body:
    """Tables are merged, and any other value of `more` replaces that of `body`."""
    return body | {
        key: merged(body[key], value) if isinstance(value, dict) and isinstance(body.get(key), dict) else value
        for key, value in more.items()
    }


def address_of(url: str, name: str = "") -> str:
    """Without its query, and without any part of its path that may be a token. `name` is the model's."""
    origin, *path = re.split(r"(?<![:/])/", url.partition("?")[0].rstrip("/"))
    return "/".join([origin, *(HIDDEN if may_be_token(each) and unquote(each) != name else each for each in path)])
