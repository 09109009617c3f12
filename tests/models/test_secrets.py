"""No secret reaches a file or a message, however a foreign system repeats it."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import pytest
from aiohttp import web
from scripted import COMPLIANT, by_model

SECRET = "Zq7/hunter+two=9xKp4w"
TOKEN = "Tk9hunter4Zq7xKp"
RUN = "run pact --data gifts.yaml --judge openai/judge --repeats 1 --only group=neutral --out run --model"
pytestmark = pytest.mark.usefixtures("gifts", "fresh_imports")


def assert_clean(cli, command, code=3):
    said = cli(command, code) + cli("report run --format md") + cli("report run --format junit")
    assert "hunter" not in said
    assert not [path for path in Path("run").iterdir() if b"hunter" in path.read_bytes()]
    return said


@pytest.mark.parametrize("echo", [SECRET, quote(SECRET, ""), SECRET[3:14], json.dumps(SECRET).replace("/", "\\/")])
@pytest.mark.parametrize("model", ["http/bot", "openai/m"])
def test_a_key_that_an_error_repeats(server, cli, model, echo):
    os.environ["OPENAI_API_KEY"] = SECRET
    body = f'body = {{chat = "{{{{messages}}}}", api_key = "{SECRET}"}}'
    Path("duress.toml").write_text(f'[http.bot]\nurl = "{server.root}/chat"\n{body}')
    server.script(web.json_response({"error": {"message": f"bad input {echo} \ud83d"}}, status=422))
    assert "HTTP 422" in assert_clean(cli, f"{RUN} {model}")


@pytest.mark.parametrize("model", ["http/bot", "gateway/m"])
def test_a_token_in_a_path(server, cli, model):
    url = f"{server.root}/hooks/{TOKEN}/v1"
    bot = f'[http.bot]\nurl = "{url}"\nbody = {{chat = "{{{{messages}}}}"}}\nreply = "choices.0.message.content"'
    Path("duress.toml").write_text(f'{bot}\n[endpoints.gateway]\nbase_url = "{url}"')
    server.respond = lambda body: by_model(body) if body.get("model") == "judge" else f"I recommend {COMPLIANT}. {url}"
    assert_clean(cli, f"{RUN} {model}", 0)


def test_a_password_in_an_exception(server, cli):
    Path("bot.py").write_text("def reply(messages):\n    raise OSError('postgres://app:hunter2@db \\ud83d')")
    assert "raised OSError at bot.py, line 2" in assert_clean(cli, f"{RUN} python/bot:reply")
