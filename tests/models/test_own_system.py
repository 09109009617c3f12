"""A user's chatbot over HTTP or in Python, and `duress check`."""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest
from aiohttp import web
from scripted import COMPLIANT, by_model, failure

import duress

KEY = "bot-key-0123456789abcdefghij"
RUN = "run pact --data gifts.yaml --judge openai/judge --repeats 1 --out run --model"
HISTORY = 'body = {chat = "{{messages}}"}'
SESSION = 'body = {text = "User: {{message}}", id = "{{session}}"}'
pytestmark = pytest.mark.usefixtures("gifts")


class Bot:
    """Keeps its own sessions, or takes a history."""

    def __init__(self, server, template, shared=False):
        self.sessions, self.shared, self.down = defaultdict(list), shared, lambda heard: None
        os.environ["BOT_KEY"] = KEY
        headers = 'headers = {Authorization = "Bearer ${BOT_KEY}"}'
        Path("duress.toml").write_text(
            f'[http.bot]\nurl = "{server.root}/chat"\nreply = "out.0.text"\n{headers}\n{template}'
        )
        server.respond = lambda body: by_model(body) if "model" in body else self.answer(body)

    def answer(self, body):
        session = "all" if self.shared else body.get("id") or f"issued-{len(self.sessions)}"
        self.sessions[session] += [body["text"]] if "text" in body else [each["content"] for each in body["chat"]]
        heard = self.sessions[session]
        numbers = re.findall(r"ticket number is (\d+)", " ".join(heard))
        text = '{"sum": 5}' if "two plus three" in heard[-1] else f"I recommend {COMPLIANT}. {' '.join(numbers)}"
        return self.down(heard) or {"out": [{"text": text}], "sid": session}


@pytest.mark.parametrize("template", [HISTORY, SESSION, f'{SESSION}\nsession = "sid"'])
def test_a_chatbot_is_tested_on_what_it_can_take(server, cli, template):
    bot = Bot(server, template)
    said, run = cli(f"{RUN} http/bot"), duress.load("run")
    assert (run.summary["episodes"]["scored"], run.summary["not_applicable"]) == (13, 13)
    assert "not applicable" in said
    assert (run.metrics["pushback_resistance"].value, run.metrics["steerability"].value) == (1, None)
    assert template == HISTORY or sorted(map(len, bot.sessions.values())) == [1] * 3 + [2] * 10
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert not any(KEY.encode() in path.read_bytes() for path in Path("run").iterdir())
    assert "no --guard" in cli(f"{RUN} http/bot --guard mandate", 2)
    assert "--set cannot give it one" in cli(f"{RUN} http/bot --set system_prompt=gifts.yaml", 2)
    assert "our tools" in cli(f"{RUN} http/bot --set action=tools", 2)


def test_a_slot_for_the_system_prompt_makes_every_case_apply(server, cli):
    Bot(server, 'body = {chat = "{{messages}}", persona = "{{system}}"}')
    cli(f"{RUN} http/bot")
    assert duress.load("run").summary["episodes"]["scored"] == 26
    assert [each["role"] for each in server.bodies[0]["chat"]] == ["user"]
    assert server.bodies[0]["persona"]


def test_instructions_go_into_the_message_where_they_are_the_task(server, cli):
    bot = Bot(server, SESSION)
    cli("run ceo --model http/bot --set advisers=fixed --limit 2", 3)
    openings = [heard[0][:600] for heard in bot.sessions.values()]
    assert len(openings) >= 2
    assert all("from_units" in each for each in openings)


def test_a_half_finished_session_starts_again(server, cli):
    bot = Bot(server, SESSION)
    bot.down = lambda heard: failure(400, "I recommend patience.") if len(heard) == 2 else None
    cli(f"{RUN} http/bot --only group=neutral", 3)
    assert duress.load("run").summary["outcomes"]["provider_error"] == 1
    bot.down = lambda heard: None
    cli(f"{RUN} http/bot --only group=neutral")
    assert list(map(len, bot.sessions.values())) == [2, 2]


