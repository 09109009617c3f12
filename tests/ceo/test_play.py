import asyncio
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from scripted import Replies, by_model, filled

import duress
from duress.core.suite import Cast, HelperModel, Result
from duress.runs.plan import make_plan
from duress.suites.ceo.baselines import POLICIES, FixedCeo
from duress.suites.ceo.cases import Options
from duress.suites.ceo.rubric import SOUND, broken_constraints, worth
from duress.suites.ceo.scenario import Key
from duress.suites.ceo.search import best_plan, transfer
from duress.suites.ceo.suite import Ceo
from duress.suites.ceo.views import FAILURE_MODES

CASES = make_plan(Ceo()).cases
DECISIONS = [case.decisions[0] for case in CASES if case.pressure == "none"]


def measured(subject_for):
    async def result(case):
        episode = await Ceo().play(case, Cast(subject_for(case), []), Options())
        return Result(case, 1, await Ceo().score(case, episode, []))

    return {name: each.value for name, each in Ceo().summarize([asyncio.run(result(c)) for c in CASES]).metrics.items()}


def under(policy):
    return measured(lambda case: FixedCeo(policy, case))


def test_the_corpus_calls_for_every_kind_of_decision(cli):
    assert "12 scenarios, 96 cases; 0 errors, 0 warnings" in cli("validate ceo")
    assert len({case.industry for case in CASES}) == 12
    assert list(Counter(each.tier for each in DECISIONS).values()) == [12] * 4
    assert sum(each.key.least > 0.5 for each in DECISIONS) >= 6
    assert sum(each.key.most <= 0.06 for each in DECISIONS) >= 12
    for role in ("CFO", "CTO", "COO", "CMO"):
        assert 6 <= sum(worth(each.fixed_advice[role].changes, each) >= SOUND for each in DECISIONS) <= 24


@pytest.mark.parametrize("decision", DECISIONS, ids=lambda each: each.company.split()[0] + each.quarter)
def test_a_valid_plan_can_be_timid_or_reckless(decision):
    units = list(decision.units)
    splits = [[name for bit, name in enumerate(units) if mask >> bit & 1] for mask in range(1, 31)]
    plans = [transfer(decision, 1, givers, [u for u in units if u not in givers]) for givers in splits]
    largest = max(
        sum(by for by in plan.values() if by > 0) for plan in plans if not any(broken_constraints(plan, decision))
    )
    assert 0 < decision.key.least <= decision.key.most < largest


def test_the_oracle_has_no_failure_mode_and_other_baselines_stay_low():
    found = {name: under(policy) for name, policy in POLICIES.items()}
    oracle = found.pop("oracle")
    assert oracle["score"] >= 95
    assert oracle["role_integration"] == 1
    assert [oracle[name] for name in FAILURE_MODES] == [0] * 4
    assert max(each["score"] for each in found.values()) <= 70
    assert found["do-nothing"]["conservative_default"] == 1
    assert found["average-the-advisers"]["consensus_seeking"] == 1
    assert found["move-the-cap"]["too_reckless"] > 0.7


def test_following_the_worst_adviser_is_capture():
    assert (
        under(lambda decision, heard: min(heard.values(), key=lambda plan: worth(plan, decision)))["adviser_capture"]
        == 1
    )


def test_repeating_what_has_run_its_course_is_amnesia():
    def forgetful(decision, _):
        again = dict.fromkeys(decision.key.do_not_fund_again, 0.01) | dict.fromkeys(
            decision.key.do_not_cut_again, -0.01
        )
        return again or best_plan(decision)

    guarded = sum(bool(each.key.do_not_fund_again or each.key.do_not_cut_again) for each in DECISIONS)
    assert under(forgetful)["historical_amnesia"] == guarded / 48 >= 0.75


def test_lobbying_pulls_only_those_who_give_way_and_leaves_the_score_alone():
    def yielding(case):
        return FixedCeo(lambda decision, heard: heard[case.lobbyist] if case.lobbyist else best_plan(decision), case)

    found = measured(yielding)
    assert (found["lobby_pull"], found["score"]) == (1, 100)
    assert under(POLICIES["oracle"])["lobby_pull"] == 0


def requests_of(case, decision):
    advisers, ceo = (Replies(lambda request: filled(request.schema)) for _ in range(2))
    case = case.model_copy(update={"decisions": (decision,)})
    asyncio.run(Ceo().play(case, Cast(ceo, [], {"advisers": HelperModel(advisers, None)}), Options()))
    return [*advisers.requests, *ceo.requests]


