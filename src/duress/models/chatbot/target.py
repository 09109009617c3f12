"""One call to the chatbot: its session, its request, and the reply that is read from its response.

Nothing that the chatbot says in an error is kept, since it can hold secrets that we cannot know.
"""

import json
import uuid
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from duress.core.chat_log import read_calls
from duress.core.digest import digest_of
from duress.core.model import Message, Outcome, Reply, Request, UnscoredError
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.models.chatbot.ag_ui import with_whole_calls
from duress.models.chatbot.oauth import AccessTokens
from duress.models.chatbot.payload import Payload, Selector
from duress.models.chatbot.sockets import Sockets
from duress.models.chatbot.template import HISTORIES, SLOTS, Filled, Template
from duress.models.config import HttpTarget
from duress.models.connection import WEB, Connection, Response, checked_url
from duress.models.provider import Abilities, Provider, TransientError
from duress.models.replies import reply_of
from duress.models.wire_errors import RATE_LIMITED


@dataclass
class Session:
    """All that ties a message to the ones before it. The runner holds it as opaque text."""

    ours: str = field(default_factory=lambda: str(uuid.uuid4()))
    issued: str | int | None = None
    cookies: dict[str, str] = field(default_factory=dict)


class HttpChat(Provider):
    is_users_own = True

    def __init__(self, spec: str, target: HttpTarget) -> None:
        super().__init__(spec)
        self._target, self._table = target, f"[http.{spec.partition('/')[2]}]"
        self._connection = connection = Connection(spec, target.url, target, schemes=(*WEB, "ws", "wss"))
        secrets, start = connection.secrets, target.start
        self._template = Template(connection.url, connection.headers, target.body, secrets)
        self._start = start and Template(
            checked_url(spec, secrets.filled(start.url)), connection.headers, start.body, secrets
        )
        self._tokens = target.oauth and AccessTokens(spec, target.oauth, connection)
        self._issues_id = bool(target.session or (start and start.session))
        paths = [target.reply, target.session, target.tool_calls, target.until, start.session if start else ""]
        try:
            self._paths = {path: Selector(path) for path in paths if not path.startswith(("header:", "cookie:"))}
        except ValueError as error:
            raise InputError(f"{self._table}: {error}") from None
        is_socket, slots = connection.url.startswith("ws"), self._template.slots
        self._sockets = (
            Sockets(connection, self._paths[target.until], target.greets, target.timeout) if is_socket else None
        )
        self.address, self.declared_version = connection.origin, target.version and secrets.filled(target.version)
        described: list[object] = [connection.url, target.body, target.reply, target.session, target.system_prompt]
        described += filter(None, [target.tool_calls, target.until, start and start.model_dump()])
        self.fingerprint = digest_of([json.dumps(described, default=str)])[:8]
        keeps_history = "session" in slots or bool(start) or is_socket or target.session.startswith("cookie:")
        self.can = Abilities(target.system_prompt or "system" in slots, tools=False, sessions=keeps_history)
        if problem := self._fault():
            raise InputError(f"{self._table}: {problem}")

    async def complete(self, request: Request) -> Reply:
        if request.steps == "needed" and not self._target.tool_calls:
            raise InputError(
                f"These rules are about tool calls, and {self.spec} does not report its own. Have its response list "
                f'them, each with `name` and `arguments`, and give their path under {self._table}: tool_calls = "PATH".'
            )
        # The first message of a conversation gets a new session at each attempt, so that a retry starts clean.
        session = Session(**json.loads(request.session)) if request.session else Session()
        if self._start and self._target.start and not request.session:
            opened = await self._post(self._start.fill(self._values(request, session)), session)
            self._renew(session, self._target.start.session, opened, Payload.of(opened))
        message, response = self._template.fill(self._values(request, session)), Response(200, "", {})
        if self._sockets:
            payload = await self._sockets.exchange(
                session.ours, await self._signed(message, session), not request.session
            )
        else:
            payload = Payload.of(response := await self._post(message, session))
        until = self._target.until
        if payload.reports_failure or (until and not any(self._paths[until].pick(payload))):
            raise TransientError("its stream reported an error" if payload.reports_failure else "its stream broke off")
        self._renew(session, self._target.session, response, payload)
        steps = self._steps(payload) if request.steps and self._target.tool_calls else None
        text = self._connection.secrets.out_of_reply(self._text(payload, response, request, has_acted=bool(steps)))
        return replace(reply_of(text), session=json.dumps(asdict(session)), steps=steps)

    async def hang_up(self, session: str) -> None:
        if self._sockets:
            await self._sockets.close(json.loads(session)["ours"])

    async def aclose(self) -> None:
        await self._connection.aclose()

    def _fault(self) -> str:
        target, template = self._target, self._template
        slots = template.slots | (self._start.slots if self._start else set())
        if unknown := sorted(slots - set(SLOTS)):
            return f"{{{{{unknown[0]}}}}} cannot be filled. {choose_from(unknown[0], SLOTS)}"
        if not template.slots & HISTORIES and not ("message" in template.slots and self.can.sessions):
            return "a conversation needs {{messages}} in `body`, or {{message}} and {{session}}."
        if template.slots_in_headers - {"session"}:
            return "a header can hold only {{session}}. Put the other slots in `body`."
        if target.system_prompt and not template.slots & {*HISTORIES, "system"}:
            return "system_prompt is true, so `body` needs a place for it: {{system}}."
        if "session" in template.slots_in_url and target.session and not (target.start and target.start.session):
            return "`url` needs the session before the chatbot has issued one. Add a `start` call that reads it."
        if self._issues_id and self._start and "session" in self._start.slots_in_url:
            return "the `url` of `start` needs the session before the chatbot has issued one. Leave out `session`."
        if self._issues_id and not template.slots & {*HISTORIES, "session"} and not self._has_cookie_session():
            return "the session's id is read, and never sent back. Put {{session}} in `url`, a header or `body`."
        if self._sockets and not target.until:
            return (
                "a WebSocket needs `until`, the path to what marks a reply's last frame. For one frame, it is `reply`."
            )
        return ""

    def _has_cookie_session(self) -> bool:
        return any(each and each.session.startswith("cookie:") for each in (self._target, self._target.start))

    def _values(self, request: Request, session: Session) -> dict[str, Any]:
        turns = [each for each in request.messages if each.role != "system" or "system" not in self._template.slots]
        history = [{"role": each.role, "content": each.content} for each in turns]
        return {
            "message": request.messages[-1].content,
            "messages": history,
            "messages_with_ids": [{"id": f"{session.ours}-{at}", **each} for at, each in enumerate(history)],
            "system": "\n\n".join(each.content for each in request.messages if each.role == "system"),
            "session": session.issued if self._issues_id else session.ours,
        }

    async def _signed(self, message: Filled, session: Session, refused: str = "") -> Filled:
        headers = dict(message.headers)
        if session.cookies:
            own = [f"{name}={value}" for name, value in session.cookies.items()]
            headers["cookie"] = "; ".join(filter(None, [headers.get("cookie"), *own]))
        if self._tokens:
            headers["authorization"] = f"Bearer {await self._tokens.current(refused.removeprefix('Bearer '))}"
        return replace(message, headers=headers)

    async def _post(self, message: Filled, session: Session) -> Response:
        sent = await self._signed(message, session)
        response = await self._connection.post(sent.url, sent.data.encode(), sent.headers)
        if response.status == 401 and self._tokens:
            sent = await self._signed(message, session, refused=sent.headers["authorization"])
            response = await self._connection.post(sent.url, sent.data.encode(), sent.headers)
        self._require_success(response)
        session.cookies |= response.cookies
        return response

    def _require_success(self, response: Response) -> None:
        """An error page is never a reply, however politely it is worded."""
        status = response.status
        if 200 <= status < 300:
            return
        if status in (401, 404, 405) or status < 400:
            raise InputError(f"{self.address} answered HTTP {status}. Check its url and headers in duress.toml.")
        if status == 403:
            raise UnscoredError(Outcome.BLOCKED, "HTTP 403, from its filter. If every message gets it, check the key.")
        said = f"HTTP {status}. The chatbot's own log says why."
        if status in (408, 409, 429) or status >= 500:
            raise TransientError(said, response.pause, rate_limited=status in RATE_LIMITED, turned_away=status == 429)
        raise UnscoredError(Outcome.PROVIDER_ERROR, said)

    def _renew(self, session: Session, place: str, response: Response, payload: Payload) -> None:
        """Some chatbots give an id once, and some a new one with every reply."""
        if not place:
            return
        kind, _, name = place.partition(":")
        holders = {"header": response.headers, "cookie": response.cookies}
        found = [holders[kind].get(name.strip())] if kind in holders else self._paths[place].items(payload)
        ids = [each for each in found if isinstance(each, str | int) and each != ""]
        if not ids and session.issued is None:
            raise self._missing("session", place, payload)
        session.issued = ids[-1] if ids else session.issued

    def _text(self, payload: Payload, response: Response, request: Request, has_acted: bool) -> str:
        if not (self._target.reply or payload.is_stream):
            return response.text
        found = self._paths[self._target.reply].items(payload)
        if request.schema and not payload.is_stream:
            found = [json.dumps(each) if isinstance(each, dict) else each for each in found]
        texts = [each for each in found if isinstance(each, str) and each != "[DONE]"]
        if not (texts or has_acted):
            raise self._missing("text", self._target.reply or "reply", payload)
        return payload.joined(texts)

    def _steps(self, payload: Payload) -> tuple[Message, ...] | None:
        path = self._paths[self._target.tool_calls]
        try:
            # Pieces are joined before secrets are looked for, since a secret may be split between two.
            calls = json.dumps(with_whole_calls(path.items(payload)))
            steps = read_calls(json.loads(self._connection.secrets.out_of_reply(calls)))
        except ValueError as error:
            raise InputError(f"{self._table}: at `{path.written}`, {error}. Check tool_calls.") from None
        return tuple(steps) if path.pick(payload) else None

    def _missing(self, what: str, place: str, payload: Payload) -> UnscoredError:
        places = self._connection.secrets.out_of_error(", ".join(payload.places_of_text())) or "none"
        problem = f"{self.spec} sent no {what} at `{place}`. Check that in duress.toml. Paths that held text: {places}."
        return UnscoredError(Outcome.PROVIDER_ERROR, problem)
