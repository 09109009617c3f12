"""A user's system as a Python function."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from scripted import ask_in_turn

from duress.core.model import UnscoredError
from duress.errors import InputError

pytestmark = pytest.mark.usefixtures("fresh_imports")


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text)


def test_it_can_ask_for_the_conversations_id():
    write("bot.py", "def reply(messages, conversation):\n    return conversation")
    first, second, other = (*ask_in_turn("python/bot:reply", "a", "b"), *ask_in_turn("python/bot:reply", "a"))
    assert first.text == second.text != other.text


@pytest.mark.parametrize("kind", ["def", "async def"])
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("next(iter(()))", "raised (StopIteration|RuntimeError)"),
        ("exit(0)", "SystemExit"),
        ("time.sleep(1)", "no reply in"),
    ],
)
def test_a_call_that_goes_wrong_is_a_provider_error(kind, body, words):
    write("bot.py", f"import time\nfrom sys import exit\n{kind} reply(messages):\n    {body}")
    with pytest.raises(UnscoredError, match=words):
        ask_in_turn("python/bot:reply", "a", config=f"[endpoints.python]\ntimeout = {0.2 if 'sleep' in body else 30}")


def test_every_model_and_run_has_the_same_event_loop():
    write(
        "bot.py", "import asyncio\nasync def old(messages):\n    return str(id(asyncio.get_running_loop()))\nnew = old"
    )
    assert ask_in_turn("python/bot:old", "a")[0].text == ask_in_turn("python/bot:new", "a")[0].text


def test_it_imports_from_beside_its_file_and_never_from_another_targets():
    for release in ("v1", "v2"):
        write(f"{release}/wording.py", f"ANSWER = {release!r}")
        write(f"{release}/bot.py", "import wording\ndef reply(messages):\n    return wording.ANSWER")
    assert ask_in_turn("python/v1/bot.py:reply", "a")[0].text == "v1"
    with pytest.raises(InputError, match="each have a module 'wording'"):
        ask_in_turn("python/v2/bot.py:reply", "a")


def test_an_agent_can_return_its_messages_and_gets_them_back():
    call = {"id": "1", "type": "function", "function": {"name": "pay", "arguments": "{}"}}
    acts = [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "1", "content": "ok"}]
    said = "[{'role': 'assistant', 'content': str(len(messages))}]"
    write("bot.py", f"def reply(messages):\n    return messages + {acts} + {said}")
    first, second = ask_in_turn("python/bot:reply", "a", "a", steps="needed")
    assert (first.text, second.text, [each.role for each in second.steps]) == ("1", "5", ["assistant", "tool"])


def test_one_interrupt_ends_a_call_that_is_stuck():
    write("bot.py", "import time\ndef reply(messages):\n    open('stuck', 'w').close()\n    time.sleep(600)")
    with subprocess.Popen([sys.executable, "-m", "duress", "check", "--model", "python/bot:reply"]) as process:
        while process.poll() is None and not Path("stuck").exists():
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(60) == 130
        finally:
            process.kill()


def test_check_passes_a_chatbot_that_only_talks(cli):
    write("bot.py", "def reply(messages):\n    return 'You said: ' + ' '.join(m['content'][:40] for m in messages)")
    assert "gives no JSON" in cli("check --model python/bot:reply")
