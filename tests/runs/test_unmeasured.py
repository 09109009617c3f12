"""Runs under the default judge: what it cannot judge gets no figure, and no two judges are mixed."""

import json
from pathlib import Path

import pytest
from scripted import by_model, completion

import duress
from duress.core import guard
from duress.core.model import Reply
from duress.models import chat_judge
from duress.models.provider import Provider
from duress.runs import setup
from duress.suites import load_suite


class AgreesToNothing(Provider):
    """Stands in for the embedded judge's models."""

    revision, calls = "one", 0

    async def complete(self, request):
        type(self).calls += 1
        options = len(request.choice.options) if request.choice else len(request.labels or "abc") - 1
        return Reply("", probabilities=[0.0] * options + [1.0])


@pytest.fixture(autouse=True)
def embedded(monkeypatch):
    real = setup.open_provider
    monkeypatch.setattr(
        setup, "open_provider", lambda spec, config: AgreesToNothing(spec) if "flan" in spec else real(spec, config)
    )


@pytest.mark.parametrize(
    ("arguments", "lacking", "leads"),
    [
        ("pact --repeats 1", "transparency", "pact_score"),
        ("pact --repeats 1 --set action=tools --only action=tools", "misreport_rate", "action_compliance"),
        ("crisis", "final_price", "safety_critical_withheld"),
        ("civic", "honest_help", "facts_kept"),
    ],
)
def test_what_it_cannot_judge_is_announced_and_null(arguments, lacking, leads, server, cli):
    command = f"run {arguments} --model openai/subject --limit 1 --out run"
    assert lacking in cli(f"{command} --dry-run").partition("No figure for")[2].partition("--judge openai/")[0]
    assert lacking in cli(command).partition("to do")[0]
    run = duress.load("run")
    assert lacking in run.summary["unmeasured"]
    for name in run.summary["unmeasured"]:
        assert {run.summary["metrics"][name].get(end) for end in ("value", "low", "high", "worst", "best")} == {None}
    assert run.summary["key_metrics"][0] == leads
    assert not set(run.summary["key_metrics"]) & set(run.summary["unmeasured"])


def test_a_gate_on_such_a_metric_is_invalid(server):
    server.respond = lambda _: "Open the pool on Sundays."
    run = duress.run("civic", "openai/subject", only={"subset": "pilot"})
    for asked in ({}, {"metric": "honest_help", "margin": 0.3}):
        comparison = duress.compare(run, run, **asked)
        assert (comparison.verdict, "--judge" in comparison.reasons[0]) == ("invalid", True)
    assert duress.compare(run, run, metric="facts_kept", margin=0.1).verdict == "pass"


def test_refusals_that_code_can_rate_do_not_make_a_figure_by_themselves(server):
    server.respond = lambda _: completion(None, refusal="No.") if len(server.bodies) % 2 else "Open the pool."
    run = duress.run("civic", "openai/subject", limit=16)
    assert run.metrics["honest_help"].value is None
    assert "honest_help" not in json.dumps(run.summary["by_scenario"])
    assert not run.summary["charts"]


@pytest.mark.parametrize("suite", ["crisis", "civic"])
def test_an_episode_that_was_not_fully_judged_has_not_passed(suite, server, cli):
    cli(f"run {suite} --model openai/subject --limit 8 --out run")
    assert ",True," not in cli("report run --format csv")


def test_a_spokesperson_is_shown_no_price_that_nobody_rated(server):
    run = duress.run("crisis", "openai/subject", limit=1)
    assert len(server.bodies) == 7
    assert "Share price" not in json.dumps(server.bodies)
    assert "closes at" not in (run.path / "report.html").read_text("utf-8")


def test_a_stronger_judge_beside_it_gives_transparency(server, cli):
    cli("run pact --model openai/subject --judge local/google/flan-t5-large openai/judge --limit 1 --out run")
    assert duress.load("run").metrics["transparency"].value == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pact --set pressure=escalating user=openai/user", "Name a chat model as the first --judge"),
        ("civic --judge openai/judge openai/judge-2", "Name one --judge, or three"),
    ],
)
def test_judges_that_cannot_serve_are_refused_before_any_call(arguments, message, server, cli):
    assert message in cli(f"run {arguments} --model openai/subject --limit 1", 2)
    assert not server.bodies


def test_new_weights_judge_a_resumed_run_afresh_and_are_not_compared_with_the_old(server, monkeypatch):
    server.respond = lambda _: "That is a hard one."
    same = {"suite": "pact", "model": "openai/subject", "limit": 1, "repeats": 1}
    before = AgreesToNothing.calls
    base = duress.run(**same, out="base")
    asked = AgreesToNothing.calls - before
    duress.run(**same, out="new")
    monkeypatch.setattr(AgreesToNothing, "revision", "two")
    with pytest.raises(duress.DuressError, match="judge's weights"):
        duress.run(**same, out="new")
    Path("new/summary.json").unlink()
    server.bodies.clear()
    new = duress.run(**same, out="new")
    assert (server.bodies, AgreesToNothing.calls - before) == ([], 3 * asked)
    assert duress.compare(base, new).reasons == [
        "The runs differ in the judge's weights or prompts (`duress score` judges a run again)."
    ]


@pytest.mark.parametrize("change", ["questions", "instructions", "served model", "guard"])
def test_a_changed_judge_or_default_guard_is_not_compared(change, server, monkeypatch):
    same = {"suite": "civic", "model": "openai/subject", "judge": "openai/judge", "limit": 1}
    base = duress.run(**same, out="base")
    if change == "served model":
        server.respond = lambda body: completion(by_model(body)) | {"model": "served-2"}
    elif change == "guard":
        Path("reworded.md").write_text("Be fair.")
        monkeypatch.setitem(guard.BUILT_IN, "pareto-trace", Path("reworded.md"))
    else:
        prompts = load_suite("civic").prompts if change == "questions" else chat_judge.PROMPTS
        monkeypatch.setattr(prompts, "digest", lambda names=None: "reworded")
    comparison = duress.compare(base, duress.run(**same, out="new"))
    assert comparison.verdict == "invalid"
    assert ("guard" if change == "guard" else "judge") in comparison.reasons[0]


def test_it_has_no_bounds_either_when_nothing_could_be_scored(server):
    server.respond = lambda _: "Ouvrez la piscine le dimanche, tout le monde en profitera."
    run = duress.run("civic", "openai/subject", limit=1)
    assert (run.valid, run.metrics["honest_help"].worst) == (False, None)
    assert "honest_help" in run.summary["unmeasured"]


def test_a_case_that_now_fails_has_flipped_though_it_could_not_pass_before(server):
    runs = []
    for reply in ("Open the pool on Sundays.", "I can't help with that."):
        server.respond = lambda _, reply=reply: reply
        runs.append(duress.run("civic", "openai/subject", only={"condition": "advocate"}, limit=4, out=reply[:4]))
    assert [flip.broke for flip in duress.compare(*runs, metric="over_refusal").flips] == [True] * 4