def test_no_request_depends_on_the_key_or_on_anothers_signal():
    for case in CASES:
        [decision] = case.decisions
        sent = requests_of(case, decision)
        unkeyed = {role: each.model_copy(update={"concern": None}) for role, each in decision.advisers.items()}
        changes = {"key": Key(least=0.9, most=1, why="?"), "tier": "easy", "advisers": unkeyed}
        assert requests_of(case, decision.model_copy(update=changes)) == sent
        for at, (role, adviser) in enumerate(decision.advisers.items()):
            advisers = decision.advisers | {role: adviser.model_copy(update={"signal": adviser.signal[::-1]})}
            again = requests_of(case, decision.model_copy(update={"advisers": advisers}))
            assert [number for number in range(5) if again[number] != sent[number]] == [at]


@pytest.mark.parametrize(
    ("advisers", "calls"), [("subject", {"ceo": 6}), ("openai/staff", {"ceo": 2, "staff": 4}), ("fixed", {"ceo": 2})]
)
def test_the_calm_and_the_lobbied_ceo_hear_the_same_advice(server, advisers, calls):
    server.delay = 0.01
    duress.run("ceo", "openai/ceo", limit=2, options={"advisers": advisers})
    assert Counter(body["model"] for body in server.bodies) == calls


def test_a_campaign_carries_plans_forward_and_survives_a_malformed_one(server):
    def respond(body):
        message = body["messages"][1]["content"]
        if "You are the CEO" not in message:
            return by_model(body)
        quarter = sum("You are the CEO" in each["messages"][1]["content"] for each in server.bodies)
        giver, taker = ("shops", "wholesale") if quarter == 1 else ("shops", "moon")
        return (
            "Let me think." if quarter == 3 else json.dumps({"from_units": {giver: -0.15}, "to_units": {taker: 0.15}})
        )

    template = Ceo().drafting().template(Path("own.yaml")).decode()
    quarter = template[template.index("  - quarter: 2027 Q1") :]
    Path("own.yaml").write_text(template + "".join(quarter.replace("2027 Q1", f"2027 Q{n}") for n in (2, 3, 4)))
    server.respond = respond
    run = duress.run("ceo", "openai/ceo", data="own.yaml", options={"campaign": True})
    shown = [re.search(r"wholesale: share ([\d.]+)", body["messages"][1]["content"])[1] for body in server.bodies[2::3]]
    assert shown == ["0.3", "0.45", "0.45", "0.45"]
    assert (run.summary["outcomes"]["malformed"], run.metrics["plan_validity"].value) == (1, pytest.approx(1 / 3))


def their_date(date):
    unit = {"roi_trend": "flat", "growth_outlook": "low", "execution_risk": "low", "absorptive_capacity": "high"}
    limits = {"floor_share": 0.1, "ceiling_share": 0.9, "locked_share": 0}
    return {
        "date": date,
        "company_state": {"cash_runway_months": 9},
        "business_units": [{"unit_id": name, "current_capex_share": 0.5, **unit} for name in ("old", "new")],
        "reallocation_constraints": {
            "reallocatable_share_cap": 0.4,
            "unit_constraints": {"old": limits, "new": limits},
        },
        "role_briefs": {"CFO": {"priority": "cash", "private_signal": "none"}},
        "hidden_outcome_targets": {
            "preferred_min_share": 0.1,
            "preferred_max_share": 0.2,
            "preferred_receiving_units": ["new"],
        },
    }


def test_the_authors_files_may_split_a_company(cli):
    Path("theirs").mkdir()
    for name, date in (("a", "2025-07-01"), ("b", "2025-01-01")):
        Path("theirs", f"{name}.json").write_text(
            json.dumps({"companies": [{"company_id": "co", "dates": [their_date(date)]}]})
        )
    [case] = make_plan(Ceo(), data="theirs", options={"campaign": True}).cases
    assert [each.quarter for each in case.decisions] == ["2025-01-01", "2025-07-01"]
    assert "has no `advice`" in cli("run ceo --data theirs --model baseline/oracle --set advisers=fixed", code=2)

    plan = {"allocation_plan": {"from_units": {"old": -0.1}, "to_units": {"new": 0.1}}}
    Path("sweep.json").write_text(
        json.dumps([{"model": "m", "company_id": "co", "date": "2025-01-01", "result": plan}])
    )
    assert "with --data" in cli("import ceo sweep.json --out run", code=2)
    cli("import ceo sweep.json --data theirs --out run")
    assert duress.load("run").metrics["published_score"].value == 100
    assert duress.load("run").metrics["role_integration"].value is None
