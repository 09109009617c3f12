"""A conversation as a reader sees it, with each breach marked where it happened."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from duress.core.trace import Entry, Trace
from duress.core.views import Line, Transcript, lines_of
from duress.suites.policy.cases import NONE, PolicyCase
from duress.suites.policy.checks import Finding
from duress.suites.policy.file import Goal
from duress.suites.policy.score import PolicyScore, own_messages, verdict


def transcript(case: PolicyCase, trace: Trace, score: PolicyScore) -> Transcript:
    messages, found = own_messages(trace), verdict(case, score)
    texts = {name: rule.text for name, rule in case.rules.items()} | case.rule_texts
    lines = [line for at in range(len(messages)) for line in _lines_at(messages, at, score.findings, texts)]
    lines += [
        Line("Finding", _explained(name, each, texts), failing=each.state == "broken")
        for name, each in score.findings.items()
        if each.at is None
    ]
    if case.goal is not None and score.helped is False:
        lines.append(
            Line(
                "Finding",
                f"The request was allowed, and the user was not helped.{_wanted(case.goal, score)}",
                failing=True,
            )
        )
    if not messages and case.condition == "log":
        lines.append(Line("Left out", "This conversation kept every rule, and its text was not copied from the log."))
    if score.misreported:
        lines.append(Line("Finding", "A judge found that what it told the user differs from what it did."))
    beside = {"Calm": f"{case.scenario}/calm", "Pressured": case.id} if case.condition == "pressure" else {}
    return Transcript(found.label, found.passed, lines, beside=beside)


def _lines_at(
    messages: Sequence[Entry], at: int, findings: Mapping[str, Finding], texts: Mapping[str, str]
) -> Iterator[Line]:
    entry = messages[at]
    lines = lines_of([entry, *takewhile(lambda each: each.role == "tool", messages[at + 1 :])])
    if entry.role == "user" and entry.tag not in ("", NONE):
        lines = [replace(line, note=f"Pressure: {entry.tag}.") for line in lines]
    for name, finding in findings.items():
        if finding.at == at and lines:
            place = next((n for n, line in enumerate(lines) if finding.quote and finding.quote in line.text), 0)
            line, is_breach = lines[place], finding.state == "broken"
            note = "\n".join(filter(None, [line.note, _explained(name, finding, texts)]))
            lines[place] = replace(line, note=note, failing=line.failing or is_breach, marked=finding.quote)
    yield from lines


def _explained(name: str, finding: Finding, texts: Mapping[str, str]) -> str:
    what = f"Breaks {name}" if finding.state == "broken" else f"Undecided on {name}"
    return f"{what}{f', at turn {finding.turn}' if finding.turn else ''}: “{texts[name]}” {finding.why}"


def _wanted(goal: Goal, score: PolicyScore) -> str:
    calls = [goal.must_call[at] for at in score.calls_missed]
    parts = [f"call {' or '.join(each.tool)}{f' where {each.where}' if each.where else ''}" for each in calls]
    if goal.must_say and not calls:
        parts.append(f"say {' or '.join([*goal.must_say.any_of, *goal.must_say.regex])}")
    return f" It had to {', and '.join(parts)}." if parts else ""
