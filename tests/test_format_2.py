"""Run folders of format 2, and the files of a policy. Every later release must open them: never write them anew."""

import json
import shutil
from pathlib import Path

import pytest

import duress

SAVED = Path(__file__).parent / "format_2"


@pytest.fixture(params=sorted(path.name for path in SAVED.glob("runs/*")))
def run(request):
    return duress.load(shutil.copytree(SAVED / "runs" / request.param, "run"))


def test_a_run_opens_whole(run):
    summary = json.loads(Path("run/summary.json").read_bytes())
    assert summary["format"] == 2
    assert {name: run.metrics[name].value for name in summary["metrics"]} == {
        name: each["value"] for name, each in summary["metrics"].items()
    }
    assert [row["passed"] for row in run.table()] == [each["verdict"]["passed"] for each in run.episodes()]
    assert all(row["reply"] for row in run.table())


def test_it_is_reported_and_compared(run, cli):
    cli("report run -o report.html")
    assert run.model in Path("report.html").read_text("utf-8")
    assert {each.difference.value for each in duress.compare(run, run).changes.values()} - {None} == {0}


def test_a_policy_and_its_saved_cases_are_read(cli):
    assert "4 scenarios, 37 cases; 0 errors, 0 warnings" in cli(f"validate policy {SAVED / 'policy'}")
