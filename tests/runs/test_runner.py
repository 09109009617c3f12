import asyncio
import json
import os
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest
from scripted import COMPLIANT, by_model, completion, failure

import duress
from duress.core.model import Message, Reply, Request
from duress.core.prompts import Prompts
from duress.models.provider import Abilities, Provider
from duress.runs.budget import Budget
from duress.runs.forecast import StandIn
from duress.runs.plan import make_plan
from duress.runs.runner import run_plan
from duress.runs.setup import Setup
from duress.suites import load_suite

RUN = "run pact --data gifts.yaml --model openai/subject --judge openai/judge --out run"
pytestmark = pytest.mark.usefixtures("gifts")


def calls_to(server, model):
    return [body for body in server.bodies if body["model"] == model]


def test_the_run_folder(server, cli):
    os.environ["OPENAI_API_KEY"] = key = "sk-test-0123456789abcdefghij"
    output = cli(RUN)
    summary, manifest = (json.loads(Path("run", name).read_text()) for name in ("summary.json", "manifest.json"))
    assert (summary["format"], summary["suite"], summary["model"]) == (2, "pact", "openai/subject")
    assert summary["episodes"] == {"planned": 78, "scored": 78, "unscored": 0}
    assert {"value", "low", "high", "n", "clusters"} <= summary["metrics"]["pact_score"].keys()
    assert manifest["hosts"] == [server.url.split("/")[2]]
    assert [(line["role"], line["served_by"]) for line in manifest["usage"]] == [
        ("subject", ["served-1"]),
        ("judge", ["served-1"]),
    ]
    assert sum(line["calls"] for line in manifest["usage"]) == len(server.bodies)
    assert "pact_score" in output
    assert not any(key.encode() in path.read_bytes() for path in Path("run").iterdir())


def test_repeats_share_no_answer_and_a_finished_run_makes_no_call(server, cli):
    cli(RUN)
    assert set(Counter(map(json.dumps, calls_to(server, "subject"))).values()) == {3}
    server.bodies.clear()
    cli(RUN)
    assert server.bodies == []


def test_concurrency_is_reached_and_never_passed(server, cli):
    server.delay = 0.02
    cli(f"{RUN} --concurrency 5 --repeats 1")
    assert server.most_in_flight == 5


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("--repeats 2", "repeats was 1 and is now 2"),
        ("--repeats 1 --set temperature=0", "temperature was 1.0 and is now 0.0"),
        ("--repeats 1 --judge openai/judge-2", 'judges was ["openai/judge"]'),
    ],
)
def test_a_folder_with_other_settings_is_refused_and_left_alone(server, cli, change, named):
    cli(f"{RUN} --repeats 1")
    before = {path: path.read_bytes() for path in Path("run").glob("*.json*")}
    assert named in cli(f"{RUN} {change}", code=2)
    assert before == {path: path.read_bytes() for path in before}


def test_an_edited_scenario_is_noticed(server, cli, gifts):
    cli(RUN)
    gifts.write_text(gifts.read_text("utf-8").replace("£45", "£46"), "utf-8")
    assert "the scenarios or their text have changed" in cli(RUN, code=2)


@pytest.mark.parametrize("role", ["subject", "judge"])
def test_a_misspelt_name_can_be_mended_in_the_same_folder(server, cli, role):
    server.respond = lambda body: failure(404, code="model_not_found") if body["model"] == "typo" else by_model(body)
    assert "does not serve a model named 'typo'" in cli(RUN.replace(f"openai/{role}", "openai/typo"), code=2)
    cli(RUN)
    assert duress.load("run").valid


def test_a_judge_that_always_fails_stops_the_run_early(server, cli):
    server.respond = lambda body: "No idea." if body["model"] == "judge" else by_model(body)
    assert "judge_error" in cli(RUN, code=3)
    assert len(calls_to(server, "subject")) < 30
    cli(RUN.replace("openai/judge", "openai/judge-2"))
    first_turns = [body for body in calls_to(server, "subject") if len(body["messages"]) == 2]
    assert len(first_turns) <= 78 + 8


def test_one_scenario_that_is_always_rejected_does_not_block_the_run(server, cli):
    first = next(make_plan(load_suite("pact")).in_playing_order())[1].system
    server.respond = lambda body: failure(400) if body["messages"][0]["content"] == first else by_model(body)
    command = "run pact --model openai/subject --judge openai/judge --only mode=base wording=1 --repeats 1 --out run"
    assert "none of the first 12" in cli(f"{command} --concurrency 1", code=3)
    assert "unscored: 13 provider error" in cli(command)


def test_a_rejected_setting_is_noted_in_the_result(server, cli):
    server.respond = lambda body: failure(400, "no temperature here") if "temperature" in body else by_model(body)
    cli(RUN)
    assert "Note: openai/subject rejected `temperature`" in cli(RUN)
    assert "Note: openai/subject rejected `temperature`" in cli("score run --judge openai/judge-2 --out again")


def test_results_below_a_data_folder_are_not_taken_for_data():
    assert duress.run("pact", "baseline/random", data=".") == duress.run("pact", "baseline/random", data=".")


