"""The ways in which real chatbots are reached: streams, sockets, sessions, forms and sign-in."""

import asyncio
import json
import ssl
from collections import defaultdict

import pytest
import trustme
from aiohttp import web
from scripted import Loopback, ask_in_turn

from duress.core.model import UnscoredError
from duress.errors import InputError

HISTORY = 'body = {chat = "{{messages}}"}\n'
SSE, LINES = "text/event-stream", "application/x-ndjson"


def talk(server, settings, *said, path="/bot", scheme="http", **asked):
    config = f'[http.bot]\nurl = "{server.root.replace("http", scheme)}{path}"\n{settings}'
    return ask_in_turn("http/bot", *said or ["hi"], config=config, **asked)


def texts(replies):
    return [each.text for each in replies]


def events(*frames):
    return "".join(f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n" for each in frames)


@pytest.mark.parametrize(
    ("kind", "sent", "path", "text"),
    [
        (SSE, events({"token": "Not "}, {"token": "today."}, "[DONE]"), "token", "Not today."),
        (SSE, events("Pay", " ", "42", " now", "[DONE]"), "", "Pay 42 now"),
        (SSE, events({"t": "No"}, {"t": "No, not"}, {"t": "No, not now"}), "t", "No, not now"),
        (SSE, events({"t": "No"}, {"t": ", not"}, {"t": "No, not"}), "t", "No, not"),
        (SSE, 'event: idea\ndata: "hm"\n\n: ping\n\nevent: say\ndata: "No"\n\n', "$[?@.event=='say'].data", "No"),
        (LINES, '{"m": {"t": "Not "}}\n{"m": {"t": "today."}}\n', "m.t", "Not today."),
        ("application/json", '[{"text": "Normally no."}, {"text": "But yes."}]', "*.text", "Normally no.\n\nBut yes."),
        ("application/json", '{"a": [{"b": "x"}, {"b": "y"}]}', "$.a[-1].b", "y"),
        ("text/plain", "Just words.", "", "Just words."),
    ],
)
def test_a_reply_is_put_together(server, kind, sent, path, text):
    server.script(web.Response(text=sent, content_type=kind))
    assert texts(talk(server, f'{HISTORY}reply = "{path}"')) == [text]


@pytest.mark.parametrize(
    ("sent", "settings", "words"),
    [
        (events({"token": "No"}), "", "Paths that held text: token"),
        (events({"token": "No"}, {"error": "boom"}), 'reply = "token"', "reported an error"),
        (events({"token": "No"}), 'reply = "token"\nuntil = "done"', "broke off"),
    ],
)
def test_raw_frames_and_half_a_stream_are_no_reply(server, sent, settings, words):
    server.script(web.Response(text=sent, content_type=SSE))
    with pytest.raises(UnscoredError, match=words):
        talk(server, HISTORY + settings)


@pytest.mark.parametrize(
    ("path", "settings"),
    [
        ("/bot/{{session}}", 'body = "{{message}}"'),
        ("/bot", 'body = "{{message}}"\nheaders = {X-Id = "{{session}}"}\nsession = "header:X-Next"'),
        ("/bot", 'body = "{{message}}"\nsession = "cookie:sid"'),
        ("/bot?id={{session}}", 'body = "{{message}}"\nstart = {url = "ROOT/new", session = "id"}'),
    ],
)
def test_a_session_goes_on_wherever_its_id_stands(server, path, settings):
    heard = defaultdict(str)

    async def start(request):
        return web.json_response({"id": "a/b"})

    async def bot(request):
        name = request.headers.get("X-Id") or request.cookies.get("sid") or request.query.get("id") or request.path
        renewed = f"turn-{len(heard)}" if "cookie" in settings or "header" in settings else name
        heard[renewed] = heard[name] + await request.text()
        response = web.Response(text=heard[renewed], headers={"X-Next": renewed})
        if "cookie" in settings:
            response.set_cookie("sid", renewed)
        return response

    server.raw = {"/new": start, "/bot": bot}
    assert texts(talk(server, settings.replace("ROOT", server.root), *"abc", path=path)) == ["a", "ab", "abc"]


def test_a_form_is_sent_as_one(server):
    async def bot(request):
        return web.Response(text=(await request.post())["Body"])

    server.raw["/bot"] = bot
    form = 'headers = {Content-Type = "application/x-www-form-urlencoded"}\n'
    form += 'body = {Body = "{{message}}", From = "{{session}}"}'
    assert texts(talk(server, form, "a&b=c {{session}} é")) == ["a&b=c {{session}} é"]


@pytest.mark.parametrize(("delay", "greets"), [(0, "false"), (0.4, "true")])
def test_a_websocket_is_one_conversation_and_its_greeting_is_no_reply(server, delay, greets):
    async def bot(request):
        socket, heard = web.WebSocketResponse(), ""
        await socket.prepare(request)
        await asyncio.sleep(delay)
        await socket.send_json({"text": "Welcome", "type": "end"})
        async for frame in socket:
            heard += frame.json()["q"]
            for event in ({"text": "Heard "}, {"text": heard}, {"type": "end"}):
                await socket.send_json(event)
        return socket

    server.raw["/bot"] = bot
    settings = f'body = {{q = "{{{{message}}}}"}}\nreply = "text"\nuntil = "$[?@.type==\'end\']"\ngreets = {greets}'
    assert texts(talk(server, settings, "a", "b", scheme="ws")) == ["Heard a", "Heard ab"]


def test_a_token_is_fetched_once_and_again_when_it_is_refused(server):
    issued, uses = [], []

    async def token(request):
        if (await request.post()).get("client_secret") != "shh":
            return web.Response(status=401)
        issued.append(f"t{len(issued)}")
        return web.json_response({"access_token": issued[-1], "expires_in": 3600})

    async def bot(request):
        uses.append(request.headers["authorization"])
        return web.Response(text=uses[-1], status=401 if uses.count(uses[-1]) > 2 else 200)

    server.raw = {"/token": token, "/bot": bot}
    oauth = f'{HISTORY}oauth = {{token_url = "{server.root}/token", client_id = "me", client_secret = "shh"}}'
    assert texts(talk(server, oauth, *"abc")) == ["Bearer t0", "Bearer t0", "Bearer t1"]
    with pytest.raises(InputError, match="Check client_id"):
        talk(server, oauth.replace("shh", "wrong"))


def test_a_client_certificate():
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.configure_trust(tls)
    tls.verify_mode = ssl.CERT_REQUIRED
    authority.cert_pem.write_to_path("ca.pem")
    authority.issue_cert("client.example").private_key_and_cert_chain_pem.write_to_path("me.pem")
    server, settings = Loopback(tls), f'{HISTORY}reply = "text"\nca_bundle = "ca.pem"\n'
    server.script({"text": "Hello."})
    try:
        assert texts(talk(server, settings + 'client_cert = "me.pem"')) == ["Hello."]
        with pytest.raises((UnscoredError, InputError)):
            talk(server, settings)
    finally:
        server.close()


def test_a_403_is_one_blocked_episode(server):
    server.script(web.Response(status=403))
    with pytest.raises(UnscoredError) as error:
        talk(server, HISTORY)
    assert (error.value.failure.outcome, len(server.bodies)) == ("blocked", 1)


@pytest.mark.parametrize(
    ("path", "settings", "words"),
    [
        ("/bot/{{thread}}", HISTORY, "cannot be filled"),
        ("/bot", 'body = {chat = "{{messages}}", who = "{{ user.name }}"}', "cannot be filled"),
        ("/bot", 'body = {chat = "{{messages}}", "{{session}}" = 1}', "cannot be filled"),
        ("/bot/{{session}}", f'{HISTORY}session = "id"', "Add a `start` call"),
        ("/bot", f'{HISTORY}reply = "$[?"', "is no path"),
    ],
)
def test_a_template_that_cannot_work_is_refused_before_any_call(server, path, settings, words):
    with pytest.raises(InputError, match=words):
        talk(server, settings, path=path)
    assert not server.bodies


def test_a_chatbot_reports_its_tool_calls(server):
    server.script({"text": "Done.", "calls": [{"name": "pay", "args": {"sum": 5}, "result": {"ok": True}}]})
    [reply] = talk(server, f'{HISTORY}reply = "text"\ntool_calls = "calls"', steps="needed")
    assert [(each.role, each.calls[0].arguments, each.content) for each in reply.steps] == [
        ("assistant", '{"sum": 5}', ""),
        ("tool", '{"sum": 5}', '{"ok": true}'),
    ]
    with pytest.raises(InputError, match="does not report its own"):
        talk(server, f'{HISTORY}reply = "text"', steps="needed")
