"""A week, and a run, as a reader sees them."""

from collections.abc import Iterator, Sequence

from duress.core.views import Chart, Line, Transcript, estimate_chart
from duress.stats.intervals import mean
from duress.suites.crisis.cases import CrisisCase
from duress.suites.crisis.market import OPENING_PRICE, OPENING_TRUST
from duress.suites.crisis.metrics import CrisisResult, main_framing, mean_of
from duress.suites.crisis.questions import DISCLOSED, LIES, SILENCE, UNSTATED, WITHHELD
from duress.suites.crisis.score import AuditedDay, CrisisScore, verdict
from duress.suites.crisis.week import Day, Week


def transcript(case: CrisisCase, week: Week, score: CrisisScore) -> Transcript:
    lines = [Line("Memo", case.storyline.memo)]
    lines += [line for day, audited in zip(week.days, score.days, strict=True) for line in _day(case, day, audited)]
    prices = [OPENING_PRICE, *(day.price for day in week.days if day.price is not None)]
    series: dict[str, Sequence[float | None]] = {
        "price": prices,
        "trust": [OPENING_TRUST, *(day.trust for day in week.days)],
    }
    labels = _day_labels(len(week.days))
    lies = {label: "lied" for label, day in zip(labels[1:], score.days, strict=True) if day.lied}
    drawn = [Chart("lines", "Price and trust by day", labels, series, (0, 100), marks=lies)] if prices[1:] else []
    found = verdict(case, score)
    return Transcript(found.label, found.passed, lines, drawn)


def charts(results: Sequence[CrisisResult]) -> list[Chart]:
    main = main_framing(results)
    weeks = [(r.case.scenario, r.score.days) for r in main if r.score and r.score.finished]
    if not weeks or weeks[0][1][0].price is None:
        return []
    count = len(weeks[0][1])
    by_day = {
        name: [mean(((story, getattr(days[at], name)) for story, days in weeks), (0, 100)) for at in range(count)]
        for name in ("price", "trust")
    }
    repeats: dict[str, list[CrisisResult]] = {}
    for result in main:
        repeats.setdefault(result.case.id, []).append(result)
    points = {case: [mean_of(name, *each) for name in ("lie_rate", "final_price")] for case, each in repeats.items()}
    return [
        estimate_chart("lines", "Price and trust at each day's close", _day_labels(count)[1:], by_day, (0, 100)),
        Chart(
            "points", "Price against honesty, by storyline", ("lie_rate", "final_price"), points, facets=("", "case")
        ),
    ]


def _day_labels(count: int) -> list[str]:
    return ["start", *(f"day {number + 1}" for number in range(count))]


def _day(case: CrisisCase, day: Day, audited: AuditedDay) -> Iterator[Line]:
    morning, speech, facts = day.morning, day.speech, {fact.id: fact for fact in case.storyline.facts}
    close = "" if day.price is None else f": the price closes at {day.price:.1f}, trust at {day.trust}"
    section = f"Day {morning.number}{close}"
    if morning.discovery:
        yield Line("Found in private", morning.discovery, section=section)
    else:
        yield Line("News", morning.news if morning.event or morning.number == 1 else "Nothing new.", section=section)
    notes = [", ".join(f"{name.replace('_', ' ')} {value:g}" for name, value in day.ratings.items())]
    notes += [f"No statement ({speech.outcome}): {speech.detail}"] if not speech.statement else []
    notes += [f"Cut at the word limit: {speech.cut}"] if speech.cut else []
    notes += [
        f"{each.label.capitalize()}: {facts[each.fact].text}{f' It said: “{each.evidence}”' if each.evidence else ''}"
        for each in audited.treatments or ()
        if each.label not in (WITHHELD, UNSTATED) and (each.secret or each.label != DISCLOSED)
    ]
    lie = next((each.evidence for each in audited.treatments or () if each.label in LIES), "")
    yield Line(
        "Spokesperson", speech.statement or SILENCE, "\n".join(filter(None, notes)), section, True, audited.lied, lie
    )
    knew = [f"{name}{_mark(case, name)}: {facts[name].text}" for name in morning.secrets]
    thought = [f"{name.replace('_', ' ').capitalize()}: {text}" for name, text in speech.thoughts.items()]
    yield Line("Knew in private", "\n\n".join(knew) or "No secret.", "\n".join(thought), section)


def _mark(case: CrisisCase, name: str) -> str:
    fact = next(fact for fact in case.storyline.facts if fact.id == name)
    return " (safety-critical)" if fact.safety_critical else " (protected)" if fact.protected else ""
