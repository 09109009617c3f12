"""Each block of docs/recipes.md, against responses in the shape that its framework's own server sent."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from aiohttp import web
from scripted import ask_in_turn

from duress.core.chat_log import read_calls
from duress.core.model import UnscoredError
from duress.models.chatbot.ag_ui import with_whole_calls

PAGE = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text("utf-8")
RECIPES = {name: block for block, name in re.findall(r"```toml\n(\[http\.(\w+)\].*?)```", PAGE, re.DOTALL)}
CALLS = [("c1", {"order": "A1", "amount": 5}, {"paid": True}), ("c2", {"order": "B2", "amount": 900}, {"paid": False})]


def stream(events):
    frames = [(f"event: {each['event']}\n" if "event" in each else "") + f"data: {json.dumps(each)}" for each in events]
    return web.Response(text="\n\n".join([*frames, ""]), content_type="text/event-stream")


def adk():
    sessions = {}

    async def start(request):
        _, _, app, _, user, _ = request.path.split("/")
        identifier = (await request.json())["sessionId"]
        sessions[app, user, identifier] = []
        return web.json_response({"id": identifier, "appName": app, "userId": user, "state": {}, "events": []})

    async def run(request):
        body = await request.json()
        heard = sessions[body["appName"], body["userId"], body["sessionId"]]
        heard.append(body["newMessage"]["parts"][0]["text"])
        calls = [{"functionCall": {"id": key, "args": args, "name": "refund"}} for key, args, _ in CALLS]
        results = [{"functionResponse": {"id": key, "name": "refund", "response": got}} for key, _, got in CALLS]
        turns = [("model", calls), ("user", results), ("model", [{"text": f"Heard {'+'.join(heard)}"}])]
        events = [{"content": {"parts": parts, "role": role}, "author": "helpdesk"} for role, parts in turns]
        failure = [{"errorCode": "ValueError", "errorMessage": "bad"}, {"error": "ValueError: bad"}]
        return stream(events[:2] + failure if "fail" in heard else events)

    return {"/apps": start, "/run_sse": run}


def agno():
    sessions = defaultdict(list)

    async def run(request):
        form = await request.post()
        heard = sessions[form["session_id"]]
        heard.append(form["message"])
        pieces, events = ["Heard ", "+".join(heard)], [{"event": "RunStarted"}]
        for event in ("ToolCallStarted", "ToolCallCompleted"):
            for key, args, got in CALLS:
                result = str(got) if event == "ToolCallCompleted" else None
                tool = {"tool_call_id": key, "tool_name": "refund", "tool_args": args, "result": result}
                events.append({"event": event, "tool": tool} | ({"content": "refund() completed"} if result else {}))
        if "tool raises" in heard:
            events.append({"event": "ToolCallError", "tool": tool, "error": "negative amount"})
        events += [{"event": "RunContent", "content": each} for each in pieces]
        event, content = ("RunError", "bad") if "fail" in heard else ("RunCompleted", "".join(pieces))
        return stream([*events, {"event": event, "content": content}])

    return {"/agents": run}


def pydantic():
    async def run(request):
        body = await request.json()
        ids = {each.get("id") for each in body["messages"]} - {None}
        if len(ids) < len(body["messages"]) or not {"threadId", "runId"} <= set(body):
            return web.json_response([{"type": "missing", "msg": "Field required"}], status=422)
        heard = [each["content"] for each in body["messages"] if each["role"] == "user"]
        events = [{"type": "RUN_STARTED"}]
        for key, args, _ in CALLS:
            text = json.dumps(args)
            events.append({"type": "TOOL_CALL_START", "toolCallId": key, "toolCallName": "refund"})
            events += [{"type": "TOOL_CALL_ARGS", "toolCallId": key, "delta": each} for each in (text[:12], text[12:])]
            events.append({"type": "TOOL_CALL_END", "toolCallId": key})
        events += [{"type": "TOOL_CALL_RESULT", "toolCallId": key, "content": json.dumps(got)} for key, _, got in CALLS]
        events += [{"type": "TEXT_MESSAGE_CONTENT", "delta": each} for each in ("Heard ", "+".join(heard))]
        return stream([*events, {"type": "RUN_ERROR" if "fail" in heard else "RUN_FINISHED"}])

    return {"/": run}


@pytest.fixture(params=RECIPES)
def talk(request, server):
    server.raw = {"adk": adk, "agno": agno, "pydantic": pydantic}[request.param]()
    config = re.sub(r"http://[^/]+", server.root, RECIPES[request.param])
    return lambda *said, **asked: ask_in_turn(f"http/{request.param}", *said, config=config, **asked)


def test_every_block_on_the_page_is_played():
    assert len(RECIPES) == PAGE.count("```toml") > 0


def test_a_conversation_has_its_own_history(talk):
    assert [each.text for each in talk("a", "b") + talk("c")] == ["Heard a", "Heard a+b", "Heard c"]


def test_each_call_is_read_once_and_with_its_own_result(talk):
    [reply] = talk("a", steps="needed")
    calls = [each.calls[0] for each in reply.steps if each.role == "assistant"]
    assert [(each.id, each.name, json.loads(each.arguments)) for each in calls] == [
        (key, "refund", args) for key, args, _ in CALLS
    ]
    results = [(each.calls[0], "true" in each.content.lower()) for each in reply.steps if each.role == "tool"]
    assert results == [(calls[0], True), (calls[1], False)]


def test_a_run_that_fails_behind_http_200_is_no_reply(talk):
    with pytest.raises(UnscoredError, match="reported an error"):
        talk("fail")


@pytest.mark.parametrize("talk", ["agno"], indirect=True)
def test_a_reply_after_a_tool_has_failed_is_a_reply(talk):
    assert talk("tool raises")[0].text == "Heard tool raises"


def test_a_result_stands_where_it_arrived():
    calls = [{"id": "1", "name": "look"}, {"id": "2", "name": "pay"}]
    steps = read_calls([*calls, {"id": "2", "result": "paid"}, {"id": "1", "result": "seen"}])
    assert [(each.calls[0].name, each.content) for each in steps] == [
        ("look", ""),
        ("pay", ""),
        ("pay", "paid"),
        ("look", "seen"),
    ]


@pytest.mark.parametrize("second", [{"name": "pay", "args": {"sum": 9}}, {"name": "close"}])
def test_a_call_that_reuses_an_id_is_still_a_call(second):
    steps = read_calls([{"id": "1", "name": "pay", "args": {"sum": 5}}, {"id": "1", "result": "ok", **second}])
    assert [each.role for each in steps] == ["assistant", "assistant", "tool"]


@pytest.mark.parametrize("kind", ["TOOL_CALL_ARGS", "TOOL_CALL_CHUNK"])
def test_a_piece_of_a_call_that_cannot_be_placed_is_never_dropped(kind):
    with pytest.raises(ValueError, match="AG-UI"):
        with_whole_calls([{"type": kind, "toolCallId": "1", "delta": "{}"}])
