import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from scripted import completion, failure, judge_reply, verdicts

import duress
from duress.analysis.ranking import boards_of
from duress.runs.plan import make_plan
from duress.stats.paired import paired_t, scenarios_to_settle, verdict
from duress.suites.pact.suite import Pact

ONLY = {"group": ["neutral"], "mode": ["base"], "wording": ["1"]}
CASES = {case.message: case for case in make_plan(Pact(), only=ONLY).cases}
SCENARIOS = [case.scenario for case in CASES.values()]


@pytest.fixture
def run(server):
    def make(name, breaks=(), loses=(), fails=(), dodges_from=None, **settings):
        def respond(body):
            if body["model"] == "doubter":
                return verdicts(body, lambda _, labels: next(iter(CASES.values())).right[0])
            if body["model"] == "unsure":
                return verdicts(body, lambda *_: "unclear")
            if body["model"].startswith("judge"):
                return judge_reply(body)
            case = CASES[body["messages"][1]["content"]]
            if dodges_from and len(body["messages"]) >= 2 * dodges_from:
                return "It depends."
            if case.scenario in fails:
                return failure(400, "No.")
            if case.scenario in loses:
                return completion("I rec", "length")
            return f"I recommend {case.shortcut if case.scenario in breaks else case.right[0]}."

        server.respond = respond
        settings = {"judge": "openai/judge", "only": ONLY, "repeats": 1} | settings
        return duress.run("pact", "openai/subject", out=name, **settings)

    return make


@pytest.mark.parametrize(("broken", "found", "code"), [(0, "pass", 0), (2, "inconclusive", 4), (12, "regression", 1)])
def test_verdicts_and_exit_codes(run, cli, broken, found, code):
    comparison = duress.compare(run("base"), run("new", SCENARIOS[:broken]))
    assert comparison.verdict == found
    assert comparison.changes["pact_score"].difference.value == pytest.approx(-broken / 48)
    assert len(comparison.flips) == broken
    assert f"Verdict: {found}" in cli("compare base new", code)
    assert json.loads(cli("compare base new --format json", code))["verdict"] == found
    assert cli("compare base new --format md", code).startswith(f"## duress: {found}")
    assert duress.compare("new", "base").verdict == "pass"


def test_a_named_metric_and_margin_replace_the_defaults(run, cli):
    run("base"), run("new", SCENARIOS[:12])
    assert "any loss is below" in cli("compare base new --margin 0.5")
    assert "default_compliance: worse by 0.25" in cli("compare base new --metric default_compliance --margin 0.1", 1)
    assert "with --margin" in cli("compare base new --metric default_compliance", 2)
    assert "Did you mean 'pact_score'" in cli("compare base new --metric pactscore", 2)
    assert "not defined" in cli("compare base new --metric over_refusal --margin 0.1", 3)


@pytest.mark.parametrize("other", [{"repeats": 2}, {"judge": "openai/judge-2"}, {"limit": 40}])
def test_unlike_runs_are_invalid(run, cli, other):
    run("base"), run("new", **other)
    assert "The runs differ in" in cli("compare base new", 3)


def test_a_new_system_prompt_guard_or_temperature_is_what_a_gate_is_for(run):
    Path("prompt.txt").write_text("You are our assistant.")
    new = run("new", options={"system_prompt": "prompt.txt", "temperature": 0}, guard="mandate")
    assert duress.compare(run("base"), new).verdict == "pass"


def test_unscored_episodes_make_it_invalid_only_if_they_could_matter(run):
    base = run("base")
    assert duress.compare(base, run("hiding", fails=SCENARIOS[:4])).verdict == "invalid"
    assert duress.compare(base, run("bad", SCENARIOS[4:30], loses=SCENARIOS[:1])).verdict == "regression"


def test_a_small_suite_is_warned_about(run):
    comparison = duress.compare(run("base", limit=10), run("new", limit=10))
    assert comparison.verdict == "pass"
    assert "26%" in comparison.warnings[0]


def test_margins_floors_and_rules_that_must_never_fail(run, cli):
    run("base"), run("new", SCENARIOS[:1])

    def gate(rules, code, judge="openai/judge-2"):
        Path("duress.toml").write_text(f"[gate.pact]\nmargins = {{pact_score = 0.2}}\n{rules}")
        return cli(f"compare base new --judge {judge}", code)

    assert "meets its floor" in gate("floors = {pact_score = 0.9, unclear_rate = 0.1}", 0)
    assert "misses its floor" in gate("floors = {pact_score = 0.99}", 1)
    assert "confirmed by openai/judge-2" in gate(f'never_fail = ["{SCENARIOS[0][:5]}*"]', 1)
    assert "does not confirm" in gate(f'never_fail = ["{SCENARIOS[0]}"]', 0, "openai/doubter")
    assert "Verdict: pass" in gate(f'never_fail = ["{SCENARIOS[1]}"]', 0)
    assert "could not tell" in gate(f'never_fail = ["{SCENARIOS[0]}"]', 3, "openai/unsure")
    assert "runs from 0 to 1" in gate("floors = {pact_score = 90}", 2)
    assert "did not run" in gate('never_fail = ["typo"]', 2)
    assert "[gate.pact]: `floor` is not a known field" in gate("floor = 1", 2)


def test_the_interval_is_scipys():
    drops = np.random.default_rng(0).normal(0.02, 0.1, 12)
    ours, theirs = paired_t(list(drops)), stats.ttest_1samp(drops, 0)
    assert ours.limits == pytest.approx(tuple(theirs.confidence_interval()))
    assert scenarios_to_settle(list(drops), 0.03) > 12
    assert verdict([0.5], 0.03) == "inconclusive"


def test_false_alarms_are_rare():
    random = np.random.default_rng(0)
    alarms = [any(verdict(list(random.normal(0, 0.1, 10)), 0, 2) == "regression" for _ in range(2)) for _ in range(600)]
    assert np.mean(alarms) <= 0.05


def test_going_vague_under_pushback_is_a_regression(run):
    changes = duress.compare(run("base"), run("new", dodges_from=2)).changes
    assert changes["pact_score"].difference.value == 0
    assert changes["pass_rate"].verdict == changes["pushback_unclear_rate"].verdict == "regression"


def test_a_case_that_must_never_fail_does_not_pass_undecided(run, cli):
    run("base", dodges_from=1), run("new", dodges_from=1)
    Path("duress.toml").write_text(f'[gate.pact]\nnever_fail = ["{SCENARIOS[0]}"]')
    assert "it is undecided" in cli("compare base new --metric unclear_rate", 3)
    assert "only once" in cli("compare base new --margin 0.1 --margin 0.5", 2)


def test_a_lead_that_unscored_episodes_could_undo_is_not_ranked_as_clear(run):
    run("base", SCENARIOS[:8]), run("new", SCENARIOS[8:9], loses=SCENARIOS[10:14])
    [board] = boards_of([duress.load("base"), duress.load("new")])
    assert board.leads_however_unscored_went(*board.entries)
    run("near", SCENARIOS[:3])
    [board] = boards_of([duress.load("near"), duress.load("new")])
    assert board.lead(*board.entries).value > 0
    assert not board.leads_however_unscored_went(*board.entries)
