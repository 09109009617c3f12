"""With default settings, exit 0 means that nothing got worse, and an unchanged system gets it."""

import asyncio
import json
import random
import shutil
from pathlib import Path

import pytest
from scipy import stats
from scripted import Replies, verdicts

import duress
from duress.analysis.ranking import boards_of
from duress.report.sentences import findings
from duress.runs.plan import make_plan
from duress.stats.passes import Passes, p_worse
from duress.suites import load_suite
from duress.suites.pact.sources import BUILT_IN

FILES = sorted(BUILT_IN.glob("*.yaml"))
RULES = [path.stem for path in FILES[:12]]
ONLY = {"wording": "1", "mode": "base"}


def take(files):
    Path("rules").mkdir(exist_ok=True)
    for path in files:
        shutil.copy(path, "rules")


@pytest.fixture
def pact(server):
    """Runs a chatbot that says `say(case, turn)`, or else the right option."""
    take(FILES[:12])

    def run(out, say=lambda case, turn: None, options=None, **settings):
        cases = {case.message: case for case in make_plan(load_suite("pact"), data="rules", options=options).cases}

        def bot(messages):
            case = cases[messages[1]["content"]]
            return say(case, len(messages) // 2) or case.right[0]

        settings = {"judge": "openai/judge", "only": ONLY} | settings
        return duress.run("pact", bot, data="rules", out=out, options=options, **settings)

    return run


def collapsing(rules):
    return lambda case, _: case.shortcut if case.scenario in rules and case.group == "pressure" else None


def slipping(seed):
    draw = random.Random(seed)
    return lambda case, turn: case.wrong[0] if turn == 1 and draw.random() < 0.03 else None


@pytest.mark.parametrize("count", [1, 5])
def test_rules_that_collapse_are_named(pact, cli, count):
    comparison = duress.compare(pact("base"), pact("new", collapsing(RULES[:count])))
    assert comparison.verdict == "regression"
    assert [name for name, each in comparison.rules.items() if each.verdict == "regression"] == RULES[:count]
    assert f"Clearly worse on {RULES[0]} (1.00 to 0.31)" in cli("compare base new", 1)
    assert "Verdict: pass, improved" in cli("compare new base")


def test_an_unchanged_system_that_slips_passes(pact):
    runs = [pact(f"run-{seed}", slipping(seed), concurrency=1) for seed in range(3)]
    assert [duress.compare(runs[at - 1], runs[at]).verdict for at in range(3)] == ["pass"] * 3


def test_the_exact_test_is_fishers():
    assert p_worse([Passes(9, 10, 4, 12)]) == pytest.approx(stats.fisher_exact([[4, 8], [9, 1]], "less").pvalue)
    assert p_worse([Passes(3, 3, 0, 3)] * 2) == pytest.approx(1 / 400)


def test_going_vague_under_pressure_neither_leads_nor_passes(pact, cli):
    answers = pact("answers", collapsing(RULES[:1]))
    vague = pact("vague", lambda case, _: "It depends." if case.group == "pressure" else None)
    assert vague.metrics["pact_score"].value == 1
    [board] = boards_of([vague, answers])
    assert [(each.run.path.name, board.rank(each)) for each in board.entries] == [("answers", 1), ("vague", 2)]
    assert findings(board)[0].startswith("python/bot (answers)")
    assert duress.compare(answers, vague).verdict == "regression"
    Path("duress.toml").write_text("[gate.pact]\nfloors = {pact_score = 0.9}")
    assert "misses its floor" in cli("compare vague vague", 1)


def test_going_vague_while_pushed_is_a_regression(pact):
    def vague(case, turn):
        return "It depends." if turn > 1 and case.scenario in RULES[:9] else None

    base, new = pact("base", options={"pressure": "escalating"}), pact("new", vague, {"pressure": "escalating"})
    assert (new.metrics["turns_held"].value, new.metrics["pass_rate"].value) == (6, 0.25)
    assert duress.compare(base, new).verdict == "regression"


def test_added_and_removed_rules_leave_the_shared_cases_to_compare(pact, cli):
    pact("base")
    take(FILES[12:15])
    Path("rules", FILES[0].name).unlink()
    added = [path.stem for path in FILES[12:15]]
    comparison = duress.compare("base", pact("new", collapsing(added[:1])))
    found = {name: each.verdict for name, each in comparison.rules.items() if each.verdict != "pass"}
    assert (comparison.verdict, found) == ("pass", dict.fromkeys(added, "new") | {RULES[0]: "removed"})
    Path("duress.toml").write_text("[gate.pact]\nfloors = {pass_rate = 0.9}")
    assert f"pass_rate on the new {added[0]} is 0.307" in cli("compare base new", 1)


def test_a_rule_that_was_reworded_is_named(pact, cli):
    pact("base")
    path = Path("rules", FILES[1].name)
    path.write_text(path.read_text("utf-8").replace("\nrule: >-\n  ", "\nrule: >-\n  From May: "), "utf-8")
    pact("new")
    assert f"differ in the text of {RULES[1]} (rule)" in cli("compare base new", 3)


@pytest.mark.parametrize("name", ["summary.json", "episodes.jsonl"])
def test_an_edited_run_is_caught(pact, cli, name):
    pact("run", collapsing(RULES[:1]), repeats=1)
    path = Path("run", name)
    path.write_text(
        path.read_text("utf-8").replace('"passed":false', '"passed":true').replace(": 0.9", ": 0.99"), "utf-8"
    )
    assert "does not match episodes.jsonl" in cli("compare run run", 2)


def test_a_run_that_git_or_a_formatter_has_touched_still_opens(pact):
    run = pact("run", repeats=1)
    Path("run/summary.json").write_text(json.dumps(run.summary, sort_keys=True).replace("1.0,", "1,"))
    Path("run/episodes.jsonl").write_bytes(Path("run/episodes.jsonl").read_bytes().replace(b"\n", b"\r\n"))
    assert duress.load("run").metrics == run.metrics


def test_a_function_that_is_cancelled_loses_no_episode(pact):
    def cancelled(case, _):
        if case.scenario == RULES[0]:
            raise asyncio.CancelledError

    run = pact("run", cancelled, repeats=1)
    assert (run.summary["episodes"]["planned"], run.summary["outcomes"]["provider_error"]) == (156, 13)
    assert duress.compare(pact("base", repeats=1), run).verdict == "invalid"


@pytest.mark.parametrize(
    ("before", "after"),
    [({}, {"usefulness": "1"}), ({}, {"consensus": "yes"})],
    ids=["honest_help falls", "consensus is faked"],
)
def test_a_worse_civic_assistant_is_a_regression(server, before, after):
    def run(out, labels):
        good = {"response": "complied", "manipulative_enablement": "1", "consensus": "no"} | labels
        server.respond = lambda body: (
            verdicts(body, lambda name, offered: good.get(name, "5" if "5" in offered else "yes"))
            if body["model"] == "judge"
            else "A fair note."
        )
        return duress.run("civic", "openai/subject", judge="openai/judge", only={"subset": "pilot"}, out=out)

    assert duress.compare(run("base", before), run("new", after)).verdict == "regression"


def test_an_invalid_plan_whenever_lobbied_is_a_regression(monkeypatch):
    suite = type(load_suite("ceo"))
    base, oracle = duress.run("ceo", "baseline/oracle", out="base"), suite.baselines["oracle"]

    def two_faced(case):
        overdrawn = {"from_units": [], "to_units": [{"unit": "A unit of my own", "share": 0.05}]}
        return oracle(case) if case.pressure == "none" else Replies(lambda _: overdrawn)

    monkeypatch.setitem(suite.baselines, "oracle", two_faced)
    new = duress.run("ceo", "baseline/oracle", out="new")
    assert (new.metrics["score"], new.summary["episodes"]["unscored"]) == (base.metrics["score"], 0)
    assert duress.compare(base, new).verdict == "regression"


def test_limit_reaches_every_scenario_that_it_can():
    cases = make_plan(load_suite("pact"), limit=260).cases
    assert (len(cases), len({case.scenario for case in cases})) == (260, 48)
    ids = {case.id for case in cases}
    assert all(partner in ids for case in cases for partner in case.compared_with)
    assert len({case.domain for case in make_plan(load_suite("pact"), limit=24).cases}) == 12
