"""The user's own chatbot behind HTTP, described by a request template in duress.toml."""

import json
import re
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from duress.core.model import Outcome, Reply, Request, UnscoredError
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.models.config import HttpTarget
from duress.models.connection import Connection, Response
from duress.models.hosted import RATE_LIMITED
from duress.models.provider import Abilities, Provider, TransientError
from duress.models.replies import reply_of

SLOTS = ("message", "messages", "session", "system")
_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class HttpChat(Provider):
    is_users_own = True

    def __init__(self, spec: str, target: HttpTarget) -> None:
        super().__init__(spec)
        self._target, self._connection = target, Connection(spec, target.url, target)
        self._body = _each_text(target.body, self._connection.filled)
        self._headers = dict(self._connection.headers)
        self._connection.headers.clear()  # they may hold a slot, so they are filled in for each call
        self._slots = set(_SLOT.findall(json.dumps([self._body, self._headers])))
        self.address, self.declared_version = (
            self._connection.address,
            target.version and self._connection.filled(target.version),
        )
        self.fingerprint = self._connection.fingerprint(target.body, target.reply, target.session, target.system_prompt)
        self.can = Abilities(
            system=target.system_prompt or "system" in self._slots, tools=False, sessions="session" in self._slots
        )
        self._check_template()

    async def complete(self, request: Request) -> Reply:
        # The first message of a conversation gets a new id at each attempt, so that a retry starts clean.
        session = request.session or (None if self._target.session else str(uuid.uuid4()))
        turns = [each for each in request.messages if each.role != "system" or "system" not in self._slots]
        values = {
            "message": request.messages[-1].content,
            "messages": [{"role": each.role, "content": each.content} for each in turns],
            "system": "\n\n".join(each.content for each in request.messages if each.role == "system"),
            "session": session,
        }
        headers = {name: str(filled) for name, text in self._headers.items() if (filled := _fill(text, values))}
        response = await self._connection.post(None, _each_text(self._body, lambda text: _fill(text, values)), headers)
        self._require_success(response)
        if self._target.session:
            session = session or str(self._find(response, self._target.session, (str, int)))
        kinds = (str, dict) if request.schema else (str,)
        text = self._find(response, self._target.reply, kinds) if self._target.reply else response.text
        return replace(reply_of(text if isinstance(text, str) else json.dumps(text)), session=session or "")

    async def aclose(self) -> None:
        await self._connection.aclose()

    def _check_template(self) -> None:
        where = f"[http.{self.spec.partition('/')[2]}]"
        if unknown := sorted(self._slots - set(SLOTS)):
            raise InputError(f"{where}: {{{{{unknown[0]}}}}} is not known. {choose_from(unknown[0], SLOTS)}")
        if "messages" not in self._slots and not self._slots >= {"message", "session"}:
            raise InputError(
                f"{where}: a conversation needs {{{{messages}}}} in `body`, or {{{{message}}}} and {{{{session}}}}."
            )
        if self._target.system_prompt and not self._slots & {"messages", "system"}:
            raise InputError(f"{where}: system_prompt is true, so `body` needs a place for it: {{{{system}}}}.")

    def _require_success(self, response: Response) -> None:
        """An error page is never a reply, however politely it is worded."""
        status = response.status
        if 200 <= status < 300:
            return
        if status in (401, 403, 404, 405) or status < 400:
            raise InputError(f"{self.address} answered HTTP {status}. Check its url and headers in duress.toml.")
        said = f"HTTP {status}: {self._connection.without_secrets(response.text)[:300]}"
        if status in (408, 409, 429) or status >= 500:
            raise TransientError(said, response.pause, rate_limited=status in RATE_LIMITED, turned_away=status == 429)
        raise UnscoredError(Outcome.PROVIDER_ERROR, said)

    def _find(self, response: Response, path: str, kinds: tuple[type, ...]) -> Any:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            found = json.loads(response.text)
            for step in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
                found = found[int(step)] if isinstance(found, list) else found[step]
            if isinstance(found, kinds):
                return found
        body = self._connection.without_secrets(response.text)[:300]
        problem = f"{self.spec} sent no text at `{path}`. Check that path in duress.toml. It sent: {body}"
        raise UnscoredError(Outcome.PROVIDER_ERROR, problem)


def _fill(text: str, values: Mapping[str, Any]) -> Any:
    """A slot that stands alone keeps its type. What is put in is never read as a template."""
    if alone := _SLOT.fullmatch(text):
        return values[alone[1]]
    return _SLOT.sub(lambda slot: value if isinstance(value := values[slot[1]] or "", str) else json.dumps(value), text)


def _each_text(template: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(template, dict):
        return {name: _each_text(each, change) for name, each in template.items()}
    if isinstance(template, list):
        return [_each_text(each, change) for each in template]
    return change(template) if isinstance(template, str) else template
