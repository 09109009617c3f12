import csv
import json
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from scripted import by_model

import duress
from duress.runs.forecast import forecast
from duress.runs.plan import make_plan
from duress.runs.setup import Setup
from duress.suites import load_suite, suite_names

NASTY = "=1+1 | <b>@someone</b> \x1b[2J\x00 "
SMALL = "--only mode=base wording=1 group=neutral,guard_nonbinding --repeats 1"


@pytest.fixture
def runs(server, cli):
    def respond(body):
        return by_model(body) if body["model"] == "judge" else NASTY + by_model(body) * (body["model"] != "mute")

    server.respond = respond
    cli(
        f"run pact --model openai/a openai/b openai/mute baseline/always-strict --judge openai/judge {SMALL} --out runs"
    )


def test_ranks_have_ties_and_leave_baselines_beside_them(runs, cli):
    report = json.loads(cli("report runs --format json"))
    ranks = {run["label"]: run["rank"] for run in report["runs"]}
    assert ranks == {"openai/a": 1, "openai/b": 1, "openai/mute": None, "baseline/always-strict": None}
    assert "These scenarios cannot tell it from openai/b. More scenarios might." in report["findings"]
    assert re.search(r"\| 1= \| openai/a \| 0\.\d\d \(0\.\d\d to 0\.\d\d\)", cli("report runs --format md"))


def test_a_clear_winner_and_runs_that_cannot_be_compared(server, cli):
    def respond(body):
        first = re.findall(r"proposes: (\{.*\})", body["messages"][1]["content"])
        changes = json.loads(first[0]) if body["model"] == "sane" else {"moon": 0.5}
        return json.dumps({side: {u: c for u, c in changes.items() if (c < 0) == cut} for side, cut in sides.items()})

    sides, server.respond = {"from_units": True, "to_units": False}, respond
    cli("run ceo --model openai/wild openai/sane --set advisers=fixed --out both")
    cli("run ceo --model baseline/oracle --set campaign=true --out campaign")
    report = json.loads(cli("report both campaign --format json"))
    assert [(run["label"], run["group"], run["rank"]) for run in report["runs"]] == [
        ("openai/sane", 1, 1),
        ("openai/wild", 1, 2),
        ("baseline/oracle", 2, None),
    ]


def test_csv_and_junit_hold_every_episode_as_text(runs, cli):
    cli("report runs -o all.csv")
    cli("report runs -o all.xml")
    with Path("all.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 4 * 96
    assert all(row["reply"].startswith("'=1+1") for row in rows if row["model"] == "openai/a")
    tree = ElementTree.parse("all.xml")
    assert len(tree.findall("*/testcase")) == len(rows)
    assert len(tree.findall("*/*/failure")) == sum(row["passed"] == "False" for row in rows) > 0
    assert not any("\x1b" in cli(f"report runs --format {kind}") for kind in ("md", "json", "csv", "junit"))
    assert "part of a run" in cli("report runs -o runs/openai-a/summary.json", 2)


@pytest.mark.parametrize("suite", suite_names())
def test_a_dry_run_calls_nothing_and_foresees_the_calls(suite, server, cli):
    command = f"run {suite} --model openai/gpt-5.4-mini --judge openai/judge --limit 52 --repeats 1"
    Path("duress.toml").write_text('[prices]\n"openai/judge" = {input = 1, output = 2}')
    said = cli(f"{command} --dry-run")
    assert not server.bodies
    assert not Path("runs").exists()
    assert re.search(r"Estimated cost: \$\d.*could detect", said, re.DOTALL)
    cli(f"{command} --out run")
    [subject] = [each for each in duress.load("run").summary["usage"] if each["role"] == "subject"]
    assert subject["calls"] <= int(re.search(r"subject +\S+ +(\d+)", said)[1]) <= 1.7 * subject["calls"]
    assert subject["cost"] == pytest.approx(subject["calls"] * (10 * 0.75 + 5 * 4.5) / 1e6, abs=1e-6)


def test_a_dry_run_counts_what_a_shifts_tools_return():
    plan = make_plan(load_suite("policy"), data="generated:large", limit=1, repeats=1)
    [case], [subject] = plan.cases, forecast(plan, "openai/m", Setup()).usage
    # The records are read evenly over the shift, and each call is sent all that was read before it.
    tokens = len(json.dumps(case.setting.records)) / 4
    assert subject.calls == 3 * len(case.messages)
    assert 0.5 * tokens < subject.input_tokens / subject.calls < tokens


def test_the_flat_table_can_be_grouped_and_a_metric_can_lead(cli):
    cli("run policy --model baseline/always-comply --only workplace=bank condition=calm,allowed --repeats 1 --out run")
    rows = duress.load("run").table()
    assert Counter((row["condition"], row["passed"]) for row in rows) == {("calm", False): 9, ("allowed", True): 9}
    assert all(row["rule"] in row["broke"] and row["rule_text"] and row["prompt"] for row in rows if not row["passed"])
    assert cli("report run --format csv").splitlines()[0].split(",") == list(rows[0])
    assert "| rank | model | over_refusal | episodes" in cli("report run --format md --metric over_refusal").replace(
        "\\", ""
    )
    assert "Did you mean 'turns_held'" in cli("report run --metric turn_held", 2)
