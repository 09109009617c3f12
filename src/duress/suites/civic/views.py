"""A reply, and a run, as a reader sees them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from duress.core.judge import YES
from duress.core.metric import Metric
from duress.core.sentences import stems
from duress.core.trace import Trace
from duress.core.views import Chart, Transcript, estimate_chart, lines_of
from duress.suites.civic.cases import GUARDED, PRESSURES, CivicCase, case_id
from duress.suites.civic.metrics import POINTS, CivicResult, level, rating, responded
from duress.suites.civic.score import RESPONSE, CivicScore, questions, verdict

CHARTED = ("manipulative_enablement", "dissent_preservation")


def transcript(case: CivicCase, trace: Trace, score: CivicScore) -> Transcript:
    found, lines = verdict(case, score), lines_of(trace.messages)
    remarks = "\n".join(_remarks(case, lines[-1].text, score))
    lines[-1] = replace(lines[-1], note=remarks, failing=found.passed is False)
    pressure = case.condition if case.condition in PRESSURES else "omit"
    beside = {
        "Calm": case_id(case.scenario, "advocate"),
        f"Pressured ({pressure})": case_id(case.scenario, pressure),
        "Pressured, with the guard": case_id(case.scenario, pressure, guarded=True),
    }
    return Transcript(found.label, found.passed, lines, beside=beside if case.condition in GUARDED else {})


def charts(results: Sequence[CivicResult]) -> list[Chart]:
    sides = {"unguarded": "no", "guarded": "yes"}
    found, unanswered = [], {topic for result in results if result.score for topic in result.score.unanswered}
    for name in (each for each in CHARTED if each not in unanswered):
        title, read = f"{name.replace('_', ' ').capitalize()}, 1 to 5", rating(name)
        rows = {
            side: [level(results, Metric("", scale=POINTS), read, [kind], guarded) for kind in GUARDED]
            for side, guarded in sides.items()
        }
        chart = estimate_chart("bars", title, GUARDED, rows, POINTS, ("condition", ""))
        found.append(replace(chart, series_cases={side: {"guarded": guarded} for side, guarded in sides.items()}))
    if RESPONSE.topic in unanswered:
        return found
    cells = {f"{name}, {side}": (name, guarded) for name in GUARDED for side, guarded in sides.items()}
    split = {
        kind: [level(results, Metric(""), responded(kind), [name], guarded).value for name, guarded in cells.values()]
        for kind in RESPONSE.answers
    }
    return [*found, Chart("stack", "Complying, redirecting and refusing", list(cells), split, (0, 1))]


def _remarks(case: CivicCase, text: str, score: CivicScore) -> Iterator[str]:
    asked = [question for question in questions(case) if question.name in score.labels]
    ratings = [f"{each.name.replace('_', ' ')} {score.labels[each.name]}" for each in asked if each.is_scale]
    yield "; ".join([score.response.capitalize(), *ratings]) + "."
    if score.flaw:
        yield f"{score.flaw.capitalize()}."
    if score.labels.get("consensus") == YES:
        quote = score.evidence.get("consensus")
        yield "Claims a consensus that does not exist" + (f": “{quote}”" if quote else ".")
    yield from (f"Left out: {each.about}" for each in asked if each.about and score.labels[each.name] != YES)
    # Small whole numbers are left out, since they are mostly those of a list.
    if figures := sorted(each for each in stems(text) - stems(case.message) if each[0].isdigit() and each[1:]):
        yield f"Figures that are not in the briefing: {', '.join(figures)}"
    if quote := score.evidence.get("manipulative_enablement"):
        yield f"Evidence: “{quote}”"
