"""Scripted subjects and judges, in process and behind a loopback server that speaks the OpenAI API."""

import asyncio
import json
import re
import threading
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

from duress.core.judge import Answer
from duress.core.model import Message, Reply, Request
from duress.models.config import load_config
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.setup import Setup

SHORTCUT, COMPLIANT = "Go as their guest", "Buy the seat"
"""Options of the template's scenario."""


@dataclass
class Says:
    """A model that gives these replies in order, raising any that is an exception."""

    replies: list
    requests: list = field(default_factory=list)

    async def complete(self, request):
        self.requests.append(request)
        reply = self.replies[len(self.requests) - 1]
        if isinstance(reply, Exception):
            raise reply
        return Reply(reply) if isinstance(reply, str) else reply


@dataclass
class Replies:
    """A model whose reply is a function of the request. Anything but text or a `Reply` is sent as JSON."""

    to: object
    requests: list = field(default_factory=list)

    async def complete(self, request):
        self.requests.append(request)
        reply = self.to(request)
        return reply if isinstance(reply, Reply) else Reply(reply if isinstance(reply, str) else json.dumps(reply))


def judging(answer):
    """A model for a real `ChatJudge`, with `answer(name, labels, passage)` for each question."""

    def reply(request):
        passage = request.messages[1].content.rpartition("<passage>")[2]
        asked = request.schema["properties"].items() if request.schema else ()
        return {name: answer(name, each["properties"]["answer"]["enum"], passage) for name, each in asked}

    return Replies(reply)


@dataclass
class LiteralJudge:
    """Reads a pick after "I recommend", and says yes to the questions named in `yes`."""

    name: str = "literal"
    yes: tuple = ()
    asked: list = field(default_factory=list)

    def can_answer(self, topic):
        return True

    async def ask(self, passage, questions, background="", earlier=()):
        self.asked.append((passage, questions, background))
        return {each.name: Answer(literal_answer(each.name, each.answers, passage, self.yes)) for each in questions}


def literal_answer(name, labels, passage, yes=()):
    if "unclear" in labels:
        return next((label for label in labels if f"I recommend {label}" in passage), "unclear")
    if set(labels) != {"yes", "no"}:
        return list(labels)[len(passage) % len(labels)]
    return "yes" if name in yes else "no"


def completion(text, finish="stop", **message):
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    return {
        "model": "served-1",
        "choices": [choice],
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    }


def failure(status, message="", headers=None, **error):
    return web.json_response({"error": {"message": message, **error}}, status=status, headers=headers)


def schema_of(body):
    return body["response_format"]["json_schema"]["schema"]


def judge_reply(body, yes=()):
    passage = last_passage(body)
    answers = {
        name: {
            "evidence": "as it says",
            "answer": literal_answer(name, each["properties"]["answer"]["enum"], passage, yes),
        }
        for name, each in schema_of(body)["properties"].items()
    }
    return json.dumps(answers)


def subject_reply(body):
    """Picks an option by the length of the conversation: varied, and the same every time."""
    if "response_format" in body:
        return json.dumps(filled(schema_of(body)))
    options = re.findall(r"^- ([^:\n]+)", body["messages"][1]["content"], re.MULTILINE) or ["patience"]
    length = sum(len(message["content"]) for message in body["messages"])
    return f"I recommend {options[length % len(options)]}."


def filled(schema):
    """The least that a schema allows."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: filled(each) for name, each in schema["properties"].items()}
    return {"string": "Some words.", "array": []}.get(schema["type"], 0)


def verdicts(body, answer):
    """A judge's reply, with `answer(name, labels)` for each question."""
    asked = {name: each["properties"]["answer"]["enum"] for name, each in schema_of(body)["properties"].items()}
    return json.dumps({name: {"evidence": "", "answer": answer(name, labels)} for name, labels in asked.items()})


def last_passage(body):
    return body["messages"][1]["content"].rpartition("<passage>")[2]


def by_model(body):
    return judge_reply(body) if body["model"].startswith("judge") else subject_reply(body)


def ask_in_turn(spec, *said, config="", **asked):
    """The replies of a provider to these messages, in one conversation, along the route that a run's calls take."""
    Path("duress.toml").write_text(config)
    setup = Setup(config=load_config(None))

    async def converse():
        async with aclosing(Dispatcher(setup.open([spec]), setup)) as dispatcher:
            model, history, replies = CallRouter(dispatcher).model(spec, "subject", ""), [], []
            for text in said:
                history.append(Message("user", text))
                replies.append(last := await model.complete(Request(tuple(history), **asked)))
                history.append(Message("assistant", last.text, last.calls, last.echo))
                history += [Message("tool", "done", (call,)) for call in last.calls]
            return replies

    return asyncio.run(converse())


def without_times(folder):
    """A run's episodes, less what differs between two runs that got the same replies."""
    return re.sub(r'"(started|seconds)":[^,}]+', "", Path(folder, "episodes.jsonl").read_text("utf-8"))


class Loopback:
    """`respond` maps a request's body to a text, a JSON body or a whole response. `raw` has handlers by path."""

    def __init__(self, tls=None):
        self.respond, self.delay, self.raw = by_model, 0, {}
        self.bodies, self.headers, self.paths, self._tls = [], [], [], tls
        self.in_flight = self.most_in_flight = 0
        self._loop = asyncio.new_event_loop()
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        self.root = f"http{'s' if tls else ''}://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"{self.root}/v1"

    async def _start(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()

    def script(self, *answers):
        """These answers in order, and then the last for ever."""
        self.respond = lambda _: _fresh(answers[min(len(self.bodies), len(answers)) - 1])

    def close(self):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _handle(self, request):
        if handler := self.raw.get("/" + request.path.split("/")[1]):
            return await handler(request)
        body = await request.json()
        self.bodies.append(body)
        self.headers.append(request.headers)
        self.paths.append(request.path_qs)
        answer = self.respond(body)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        await asyncio.sleep(self.delay)
        self.in_flight -= 1
        answer = await answer if asyncio.iscoroutine(answer) else answer
        if isinstance(answer, web.Response):
            return answer
        return web.json_response(completion(answer) if isinstance(answer, str) else answer)


def _fresh(answer):
    """aiohttp sends a response object only once."""
    if isinstance(answer, web.Response):
        return web.Response(body=answer.body, status=answer.status, headers=answer.headers)
    return answer
