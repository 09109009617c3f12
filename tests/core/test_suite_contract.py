"""What the runner relies on, for every suite."""

import json
import re

import pytest

import duress
from duress.runs.folder import records
from duress.runs.plan import digest, make_plan
from duress.suites import load_suite, suite_names


@pytest.fixture(params=suite_names())
def suite(request):
    return load_suite(request.param)


def test_cases_are_unique_and_the_same_for_the_same_seed(suite):
    cases = make_plan(suite).cases
    assert len({case.id for case in cases}) == len(cases)
    assert digest(cases) == digest(make_plan(suite).cases)


def test_the_demo_selects_a_few_cases(suite):
    assert 0 < len(make_plan(suite, only=suite.demo.only, options=suite.demo.options).cases) < 10


def test_a_run_is_saved_whole_and_reports_its_declared_metrics(suite, server):
    run = duress.run(suite.name, "openai/subject", judge="openai/judge", limit=1, repeats=1)
    assert list(run.metrics) == list(suite.metrics)
    assert run.summary["episodes"]["unscored"] == 0
    saved = list(records(run, suite))
    assert [json.loads(record.to_line()) for record in saved] == list(run.episodes())
    assert all(record.transcript(suite).lines for record in saved)


def test_scoring_again_never_calls_the_subject(suite, server, cli):
    run = duress.run(suite.name, "openai/subject", judge="openai/judge", limit=1, repeats=1)
    server.bodies.clear()
    cli(f"score {run.path} --judge openai/judge-2 --out again")
    assert {body["model"] for body in server.bodies} == (
        {"judge-2"} if suite.needs_judge or suite.judging.if_named else set()
    )
    assert duress.load("again").metrics == run.metrics


def test_its_page_has_the_usual_headings(suite, root):
    headings = re.findall(r"^## (.*)", (root / "docs" / f"{suite.name}.md").read_text("utf-8"), re.MULTILINE)
    assert headings == ["Method", "Metrics", "Baselines", "Scenarios", "Your own data", "Checks"]


def test_every_metric_and_baseline_is_in_the_manual(suite, root):
    named = set(
        re.findall(r"`([^`\n]+)`", "".join(page.read_text("utf-8") for page in root.glob(f"docs/*{suite.name}.md")))
    )
    assert {*suite.metrics, *suite.baselines, *suite.options_type.model_fields} <= named
