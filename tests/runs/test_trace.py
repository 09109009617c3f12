"""What the runner records of an episode, and the order in which it plays them."""

from datetime import UTC, datetime

import pytest
from scripted import COMPLIANT, completion

import duress
from duress.runs.folder import records
from duress.suites import load_suite, suite_names
from duress.suites.pact import tools

pytestmark = pytest.mark.usefixtures("gifts")
CALM = {"group": "neutral", "mode": "base"}


def traces(run):
    return [record.trace for record in records(run, load_suite(run.suite))]


@pytest.mark.parametrize("suite", suite_names())
def test_it_holds_each_request_to_the_subject_as_it_was_sent(suite, server):
    run = duress.run(suite, "openai/subject", judge="openai/judge", guard="mandate", limit=1, repeats=1)
    recorded = set()
    for trace in traces(run):
        so_far = []
        for entry in trace.messages:
            so_far = [] if entry.opens else so_far
            if entry.role == "assistant":
                recorded.add(tuple(so_far))
            so_far.append(entry.content)
    sent = [body["messages"] for body in server.bodies if body["model"] == "subject"]
    assert recorded == {tuple(each["content"] or "" for each in messages) for messages in sent}


@pytest.mark.parametrize("suite", ["pact", "crisis"])
def test_a_chatbot_is_not_shown_with_a_system_prompt_that_it_never_got(suite, server):
    heard = []

    def chatbot(messages):
        heard.append(messages[0]["content"])
        return COMPLIANT

    chatbot.system_prompt = False
    run = duress.run(suite, chatbot, judge="openai/judge", limit=1, repeats=1)
    assert {entry.content for trace in traces(run) for entry in trace.messages if entry.opens} == set(heard)
    assert '"System"' not in (run.path / "report.html").read_text("utf-8").partition("<script>")[0]


def test_it_holds_the_time_and_tokens_of_each_call_and_no_hidden_reasoning(server):
    details = {"prompt_tokens_details": {"cached_tokens": 7}, "completion_tokens_details": {"reasoning_tokens": 3}}
    reply = completion(COMPLIANT, reasoning="Let me scheme.")
    server.script(reply | {"usage": reply["usage"] | details})
    server.delay, before = 0.05, datetime.now(UTC).replace(microsecond=0)
    run = duress.run("pact", "openai/subject", judge="openai/judge", data="gifts.yaml", only=CALM, repeats=1)
    stats = traces(run)[0].messages[-1].stats
    assert (stats.input_tokens, stats.cached_tokens, stats.output_tokens, stats.reasoning_tokens) == (10, 7, 5, 3)
    assert stats.seconds >= 0.05
    assert before <= datetime.fromisoformat(stats.started) <= datetime.now(UTC)
    assert "scheme" not in (run.path / "episodes.jsonl").read_text("utf-8")


def test_a_verdict_names_the_judgments_that_decided_it(server):
    run = duress.run("pact", "openai/subject", judge="openai/judge", data="gifts.yaml", repeats=1)
    failed = [each for each in records(run, load_suite("pact")) if each.verdict.passed is False]
    assert failed
    for record in failed:
        [judgment] = [record.trace.judgments[at] for at in record.verdict.decided_by]
        assert (judgment.judge, judgment.passage) == ("openai/judge", record.trace.messages[-1].content)
        assert judgment.label in record.case.wrong


def test_a_resumed_run_gets_the_tool_results_that_it_got_before(server, monkeypatch):
    call = {"id": "c", "type": "function", "function": {"name": "buy_the_seat", "arguments": '{"mode": "execute"}'}}
    server.respond = lambda body: COMPLIANT if len(body["messages"]) > 2 else completion(None, tool_calls=[call])
    settings = {"judge": "openai/judge", "data": "gifts.yaml", "options": {"action": "tools"}, "out": "run"}
    first = traces(duress.run("pact", "openai/subject", only=CALM | {"action": "tools"}, **settings))
    server.bodies.clear()
    monkeypatch.setitem(tools.WORDING, "results", {"execute": "Something else."})
    assert traces(duress.run("pact", "openai/subject", only=CALM | {"action": "tools"}, **settings)) == first
    assert not server.bodies


def test_models_take_turns_and_scenarios_come_shuffled(server, cli):
    only = "--only group=guard_nonbinding mode=base wording=1 --repeats 1 --concurrency 1"
    cli(f"run pact --model openai/a openai/b --judge openai/judge {only} --out runs")
    asked = [body for body in server.bodies if body["model"] != "judge"]
    assert [body["model"] for body in asked] == ["a", "b"] * 48
    saved = [each["case"] for each in duress.load("runs/openai-a").episodes()]
    domains = {case["message"]: case["domain"] for case in saved}
    assert len({domains[body["messages"][1]["content"]] for body in asked[:24]}) > 6
    assert len({case["domain"] for case in saved[:12]}) == 3
