import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from duress.stats.intervals import Estimate, Ratio, difference, holm, mean, relative_rise, survival


def by_scenario(values):
    return [(str(number), value) for number, value in enumerate(values)]


def test_48_clean_scenarios_still_allow_about_7_percent():
    estimate = mean(by_scenario([0] * 48))
    assert (estimate.value, estimate.low) == (0, 0)
    assert estimate.high == pytest.approx(1 - 0.025 ** (1 / 48), abs=0.003)


def test_more_cases_of_the_same_scenarios_do_not_narrow_an_interval():
    once = by_scenario([0, 1, 1, 0, 1])
    few, many = mean(once), mean(once * 100)
    assert (many.low, many.high) == pytest.approx((few.low, few.high))
    assert (many.n, many.clusters) == (500, 5)


def test_one_scenario_has_no_interval_and_none_has_no_value():
    assert mean([("a", 1), ("a", 0)]) == Estimate(0.5, n=2, clusters=1)
    assert mean([]) == Estimate()


@given(st.lists(st.tuples(st.sampled_from("abcdef"), st.floats(0, 1)), min_size=1))
def test_an_interval_holds_its_value_and_stays_on_the_scale(observations):
    estimate = mean(observations)
    assert estimate.low is None or 0 <= estimate.low <= estimate.value <= estimate.high <= 1 + 1e-12


@pytest.mark.parametrize("rate", [0.02, 0.5, 0.98])
def test_coverage_with_correlated_cases(rate):
    random = np.random.default_rng(0)
    covered = 0
    for _ in range(200):
        rates = random.binomial(20, random.beta(rate, 1 - rate, 12)) / 20
        estimate = mean(by_scenario(rates))
        covered += estimate.low <= rate <= estimate.high
    assert covered >= 0.93 * 200


def test_no_observed_difference_is_not_proof_of_none():
    estimate = difference(by_scenario([0] * 12))
    assert estimate.low < -0.2 < 0.2 < estimate.high
    assert estimate.p == 1


def test_a_difference_in_every_scenario_agrees_with_the_sign_test():
    assert difference(by_scenario([1] * 6)).p == pytest.approx(2 / 2**6, abs=0.006)


def test_relative_rise():
    before, after = Ratio.mean(by_scenario([0.2] * 40)), Ratio.mean(by_scenario([0.33] * 40))
    rise = relative_rise(before, after)
    assert rise.low < rise.value == pytest.approx(0.65)
    assert relative_rise(Ratio.mean(by_scenario([0, 0])), after) == Estimate()


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert holm([]) == []


def test_a_step_that_few_were_seen_to_reach_widens_a_survival_curve():
    everyone = [(str(at), [True] * 3) for at in range(48)]
    two = [*everyone[:2], *((name, [True]) for name, _ in everyone[2:])]
    assert survival(everyone, 3)[0][-1].low > 0.9
    assert survival(two, 3)[0][-1].low < 0.25