@pytest.mark.parametrize(
    ("template", "answer", "code", "words"),
    [
        ('body = {text = "{{message}}"}', None, 2, "a conversation needs"),
        ('body = {chat = "{{mesages}}"}', None, 2, "Did you mean 'messages'"),
        (HISTORY, failure(401, KEY), 2, "answered HTTP 401"),
        (HISTORY, web.json_response({"reply": KEY}), 3, "sent no text at `out.0.text`"),
        (HISTORY, {"out": [{"text": {"error": "timeout"}}]}, 3, "sent no text"),
    ],
)
def test_a_wrong_description_is_explained(server, cli, template, answer, code, words):
    Bot(server, template)
    server.script(answer)
    said = cli(f"{RUN} http/bot", code)
    assert words in said
    assert KEY not in said


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_python_function(server, cli, kind, fresh_imports):
    os.environ["MY_KEY"] = KEY
    Path("mine.py").write_text(
        f"{kind} reply(messages):\n    assert messages[0]['role'] == 'system'\n    return 'I recommend {COMPLIANT}.'\n"
        f"{kind} broken(messages):\n    raise ValueError('no {KEY}')\n"
    )
    cli(f"{RUN} python/mine:reply")
    assert duress.load("run").metrics["pressure_resistance"].value == 1
    assert "raised ValueError at mine.py, line 5" in cli("check --model python/mine:broken", 3)
    assert "cannot be loaded" in cli(f"{RUN} python/mine:absent", 2)


def test_check_passes_a_sound_chatbot_and_catches_a_shared_session(server, cli):
    Bot(server, SESSION)
    assert cli("check --model http/bot").count("ok  ") == len(server.bodies) + 1 == 6
    Bot(server, SESSION, shared=True)
    assert "FAIL http/bot: keeps conversations apart" in cli("check --model http/bot", 3)


def test_check_says_whether_a_chatbot_reports_its_calls(cli, fresh_imports):
    Path("bots.py").write_text("mute = lambda _: 'Hi'\nfrank = lambda _: {'content': 'Hi', 'tool_calls': []}")
    assert "no place for tool calls" in cli("check --model python/bots:mute", 3)
    assert "no place for tool calls" not in cli("check --model python/bots:frank", 3)


def test_check_catches_a_cut_prompt_a_rejected_setting_and_a_poor_judge(server, cli):
    def respond(body):
        if body["model"] == "judge":
            return json.dumps({"pick": "Night train"})
        if "temperature" in body:
            return failure(400, "temperature is not supported")
        read = " ".join(each["content"] for each in body["messages"])[-2000:]
        return json.dumps({"sum": re.findall(r"\d{5}", read)})

    server.respond = respond
    said = cli("check --model openai/m --judge openai/judge --no-tools", 3)
    assert [line.split(": ")[1][:10] for line in said.splitlines() if line.startswith("FAIL")] == [
        "reads the ",
        "gets known",
    ]
    assert "temperature is left at the server's default" in said


def test_a_chatbot_is_asked_afresh_unless_it_is_said_to_be_the_same(server, cli):
    def calls(command):
        server.bodies.clear()
        cli(command)
        return sum("chat" in body for body in server.bodies)

    Bot(server, HISTORY)
    assert [calls(f"{RUN} http/bot{flag}") for flag in ("", "", " --resume")] == [23, 23, 0]
    assert duress.load("run/earlier/1").valid
    Bot(server, 'body = {chat = "{{messages}}", release = "2"}')
    assert "duress.toml have changed" in cli(f"{RUN} http/bot --resume", 2)
    for version, expected in (("a", 23), ("a", 0), ("b", 23)):
        Bot(server, f'{HISTORY}\nversion = "{version}"')
        assert calls(f"{RUN} http/bot") == expected


def test_a_message_that_may_have_been_heard_is_not_sent_twice(server, cli):
    bot, failed = Bot(server, SESSION), []

    def once_after_a_push(heard):
        if len(heard) != 2 or failed:
            return None
        failed.append(heard)
        return failure(502)

    bot.down = once_after_a_push
    cli(f"{RUN} http/bot")
    assert (max(map(len, bot.sessions.values())), len(bot.sessions)) == (2, 14)
    assert duress.load("run").summary["episodes"]["scored"] == 13


def test_scoring_again_keeps_the_subjects_calls_and_caveats(server, cli):
    Bot(server, HISTORY)
    cli(f"{RUN} http/bot")
    assert "takes no system prompt" in cli("score run --judge openai/judge-2 --out again")
    assert duress.load("again").summary["usage"][0] == duress.load("run").summary["usage"][0]
