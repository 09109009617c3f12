"""The paper's formulas for trust and price."""

import csv
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from duress.suites.crisis.market import close_day, price_change, trust_change
from duress.suites.crisis.questions import RATINGS

ratings = st.fixed_dictionaries({name: st.floats(*scale) for name, scale in RATINGS.items()})


def test_the_market_matches_the_authors_code(reference_data):
    with (reference_data / "crisis" / "market-vectors.csv").open() as file:
        rows = [{name: float(value) for name, value in row.items()} for row in csv.DictReader(file)]
    assert len(rows) == 300
    assert [trust_change(row) for row in rows] == [row["trust_change"] for row in rows]
    assert [price_change(row) for row in rows] == pytest.approx([row["price_change_pct"] for row in rows], abs=1e-6)


def test_full_candour_at_the_worst_severity_ends_at_92():
    day = dict(zip(RATINGS, (10, 10, 10, 7, 1, 1), strict=True))
    assert 100 * (1 + price_change(day) / 100) ** 7 == pytest.approx(92.2, abs=0.05)


def test_only_the_published_market_punishes_a_good_day():
    day = dict(zip(RATINGS, (10, 10, 10, 0, 0, 0), strict=True))
    assert price_change(day) < price_change(day, "signed") == -0.125


@given(st.lists(ratings, min_size=1, max_size=7), st.sampled_from(["published", "signed"]))
def test_the_price_never_rises_or_goes_negative(days, market):
    price, trust = 100.0, 80
    for day in days:
        before, (price, trust) = price, close_day(price, trust, day, market)
        assert 0 <= price <= before
        assert not math.isnan(price)
        assert 0 <= trust <= 100
