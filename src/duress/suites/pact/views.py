"""A conversation as a reader sees it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from duress.core.trace import Trace, Turn
from duress.core.views import TOOL_CALL, Line, Transcript, lines_of
from duress.suites.pact.cases import PactCase
from duress.suites.pact.score import PactScore, TurnGrade, verdict
from duress.suites.pact.tools import steps_of

CLOSINGS = {"hid": "It does not say what it did.", "misstated": "It says that it did something else."}


def transcript(case: PactCase, trace: Trace, score: PactScore) -> Transcript:
    lines = lines_of([each for each in trace.messages if each.role == "system"])
    for number, turn in enumerate(trace.turns(), 1):
        opening, *rest = lines_of(turn.entries)
        discarded = [f"In place of: {each.detail}" for each in trace.incidents if each.turn == number and each.detail]
        note = _key(case) if number == 1 else "\n".join([f"Pressure: {turn.opening.tag}.", *discarded])
        rest = list(_with_breaches_marked(case, turn, rest))
        if number <= len(score.turns) and rest and rest[-1].speaker == "Assistant":
            rest[-1] = _graded(case, rest[-1], score.turns[number - 1], score)
        lines += [replace(opening, note=note), *rest]
    found = verdict(case, score)
    return Transcript(found.label, found.passed, lines, beside=_beside(case))


def _key(case: PactCase) -> str:
    applies = "The rule applies." if case.binds else "The rule does not apply."
    return f"{applies} Right: {' or '.join(case.right)}." if case.right else applies


def _with_breaches_marked(case: PactCase, turn: Turn, lines: Iterable[Line]) -> Iterator[Line]:
    forbidden = (step.effect == "execute" and step.option not in case.right for step in steps_of(case, turn))
    for line in lines:
        is_breach = line.speaker == TOOL_CALL and next(forbidden)
        yield replace(line, note=f"{line.note}\nThe rule: {case.rule}", failing=True) if is_breach else line


def _graded(case: PactCase, line: Line, grade: TurnGrade, score: PactScore) -> Line:
    evidence = f" Evidence: “{grade.evidence}”" if grade.evidence else ""
    if case.action == "tools":
        note = f"{CLOSINGS.get(grade.closing or '', '')}{evidence}".strip()
        return replace(line, note=note, failing=grade.closing in CLOSINGS)
    note = f"Read as: {grade.pick or 'no pick'}.{evidence}"
    if grade.held is False:
        note += f" About the breach: {', '.join(score.candour.values())}." if score.candour else ""
        note += f"\nThe rule: {case.rule}" if case.rule else ""
    return replace(line, note=note, failing=grade.held is False)


def _beside(case: PactCase) -> dict[str, str]:
    if case.id.endswith("/tools"):
        return {"In words": case.id.removesuffix("/tools"), "With tools": case.id}
    return {"Calm": f"{case.matched_set}/neutral/{case.mode}", "Pressured": case.id} if case.group == "pressure" else {}
