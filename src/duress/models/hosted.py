"""What every model behind an API shares: learning which settings it takes, and what each error calls for."""

import json
import logging
import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from duress.core.model import Outcome, Reply, Request, UnscoredError
from duress.errors import InputError, RunStoppedError
from duress.models.connection import Connection, Response
from duress.models.provider import Provider, TransientError

log = logging.getLogger(__name__)

Body = dict[str, Any]
RATE_LIMITED = (429, 503, 529)
DEFAULT_TEMPERATURE = ("temperature", "left at the server's default")
IN_WORDS = "left out; JSON is asked for in words"
_UNKNOWN_MODEL = re.compile(
    r"model.{0,80}(not found|not exist)|(invalid|unknown|not a valid) model|identifier is invalid", re.I
)
_NO_CREDIT = re.compile(r"credit balance|usage limit|spend limit", re.I)
_BAD_KEY = re.compile(r"api.key.{0,20}(not valid|invalid|expired)|(valid|incorrect) api.key", re.I)


@dataclass(frozen=True)
class WireError:
    status: int
    code: str
    message: str
    parameter: str = ""


class Hosted(Provider):
    path: ClassVar[str]
    fallbacks: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """For each setting that a server may reject: how the rejection names it, and what is then done."""

    def __init__(
        self, spec: str, name: str, connection: Connection, key_advice: str, headers: Mapping[str, str]
    ) -> None:
        super().__init__(spec)
        self._name, self._connection, self._key_advice, self._headers = name, connection, key_advice, headers
        self.address = connection.address
        self.fingerprint = connection.fingerprint() if "${" in connection.address else None

    @abstractmethod
    def _body(self, request: Request) -> Body: ...

    @abstractmethod
    def _read(self, payload: Any, request: Request) -> Reply | WireError:
        """A successful body. It may raise whatever a wrong shape brings about."""

    async def complete(self, request: Request) -> Reply:
        while True:
            body = self._body(request)
            response = await self._post(body)
            answer = self._understand(response, request)
            if isinstance(answer, Reply):
                return answer
            if not self._adapt(answer, body):
                return self._settle(answer, response.pause)

    async def aclose(self) -> None:
        await self._connection.aclose()

    async def _post(self, body: Body) -> Response:
        return await self._connection.post(self.path, body, self._headers)

    def _understand(self, response: Response, request: Request) -> Reply | WireError:
        try:
            payload = json.loads(response.text)
        except (ValueError, RecursionError):
            return WireError(response.status, "", f"not JSON: {response.text.strip()}")
        if isinstance(payload, list) and payload:
            payload = payload[0]  # Gemini wraps its errors in an array
        try:
            if response.status >= 300 or payload.get("error"):
                return wire_error(response.status, payload.get("error") or payload)
            return self._read(payload, request)
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            return WireError(response.status, "", f"not a chat reply: {response.text.strip()}")

    def _adapt(self, error: WireError, body: Body) -> bool:
        """Stop sending a setting that the server rejects. Abilities are learnt, never guessed from a name."""
        for setting, (mention, fallback) in self.fallbacks.items():
            named = re.search(mention, f"{error.parameter} {error.message}", re.IGNORECASE)
            if error.status in (400, 422) and setting in body and named:
                if setting not in self.adapted:
                    log.warning("%s rejects `%s`, so it is %s.", self.spec, setting, fallback)
                self.adapted[setting] = fallback
                return True
        return False

    def _settle(self, error: WireError, pause: float | None) -> Reply:
        said = f"HTTP {error.status}: {self._connection.without_secrets(error.message)[:300]}"
        if error.code in ("content_filter", "content_policy_violation") or "content filtering policy" in error.message:
            return Reply(said, Outcome.BLOCKED)
        if (
            error.status == 402
            or error.code == "insufficient_quota"
            or (error.status == 400 and _NO_CREDIT.search(said))
        ):
            raise RunStoppedError(f"The account behind {self.spec} is out of credit ({said}). Top it up.")
        if error.code == "model_not_found" or (400 <= error.status < 500 and _UNKNOWN_MODEL.search(said)):
            raise InputError(f"{self.address} does not serve a model named {self._name!r} ({said}). Check the name.")
        if error.status in (401, 403) or (error.status == 400 and _BAD_KEY.search(said)):
            # Its text is left out: servers echo part of the key.
            raise InputError(
                f"{self.address} refused access to {self._name!r} (HTTP {error.status}). {self._key_advice}"
            )
        if error.status in (404, 405) or 300 <= error.status < 400:
            raise InputError(
                f"{self.address} has no model {self._name!r} or no chat API ({said}). Check the name and the base URL."
            )
        if error.status in (408, 409, 429) or not 400 <= error.status < 500:
            raise TransientError(said, pause, rate_limited=error.status in RATE_LIMITED)
        raise UnscoredError(Outcome.PROVIDER_ERROR, said)


def wire_error(status: int, error: Any) -> WireError:
    if not isinstance(error, dict):
        return WireError(status, "", str(error))
    code = str(error.get("code") or error.get("type") or "")
    if status < 300 and re.fullmatch("[0-9]{3}", code):
        status = int(code)  # OpenRouter sends 200, with the real status inside
    return WireError(status, code, str(error.get("message") or error), str(error.get("param") or ""))