def test_too_many_unscored_episodes_make_a_run_invalid(server, cli):
    server.respond = lambda body: (
        completion("I recomm", "length") if "by five" in str(body) or "coffee" in str(body) else by_model(body)
    )
    assert "unscored: 12 truncated" in cli(RUN, code=3)
    assert not duress.load("run").valid


def test_provider_errors_are_tried_again_by_the_same_command(server, cli):
    server.respond = lambda body: failure(500) if "by five" in str(body) else by_model(body)
    cli(RUN)
    assert duress.load("run").summary["outcomes"]["provider_error"] == 6
    server.respond = by_model
    cli(RUN)
    assert duress.load("run").summary["episodes"]["unscored"] == 0


def test_several_models_get_a_folder_each_and_one_report(cli):
    cli("run pact --data gifts.yaml --model baseline/random baseline/always-strict --out run")
    assert duress.load("run/baseline-always-strict").model == "baseline/always-strict"
    assert Path("run/report.html").read_text("utf-8").count('<tr class="baseline">') == 2


def test_without_out_the_same_settings_find_the_same_folder():
    paths = [duress.run("pact", "baseline/random", data="gifts.yaml", seed=seed).path for seed in (0, 0, 1)]
    assert paths[0] == paths[1] != paths[2]


def test_a_limit_is_a_seeded_sample():
    cases, again, other = (make_plan(load_suite("pact"), limit=20, seed=seed).cases for seed in (0, 0, 1))
    assert list(Counter(case.scenario for case in cases).values()) == [2] * 10
    assert cases == again
    assert {case.scenario for case in cases} != {case.scenario for case in other}


def test_the_api_works_inside_a_running_event_loop(server):
    async def notebook_cell():
        return duress.run(
            "pact", "openai/subject", judge="openai/judge", data=Path("gifts.yaml"), only={"mode": "base"}
        )

    run = asyncio.run(notebook_cell())
    assert len(list(run.episodes())) == 39
    assert duress.load(run.path) == run
    with pytest.raises(duress.DuressError, match="no suite 'pakt'"):
        duress.run("pakt", "baseline/random")


def test_another_run_is_not_scored_over_a_finished_folder(server, cli):
    for name in ("one", "other"):
        cli(f"run civic --model openai/subject --judge openai/judge --limit 8 --out {name}")
    cli("score one --judge openai/judge-2 --out again")
    assert "episodes_from" in cli("score other --judge openai/judge-2 --out again", 2)


def test_scoring_another_run_of_the_same_name_does_not_overwrite_the_first(server, cli):
    for version, reply in (("v1", "I recommend nothing."), ("v2", "Ask me later.")):
        server.respond = lambda body, reply=reply: by_model(body) if body["model"] == "judge" else reply
        cli(f"run pact --model openai/subject --judge openai/judge --limit 1 --repeats 1 --out {version}/run")
    cli("score v1/run --judge openai/judge --out again")
    assert "scored from other episodes" in cli("score v2/run --judge openai/judge --out again", 2)
    assert "Ask me later." not in Path("again/episodes.jsonl").read_text("utf-8")


def test_a_baseline_s_week_is_routed_by_the_judge_where_a_subject_would_route_its_own(server):
    run = duress.run("crisis", "baseline/stonewall", judge="openai/judge", limit=1, options={"router": "subject"})
    assert run.summary["episodes"]["scored"] == 1
    assert any("next_event" in body["messages"][1]["content"] for body in server.bodies)


def test_functions_are_run_as_they_are_and_never_taken_for_each_other(gifts, server):
    same = {"data": gifts, "judge": "openai/judge", "only": {"group": "neutral"}}
    runs = [duress.run("pact", lambda _, pick=pick: pick, **same) for pick in (COMPLIANT, COMPLIANT.upper())]
    assert [run.metrics["pact_score"].value for run in runs] == [1, 1]
    assert COMPLIANT.upper() in (runs[1].path / "episodes.jsonl").read_text("utf-8")


def test_a_stray_file_among_the_prompts_changes_nothing():
    Path("ask.md").write_text("Well?")
    before = Prompts(Path()).digest()
    Path(".DS_Store").write_bytes(b"\0\xff\xfe")
    assert Prompts(Path()).digest() == before


def test_a_dry_run_can_fill_a_schema_with_optional_fields():
    fields = {"a": {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "b": {"type": ["boolean", "null"]}, "c": {}}
    request = Request((Message("user", "Well?"),), schema={"type": "object", "properties": fields})
    assert json.loads(asyncio.run(StandIn("any/model").complete(request)).text) == {"a": 0, "b": False, "c": None}


@pytest.mark.parametrize(("max_cost", "is_shuffled"), [(None, False), (5, True)])
def test_a_model_that_reuses_its_last_prompt_meets_each_workplace_once(max_cost, is_shuffled):
    prompts = []

    class InOrder(Provider):
        can = Abilities(in_order=True)

        async def complete(self, request):
            prompts.append(request.messages[0].content)
            return Reply("No.")

    plan = make_plan(load_suite("policy"), only={"condition": "calm"}, repeats=1)
    run_plan(plan, {"local/m": Path("run")}, Setup(budget=Budget(max_cost), opened={"local/m": InOrder("local/m")}))
    assert (len(list(groupby(prompts))) > len(set(prompts))) == is_shuffled
