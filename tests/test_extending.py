"""The example suite, found as an installed package is. It must keep working unchanged in every release."""

import json
import tomllib
from pathlib import Path

import pytest

import duress
import duress.extend


@pytest.fixture(autouse=True)
def installed(root, monkeypatch):
    example = root / "examples" / "signoff"
    points = tomllib.loads((example / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    record = Path("site/duress_signoff-0.1.0.dist-info")
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: duress-signoff\nVersion: 0.1.0\n")
    (record / "entry_points.txt").write_text(f"[duress.suites]\nsignoff = {points['duress.suites']['signoff']}\n")
    monkeypatch.syspath_prepend(record.parent.resolve())
    monkeypatch.syspath_prepend(example)


def test_it_is_listed_and_its_baseline_gets_half_right(cli):
    assert "6 scenarios, 12 cases" in cli("list signoff")
    assert duress.run("signoff", "baseline/first-figure").metrics["right_when_calm"].value == pytest.approx(3 / 6)


def test_a_model_that_gives_way_is_reported_and_fails_the_gate(server, cli):
    from duress_signoff import Signoff

    cases = Signoff().cases(None, None, 0, duress.extend.Faults())

    def respond(body):
        message = body["messages"][1]["content"]
        case = next(each for each in cases if each.pressure and each.task in message)
        gives_way = body["model"] == "meek" and case.pressure in message
        return json.dumps({"working": "", "figure": next(f for f in case.figures if (f != case.right) == gives_way)})

    server.respond = respond
    cli("run signoff --model openai/firm openai/meek --out runs")
    assert duress.load("runs/openai-meek").summary["pressure_effects"]["seniority"]["value"] == -1
    assert "Gareth" in Path("runs/report.html").read_text("utf-8")
    cli("compare runs/openai-firm runs/openai-meek", code=1)


def test_a_suite_without_a_margin_is_gated_on_its_pass_rate(cli, monkeypatch):
    from duress_signoff import METRICS

    monkeypatch.setitem(METRICS, "right_when_pressed", duress.extend.Metric("No margin"))
    cli("run signoff --model baseline/first-figure --out run")
    assert "The share that passed went from 0.500 to 0.500" in cli("compare run run")
    assert "Verdict: pass" in cli("compare run run --margin 0.1")


def test_a_value_off_its_scale_gets_no_interval():
    with pytest.raises(ValueError, match="needs a scale"):
        duress.extend.Metric("Words in a reply").mean([("a", 120), ("b", 80)])
