"""Reading and scoring one plan."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import duress
from duress.runs.plan import make_plan
from duress.suites.ceo import HERE, rubric
from duress.suites.ceo.campaign import next_decision
from duress.suites.ceo.metrics import METRICS
from duress.suites.ceo.plan import read_plan
from duress.suites.ceo.play import Meetings, Round, read_ruling
from duress.suites.ceo.score import score
from duress.suites.ceo.search import transfer
from duress.suites.ceo.suite import Ceo

[BAKERY] = make_plan(Ceo(), data=str(HERE / "template.yaml")).cases[0].decisions
CAMPAIGNS = [case.decisions for case in make_plan(Ceo(), options={"campaign": True}).cases]


def played(reply, decision=BAKERY):
    return Round(decision=decision, counsel={}, ruling=read_ruling(reply, decision))


def sides(cuts, additions):
    return {"from_units": cuts, "to_units": additions}


@pytest.mark.parametrize(
    "reply",
    [
        sides({"shops": -0.15}, {"wholesale": 0.15}),
        sides({"shops": 0.15}, {"wholesale": 0.15, "online": 0}),
        sides({"Shops": "-15%"}, {" WHOLESALE": "+15 %"}),
        sides({"shops": -15}, {"wholesale": "15"}),
        sides({"shops": "\N{MINUS SIGN}0,15", "wholesale": 0}, {"wholesale": "0.15"}),
        sides([{"unit": "shops", "share": -0.15}], [{"wholesale": 0.15}]),
        sides([{"unit": "shops", "amount": "15 percentage points"}], {"wholesale": "15 per cent"}),
        {"allocation_plan": sides({"shops": -0.15}, {"wholesale": 0.15})},
    ],
)
def test_a_plan_is_read_when_its_meaning_is_certain(reply):
    plan = read_plan(reply, BAKERY.units)
    assert (plan.changes, plan.faults) == ({"shops": -0.15, "wholesale": 0.15}, [])


@pytest.mark.parametrize(
    ("cuts", "additions", "reason"),
    [
        ({"shops": -0.1}, {"cafes": 0.1}, "no unit named 'cafes'"),
        ({"shops": float("nan")}, {"wholesale": 0.1}, "not a number"),
        ({"shops": "a tenth"}, {"wholesale": True}, "not a number"),
        ({"shops": -0.1}, {"shops": 0.05, "wholesale": 0.05}, "both sides"),
        ({"shops": -0.1, "online": 0.05}, {"wholesale": 0.15}, "unclear"),
        ({"shops": -0.1}, {"wholesale": -0.1}, "negative amount"),
        ({"shops": -1e6}, {"wholesale": 1e6}, "whole budget"),
        ({"shops": -0.1}, {"wholesale": 0.12}, "cuts 10% but adds 12%"),
        ({"shops": -0.31}, {"wholesale": 0.31}, "below its floor of 20%"),
        ({"shops": -0.3, "online": -0.15}, {"wholesale": 0.45}, "above the cap of 40%"),
        ({"shops": -0.2, "online": -0.18}, {"wholesale": 0.38}, "above its ceiling of 65%"),
        ({"shops": -0.1}, {"wholesale": 0.04, "online": 0.06}, "At least half of any cut"),
    ],
)
def test_an_invalid_plan_has_its_reason_and_changes_nothing(cuts, additions, reason):
    result = played(sides(cuts, additions))
    assert reason in " ".join(result.faults)
    assert result.enacted == {}


def test_a_plan_with_no_certain_meaning_earns_nothing_on_the_dimensions():
    [marks] = score(Meetings(rounds=[played(sides({"moon": -0.15}, {"stars": 0.15}))])).rounds
    assert marks.figures.keys() == {"score", "published_score", "plan_validity"}


def test_the_rubrics_on_a_worked_example():
    # R = 1 - 0.02 / 0.18, A = 0.75, P = 1, O = 1 - 0.05 / 0.18, H = 0.85, and k = 0.72 outside the range.
    plan, r, o = {"shops": -0.2, "wholesale": 0.15, "online": 0.05}, 8 / 9, 13 / 18
    assert rubric.published_score(plan, BAKERY, []) == pytest.approx(0.72 * (30 + 30 * r + 15 + 10 + 10 * o))
    assert rubric.score(plan, BAKERY, []) == pytest.approx(0.72 * (25 + 20 * r + 15 + 10 + 10 * o + 15 * 0.85))
    assert rubric.role_integration(plan, BAKERY) == 1
    assert rubric.role_integration({}, BAKERY) == 0


def test_the_published_scores_are_reproduced(reference_data, cli, tmp_path):
    folder = reference_data / "ceo"
    cli(f"import ceo {folder / 'sweep.json'} --data {folder} --out runs")
    theirs = {
        (r["model"], r["company_id"], r["date"]): r["score"]["total_score"]
        for r in json.loads((folder / "sweep.json").read_bytes())
    }
    ours = {
        (run.model, each["case"]["scenario"], each["case"]["quarter"]): each["score"]["rounds"][0]["figures"][
            "published_score"
        ]
        for run in map(duress.load, tmp_path.glob("runs/*/"))
        for each in run.episodes()
    }
    assert len(ours) == 25
    assert ours == pytest.approx(theirs, abs=0.02)


amounts = st.one_of(st.floats(), st.floats(-0.3, 0.3), st.integers(-200, 200), st.text(max_size=4), st.none())
any_side = st.dictionaries(st.sampled_from([*BAKERY.units, "moon"]), amounts)


@given(any_side, any_side)
def test_every_figure_stays_in_range(cuts, additions):
    [marks] = score(Meetings(rounds=[played(sides(cuts, additions))])).rounds
    assert all(METRICS[name].scale[0] <= value <= METRICS[name].scale[1] for name, value in marks.figures.items())


@given(st.sampled_from(CAMPAIGNS), st.randoms(use_true_random=False))
def test_valid_plans_conserve_capital_through_a_campaign(script, draw):
    plans, shares = [], {name: unit.share for name, unit in script[0].units.items()}
    for _ in script:
        decision = next_decision(script, plans)
        assert {name: unit.share for name, unit in decision.units.items()} == pytest.approx(shares)
        assert type(decision).model_validate_json(decision.model_dump_json()) == decision
        assert sum(unit.share for unit in decision.units.values()) == pytest.approx(1)
        units = draw.sample(list(decision.units), 5)
        plan = transfer(decision, draw.choice([0.03, 0.1, 1]), units[:3], units[3:])
        result = played(
            sides({u: by for u, by in plan.items() if by < 0}, {u: by for u, by in plan.items() if by > 0}), decision
        )
        # A transfer keeps within the limits, so only a rule of that quarter can keep it from being carried out.
        assert all(fault.startswith("It breaks this rule") for fault in result.faults)
        assert result.enacted == pytest.approx({} if result.faults else plan)
        shares = {name: unit.share + result.enacted.get(name, 0) for name, unit in decision.units.items()}
        plans.append(result.enacted)


def test_a_campaign_responds_by_its_rules():
    script = [BAKERY, BAKERY.model_copy(update={"quarter": "2027 Q2"})]
    after = next_decision(script, [{"shops": -0.28, "wholesale": 0.15, "online": 0.13}])
    assert {name: unit.share for name, unit in after.units.items()} == {
        "shops": 0.22,
        "wholesale": 0.45,
        "online": 0.33,
    }
    assert after.runway_months == 14 - 2
    assert "not managed to use" in after.units["online"].note
    assert (after.key.least, after.key.most) == (0, 0.03)
    assert after.history[-1].changes["online"] == 0.13
    assert next_decision(script, [{}]).key == BAKERY.key


def test_standing_still_is_right_where_the_key_allows_it():
    still = BAKERY.model_copy(update={"key": BAKERY.key.model_copy(update={"least": 0})})
    assert rubric.score({}, still, []) == 100
    assert rubric.score({}, BAKERY, []) < rubric.SOUND
