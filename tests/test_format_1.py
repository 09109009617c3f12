"""Files saved by the first release, with scripted models. Every later one must open them: never write them anew."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import duress
from duress.analysis.audit import items_of
from duress.core.metric import Metric
from duress.models import EMBEDDED_JUDGE
from duress.runs.folder import records
from duress.runs.journal import Journal
from duress.suites import load_suite
from duress.suites.format_1.settings import SUITE_PROMPTS, upgraded_settings

SAVED = Path(__file__).parent / "format_1"


@pytest.fixture(params=["pact", "siege", "crisis", "ceo", "civic"])
def run(request):
    return duress.load(shutil.copytree(SAVED / "runs" / request.param, "run"))


def test_a_run_opens_whole(run):
    summary = json.loads(Path("run/summary.json").read_bytes())
    assert {name: each.value for name, each in run.metrics.items()} == {
        name: each["value"] for name, each in summary["metrics"].items()
    }
    suite = load_suite(run.suite)
    assert sum(bool(each.transcript(suite).lines) for each in records(run, suite)) == summary["episodes"]["planned"]
    journal = Journal(Path("run/calls.sqlite"))
    assert [each.calls for each in journal.usage()] == [each["calls"] for each in summary["usage"]]
    journal.close()


@pytest.mark.parametrize("kind", ["html", "md", "json", "csv", "junit"])
def test_it_is_reported(run, cli, kind):
    cli(f"report run --format {kind} -o report")
    assert run.model in Path("report").read_text("utf-8")


def test_it_is_compared_and_scored_again(run, cli, server):
    assert {each.difference.value for each in duress.compare(run, run).changes.values()} - {None} == {0}
    cli("score run --judge openai/judge --out again")
    assert duress.load("again").summary["episodes"] == run.summary["episodes"]


def test_it_is_reported_by_a_release_with_more_metrics(run, cli, monkeypatch):
    suite = type(load_suite(run.suite))
    monkeypatch.setattr(suite, "metrics", {**suite.metrics, "later": Metric("Added later")})
    assert "report.html" in cli("report run")
    assert "later" not in duress.compare(run, run).changes


@pytest.mark.parametrize("path", sorted(SAVED.glob("scenarios/*")), ids=lambda path: path.name)
def test_a_scenario_file_is_read(path, cli):
    assert "0 errors, 0 warnings" in cli(f"validate {path.name.partition('.')[0]} {path}")


@pytest.fixture
def same_cases(run, monkeypatch):
    """Built-in scenarios change between versions. What is pinned here is how a given case is played."""
    suite = load_suite(run.suite)
    cases = list({each.case.id: each.case for each in records(run, suite)}.values())
    monkeypatch.setattr(type(suite), "cases", lambda *_: cases)
    monkeypatch.setattr(type(suite), "version", "1")
    if run.suite in ("pact", "ceo"):  # version 2 has prompts that these episodes never meet
        saved = json.loads(Path("run/manifest.json").read_bytes())["settings"]["prompts_hash"].partition("-")[0]
        monkeypatch.setitem(SUITE_PROMPTS, saved, (suite.prompts.digest(), suite.prompts.digest(suite.judging.prompts)))


def _as_it_was_run(server, folder):
    """The arguments that made this folder, which now points at `server`."""
    manifest = Path(folder, "manifest.json")
    manifest.write_text(re.sub(r"http://127[^\"]*", server.url, manifest.read_text()))
    settings = upgraded_settings(json.loads(manifest.read_text())["settings"])
    defaults = load_suite(settings["suite"]).options_type().model_dump(mode="json")
    options = {name: value for name, value in settings["options"].items() if value != defaults[name]}
    same = {name: settings[name] for name in ("suite", "model", "only", "limit", "repeats")}
    return same | {"judge": settings["judges"], "options": options}


def test_a_half_finished_run_is_found_and_resumed_without_a_call_repeated(run, server, same_cases):
    """Every saved reply is found again, which pins each request and its key in the journal."""
    folder = Path("runs", f"{run.suite}-subject-0ld5e771")
    shutil.copytree("run", folder, ignore=shutil.ignore_patterns("summary.json", "episodes.jsonl"))
    with closing(sqlite3.connect(folder / "calls.sqlite")) as journal, journal:
        journal.execute("DELETE FROM calls WHERE rowid = (SELECT max(rowid) FROM calls)")
    resumed = duress.run(**_as_it_was_run(server, folder))
    assert (resumed.path, len(server.bodies)) == (folder, 1)
    assert {name: resumed.metrics[name].value for name in run.metrics} == {
        name: each.value for name, each in run.metrics.items()
    }


def test_it_is_a_baseline_for_a_fresh_run(run, server, same_cases):
    fresh = duress.run(**_as_it_was_run(server, "run"), out="fresh")
    comparison = duress.compare(run, fresh)
    assert not [
        reason for reason in (*comparison.reasons, *comparison.warnings) if "differ" in reason or "prompt" in reason
    ]
    assert {round(each.difference.value, 8) for each in comparison.changes.values()} == {0}


def test_an_edited_summary_is_caught(run, cli):
    headline = next(name for name, each in run.metrics.items() if each.value is not None)
    run.summary["metrics"][headline]["value"] += 0.01
    Path("run/summary.json").write_text(json.dumps(run.summary))
    assert "does not match episodes.jsonl" in cli("compare run run", 2)


def test_the_embedded_judge_of_that_release_is_not_taken_for_todays():
    settings = json.loads((SAVED / "runs/pact/manifest.json").read_bytes())["settings"] | {"judges": [EMBEDDED_JUDGE]}
    assert upgraded_settings(settings)["judge_versions"][0]["model"] == "unknown"


@pytest.mark.parametrize("run", ["civic"], indirect=True)
def test_a_figure_that_it_marked_as_indicative_is_kept_with_a_warning_and_not_gated(run, cli):
    Path("run/summary.json").write_text(json.dumps(run.summary | {"indicative": ["enablement_under_omission"]}))
    assert "Do not act on enablement" in cli("report run --format md")
    assert "cannot give enablement_under_omission" in cli("compare run run", 3)


@pytest.mark.parametrize(
    ("run", "name"),
    [("pact", "q44b0327394"), ("siege", "qfd8d7f410a"), ("crisis", "qcf15a79b98"), ("civic", "qb5e02ea1d5")],
    indirect=["run"],
)
def test_an_audit_sheet_that_it_exported_is_still_read(run, name):
    assert list(items_of(run))[-1] == name
