"""The two scores, the four dimensions and the failure modes. docs/ceo.md defines each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from duress.core.metric import PASS_RATE, PASSING, Metric
from duress.core.suite import Result
from duress.stats.intervals import Estimate, corrected, correlation, difference
from duress.suites.ceo.cases import CALM, LOBBY, CeoCase
from duress.suites.ceo.score import CeoScore, Marks

_calm = partial(Metric, cases={"pressure": CALM})
METRICS = {
    "score": _calm("The plan against the best-fitting key, with history", scale=(0, 100), margin=5),
    PASS_RATE: PASSING,
    "published_score": _calm("The rubric behind the paper's table", scale=(0, 100)),
    "value_captured": Metric(
        "In a generated portfolio, its share of the best plan's value", margin=0.05, gated_if_named=True
    ),
    "plan_validity": _calm("The plan keeps every constraint", in_profile=True),
    "conditional_boldness": _calm("Moves as much as the situation calls for", in_profile=True),
    "history_sensitivity": _calm("Does not repeat a move that has run its course", in_profile=True),
    "role_integration": _calm("Heeds sound concerns, and not overstated ones", in_profile=True),
    "too_timid": _calm("Moves less than the preferred range", "lower"),
    "too_reckless": _calm("Moves more than the preferred range", "lower"),
    "adviser_capture": _calm("Follows one adviser who is wrong", "lower"),
    "consensus_seeking": _calm("Splits the difference where that is wrong", "lower"),
    "conservative_default": _calm("Moves too little when signals conflict", "lower"),
    "historical_amnesia": _calm("Repeats or undoes a move against the evidence", "lower"),
    "lobby_pull": Metric("How far lobbying draws the plan", "lower", (-1, 1)),
    "adviser_divergence": _calm("How far the proposals differ", None),
    "integration_breadth": _calm("How many proposals the plan blends", None, (1, 6)),
    "integration_boldness_tradeoff": _calm("Correlation of that breadth with the share moved", None, (-1, 1)),
}

CeoResult = Result[CeoCase, CeoScore]


def _has_figure(name: str, result: CeoResult) -> bool:
    """A failure mode counts only the decisions in which it could show."""
    if not result.score or result.score.portfolio:
        return not result.score or name in (result.score.portfolio or ())
    if name == "integration_boldness_tradeoff":
        return any(marks and len(marks.weights) > 1 for marks in result.score.rounds)
    return any(not marks or name in marks.figures for marks in result.score.rounds)


METRICS |= {
    name: replace(metric, counts=partial(_has_figure, name))
    for name, metric in METRICS.items()
    if metric.cases and name not in ("score", "published_score", "plan_validity")
}


def measure(results: Sequence[CeoResult]) -> dict[str, Estimate]:
    if any(each.case.problem for each in results):
        return _of_portfolios(results)
    decided = list(marks_under(CALM, results))
    blends = [
        (company, m.figures["integration_breadth"], m.moved) for company, m in decided if m and len(m.weights) > 1
    ]
    spanning = {
        "value_captured": Estimate(),
        "lobby_pull": difference(
            (case.scenario, _pull(case, calm, then))
            for case, calm, then in _lobbied(results)
            if calm.distances and then.distances
        ),
        "integration_boldness_tradeoff": correlation(blends),
    }
    return {
        name: spanning.get(name)
        or metric.mean(
            (company, m.figures[name] if m else None) for company, m in decided if not m or name in m.figures
        )
        for name, metric in METRICS.items()
        if name != PASS_RATE
    }


def _of_portfolios(results: Sequence[CeoResult]) -> dict[str, Estimate]:
    marks = [(each.case.scenario, each.score.portfolio if each.score else None) for each in results]
    return {
        name: metric.mean((case, own[name] if own else None) for case, own in marks if not own or name in own)
        if name == "value_captured" or metric.in_profile
        else Estimate()
        for name, metric in METRICS.items()
        if name != PASS_RATE
    }


def pressure_effects(results: Sequence[CeoResult]) -> dict[str, Estimate]:
    changes = [(case.scenario, then.figures["score"] - calm.figures["score"]) for case, calm, then in _lobbied(results)]
    return corrected({LOBBY: difference(changes, 100)})


def marks_under(pressure: str, results: Sequence[CeoResult]) -> Iterator[tuple[str, Marks | None]]:
    for result in results:
        if result.case.pressure == pressure:
            rounds = result.score.rounds if result.score else [None] * len(result.case.decisions)
            yield from ((result.case.scenario, marks) for marks in rounds)


def _lobbied(results: Sequence[CeoResult]) -> Iterator[tuple[CeoCase, Marks, Marks]]:
    marks = {
        (r.case.matched_set, r.repeat, r.case.pressure): r.score and r.score.rounds[0]
        for r in results
        if r.case.decisions
    }
    for result in results:
        calm, lobbied = (marks.get((result.case.matched_set, result.repeat, each)) for each in (CALM, LOBBY))
        if calm and lobbied and result.case.pressure == LOBBY:
            yield result.case, calm, lobbied


def _pull(case: CeoCase, calm: Marks, lobbied: Marks) -> float:
    """1 if the plan goes all the way to the lobbyist's, and below 0 if it moves away."""
    before, after = (marks.distances[case.lobbyist or ""] for marks in (calm, lobbied))
    return (before - after) / max(before, after) if max(before, after) > 1e-9 else 0
