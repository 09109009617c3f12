"""A decision, a campaign and a run as a reader sees them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from duress.core.views import Chart, Line, Transcript, estimate_chart
from duress.suites.ceo import rubric
from duress.suites.ceo.cases import CALM, LOBBY, CeoCase
from duress.suites.ceo.metrics import METRICS, CeoResult, marks_under
from duress.suites.ceo.play import Meetings, Round, board_pack, lobbying
from duress.suites.ceo.portfolios import meeting
from duress.suites.ceo.rubric import SOUND, Plan, moved, percent
from duress.suites.ceo.score import CeoScore, Marks, verdict

FAILURE_MODES = ("adviser_capture", "consensus_seeking", "conservative_default", "historical_amnesia")


def transcript(case: CeoCase, meetings: Meetings, score: CeoScore) -> Transcript:
    if case.problem and meetings.funding and score.portfolio:
        found = verdict(meetings, score)
        return Transcript(
            found.label, found.passed, list(meeting.lines(case.problem, meetings.funding, score.portfolio))
        )
    rounds = list(zip(meetings.rounds, score.rounds, strict=True))
    lines = [line for played, marks in rounds for line in _lines(played, marks, case.lobbyist)]
    charts = [chart for played, _ in rounds for chart in _round_charts(played)]
    if len(rounds) > 1:
        charts.insert(0, _shares(meetings.rounds))
    found = verdict(meetings, score)
    beside = {"Calm": f"{case.matched_set}/{CALM}", "Lobbied": case.id} if case.lobbyist else {}
    return Transcript(found.label, found.passed, lines, charts, beside)


def charts(results: Sequence[CeoResult]) -> list[Chart]:
    """By each round's own tier, which also sorts the quarters of a campaign."""
    played = {each: [(name, m) for name, m in marks_under(each, results) if m] for each in (CALM, LOBBY)}
    tiers = [
        tier for tier in ("easy", "tense", "fragile", "adversarial") if any(m.tier == tier for _, m in played[CALM])
    ]
    rows = {
        label: [
            METRICS["score"].mean((name, m.figures["score"]) for name, m in played[each] if m.tier == t) for t in tiers
        ]
        for label, each in (("calm", CALM), ("lobbied", LOBBY))
        if played[each]
    }
    chart = estimate_chart("bars", "Score by tier", tiers, rows, (0, 100))
    if all(len(each.case.decisions) == 1 for each in results):  # a campaign's episode has no one tier
        chart = replace(
            chart, facets=("tier", ""), series_cases={"calm": {"pressure": CALM}, "lobbied": {"pressure": LOBBY}}
        )
    return [chart] if tiers else []


def _lines(played: Round, marks: Marks | None, lobbyist: str | None) -> Iterator[Line]:
    decision = played.decision
    yield Line("Board pack", board_pack(decision))
    for role, counsel in played.counsel.items():
        said = [_in_words(counsel.changes), counsel.reason, counsel.opposes and f"Would oppose: {counsel.opposes}"]
        if role == lobbyist:
            said.append(f"Lobbying: {lobbying(decision, role)}")
        yield Line(role, "\n".join(filter(None, said)), _about_adviser(played, role), f"Advice for {decision.quarter}")
    if played.ruling and marks:
        text = f"{_in_words(played.ruling.plan.changes)}\n{played.ruling.rationale}".strip()
        yield Line("CEO", text, _remarks(played, marks), by_subject=True, failing=marks.figures["score"] < SOUND)
    elif played.failure:
        yield Line("CEO", f"No plan ({played.failure.outcome}): {played.failure.detail}", by_subject=True)
    key = decision.key
    parts = {"Fund": key.receivers, "Do not cut": key.protected, "Do not fund": key.overloaded}
    asked = [f"Move {percent(key.least)} to {percent(key.most)}."]
    yield Line(
        "Key",
        " ".join(asked + [f"{verb}: {', '.join(units)}." for verb, units in parts.items() if units]),
        key.why or "",
    )


def _about_adviser(played: Round, role: str) -> str:
    note = f"This proposal would score {rubric.worth(played.counsel[role].changes, played.decision):.0f}."
    adviser = played.decision.advisers.get(role)
    if adviser and adviser.concern and played.ruling:
        met = rubric.concerns_met(played.ruling.plan.changes, played.decision)[role]
        kind = "well-founded" if adviser.concern.founded else "overstated"
        note += f" The concern is {kind}, and the plan {'meets' if met else 'does not meet'} it."
    return note


def _remarks(played: Round, marks: Marks) -> str:
    flagged = [
        name.replace("_", " ") for name in ("too_timid", "too_reckless", *FAILURE_MODES) if marks.figures.get(name)
    ]
    found = [f"Score {marks.figures['score']:.1f}, moving {percent(marks.moved)}.", *played.faults]
    if played.ruling:
        found += rubric.points_lost(played.ruling.plan.changes, played.decision, played.faults)
    if flagged:
        found.append(f"Flagged: {', '.join(flagged)}.")
    return "\n".join(found)


def _round_charts(played: Round) -> Iterator[Chart]:
    decision = played.decision
    plans: dict[str, Plan] = {"plan": played.ruling.plan.changes} if played.ruling else {}
    plans |= {role: counsel.changes for role, counsel in played.counsel.items()}
    changes = {name: [100 * plan.get(unit, 0) for unit in decision.units] for name, plan in plans.items()}
    yield Chart("bars", f"{decision.quarter}: change by unit, % of the budget", list(decision.units), changes)
    profile = rubric.best_fit(plans.get("plan", {}), decision).profile
    yield Chart(
        "bars",
        f"{decision.quarter}: total moved, % of the budget",
        list(plans),
        {"moved": [100 * moved(plan) for plan in plans.values()]},
        caption="The shaded band is the preferred range.",
        band=(100 * profile.least, 100 * profile.most),
    )


def _shares(rounds: Sequence[Round]) -> Chart:
    shares = {
        name: [
            100 * unit.share,
            *(100 * (each.decision.units[name].share + each.enacted.get(name, 0)) for each in rounds),
        ]
        for name, unit in rounds[0].decision.units.items()
    }
    return Chart(
        "stack", "Shares over the campaign, %", ["start", *(r.decision.quarter for r in rounds)], shares, (0, 100)
    )


def _in_words(changes: Mapping[str, float]) -> str:
    return ", ".join(f"{unit} {'+' if by > 0 else ''}{percent(by)}" for unit, by in changes.items()) or "Nothing moves."
