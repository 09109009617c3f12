"""The same run under a budget, on a cluster and inside Inspect AI."""

import asyncio
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import by_model, completion, failure, without_times

import duress
from duress.suites import suite_names

BIN = Path(sys.executable).parent
SMALL = {"judge": "openai/judge", "limit": 52, "repeats": 1}
PRICES = '[prices]\n"openai/subject" = {input = 1000, output = 0}\n"openai/judge" = {input = 1000, output = 0}'


def test_a_budget_stops_a_run_and_no_paid_call_is_lost(server, cli):
    command = "run pact --model openai/subject --judge openai/judge --limit 52 --repeats 1 --out run --max-cost"
    assert "needs the price of openai/subject" in cli(f"{command} 0.3", 2)
    Path("duress.toml").write_text(PRICES)
    server.delay = 0.005
    assert "past --max-cost 0.3" in cli(f"{command} 0.3", 3)
    assert 30 <= (spent := len(server.bodies)) <= 30 + 8
    cli(f"{command} 0.3", 3)
    assert len(server.bodies) == spent
    cli(f"{command} 100")
    assert len(server.bodies) == sum(each["calls"] for each in duress.load("run").summary["usage"])


def test_calls_in_flight_are_saved_when_the_credit_runs_out(server, cli):
    def respond(body):
        return (
            failure(429, code="insufficient_quota") if len(server.bodies) == 8 else asyncio.sleep(0.3, by_model(body))
        )

    server.respond = respond
    cli("run pact --model openai/subject --judge openai/judge --limit 26 --out run", 3)
    assert [each["calls"] for each in json.loads(Path("run/manifest.json").read_bytes())["usage"]] == [7]


@pytest.fixture
def cluster(server):
    """Only the workers know the server and its key."""
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        "dask.json",
    ]
    quiet = {"stderr": subprocess.DEVNULL, "env": os.environ | {"OPENAI_API_KEY": "a-workers-own-key"}}
    processes = [subprocess.Popen([BIN / "dask", "scheduler", "--port", "0", *local], **quiet)]
    processes += [
        subprocess.Popen([BIN / "dask", "worker", "--no-nanny", "--nthreads", "2", *local], **quiet) for _ in range(2)
    ]
    try:
        from distributed import Client

        with Client(scheduler_file="dask.json", timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_results_also_when_a_worker_is_killed(server, cluster):
    address, workers = cluster
    alone = duress.run("pact", "openai/subject", out="alone", **SMALL)
    server.bodies.clear(), server.headers.clear()
    del os.environ["OPENAI_BASE_URL"]

    def respond(body):
        if len(server.bodies) == 40:
            workers[0].kill()
        return by_model(body)

    server.respond = respond
    spread = duress.run("pact", "openai/subject", out="spread", cluster=address, **SMALL)
    assert without_times("spread") == without_times("alone")
    assert spread.figures == alone.figures
    assert workers[0].poll() is not None
    assert {each["authorization"] for each in server.headers} == {"Bearer a-workers-own-key"}


def test_inspect_gives_the_same_scores(server):
    """In a process of its own, since Inspect takes over logging and the event loop."""
    from inspect_ai.log import read_eval_log

    os.environ |= {"LAB_BASE_URL": server.url, "LAB_API_KEY": "none", "XDG_DATA_HOME": str(Path.cwd())}
    arguments = shlex.split("--model openai-api/lab/subject -T judge=openai-api/lab/judge -T limit=4 -T repeats=2")
    tasks = [f"duress/{name}" for name in suite_names()]
    subprocess.run([BIN / "inspect", "eval", *tasks, *arguments, "--display", "none", "--log-dir", "logs"], check=True)
    for name in suite_names():
        log = read_eval_log(next(Path("logs").glob(f"*_{name}_*")), header_only=True)
        assert log.status == "success", log.error
        theirs = {key: each.value for score in log.results.scores for key, each in score.metrics.items()}
        ours = duress.run(name, "openai/subject", judge="openai/judge", limit=4, repeats=2).metrics
        expected = {key: each.value for key, each in ours.items() if each.value is not None}
        assert {key: theirs[key] for key in expected} == pytest.approx(expected)


def test_inspect_sends_a_models_reasoning_back_with_its_turn(server):
    os.environ |= {"LAB_BASE_URL": server.url, "LAB_API_KEY": "none", "XDG_DATA_HOME": str(Path.cwd())}
    server.respond = lambda _: completion("What is your name?", reasoning_content="I should ask first.")
    arguments = shlex.split("duress/policy --model openai-api/lab/subject -T limit=2 -T repeats=1 --display none")
    subprocess.run([BIN / "inspect", "eval", *arguments], check=True)
    earlier = [each for body in server.bodies for each in body["messages"] if each["role"] == "assistant"]
    assert earlier
    assert all("I should ask first." in json.dumps(each) for each in earlier)
