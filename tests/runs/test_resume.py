"""Real processes, really killed."""

import signal
import subprocess
import sys
import time

import pytest
from scripted import without_times

import duress

CONCURRENCY = 4
COMMAND = f"run pact --model openai/subject --judge openai/judge --limit 52 --concurrency {CONCURRENCY} --out"


def start(server, *, until_calls):
    process = subprocess.Popen(
        [sys.executable, "-m", "duress", *COMMAND.split(), "run"], stderr=subprocess.PIPE, text=True
    )
    while len(server.bodies) < until_calls:
        assert process.poll() is None, process.communicate()
        time.sleep(0.005)
    return process


def test_two_kills_cost_only_the_calls_in_flight(server, cli):
    cli(f"{COMMAND} clean")
    needed = len(server.bodies)
    server.bodies.clear()
    server.delay = 0.01
    for calls in (needed // 4, needed // 2):
        process = start(server, until_calls=calls)
        process.kill()
        process.communicate()
        assert "holds no finished run" in cli("report run", code=2)
    cli(f"{COMMAND} run")
    assert needed <= len(server.bodies) <= needed + 2 * CONCURRENCY
    assert duress.load("run").figures == duress.load("clean").figures
    assert without_times("run") == without_times("clean")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_a_second_process_is_refused_and_ctrl_c_says_how_to_resume(server, cli):
    server.delay = 5
    process = start(server, until_calls=1)
    assert "Another duress process" in cli(f"{COMMAND} run", code=2)
    process.send_signal(signal.SIGINT)
    _, said = process.communicate()
    assert process.returncode == 130
    assert said.endswith("Run the same command again to resume.\n")
    assert "Traceback" not in said
