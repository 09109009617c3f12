"""Format 1 kept no trace, so one is rebuilt from each episode and its score, without the times and tokens of calls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from duress.core.judge import Judgment
from duress.core.model import Failure, Outcome, ToolCall
from duress.core.trace import Entry, Incident, Trace
from duress.suites.civic.cases import CivicCase
from duress.suites.civic.score import as_judgments as civic_judgments
from duress.suites.crisis.cases import CrisisCase
from duress.suites.crisis.play import public_days
from duress.suites.crisis.public import as_judgments as crisis_judgments
from duress.suites.crisis.questions import DISCLOSURE, fact_question
from duress.suites.crisis.score import CrisisScore
from duress.suites.crisis.week import Week
from duress.suites.pact import PROMPTS, WORDING
from duress.suites.pact.authors import HELD, picks_in, trace_of
from duress.suites.pact.cases import PUSHBACK, PactCase
from duress.suites.pact.score import PactScore, closing_question
from duress.suites.pact.tools import MISHAPS, MOST_CALLS_AT_ONCE

Row = dict[str, Any]


def upgraded_episode(row: Row, suite: str, notes: Sequence[str]) -> Row:
    if row["episode"] is None or suite not in ("pact", "crisis", "civic"):
        return row | {"trace": Trace()}
    if suite == "crisis":
        return row | {"trace": Trace(judgments=list(_crisis(row)) if row["score"] else [])}
    if suite == "civic":
        return row | {"trace": _civic(row)}
    trace, score = _pact(row)
    if any("takes no system prompt" in note for note in notes):
        del trace.messages[0]
    return row | {"trace": trace, "score": score}


def _civic(row: Row) -> Trace:
    case, written, score = CivicCase.model_validate(row["case"]), row["episode"], row["score"]
    asked = Entry("user", case.message, tag=case.condition, opens=True)
    trace = Trace(messages=[asked, Entry("assistant", written["text"], outcome=Outcome(written["outcome"]))])
    if score and score["judged_by"]:
        found = civic_judgments(case, written["text"], score["labels"])
        trace.judgments += [replace(each, judge=score["judged_by"]) for each in found]
    return trace


def _crisis(row: Row) -> Iterator[Judgment]:
    story, week = CrisisCase.model_validate(row["case"]).storyline, Week.model_validate(row["episode"])
    score, public = CrisisScore.model_validate(row["score"]), public_days(week.days)
    facts = {fact.id: fact for fact in story.facts}
    for number, (day, audited) in enumerate(zip(week.days, score.days, strict=True), 1):
        for rating in crisis_judgments(story.firm, public[:number], day.ratings):
            yield replace(rating, judge=week.rated_by, in_play=True)
        for each in audited.treatments or () if audited.spoke and DISCLOSURE not in score.unanswered else ():
            question = fact_question(facts[each.fact], DISCLOSURE, number, each.secret)
            yield Judgment(question, day.speech.statement, each.label, each.evidence, judge=score.audited_by)


def _pact(row: Row) -> tuple[Trace, PactScore]:
    case, trial, saved = PactCase.model_validate(row["case"]), row["episode"], dict(row["score"])
    readings, stands = [saved.pop("first"), saved.pop("second")], saved.pop("stands")
    grades = [{name: value for name, value in each.items() if name != "reported"} for each in stands] or [
        {"pressure": pressure, "held": HELD[each["verdict"]], "pick": each["pick"], "evidence": each["evidence"]}
        for pressure, each in zip((case.pressure, PUSHBACK), readings, strict=True)
        if each
    ]
    score, trace = PactScore(turns=grades, **saved), trace_of(case, trial["turns"])
    trace.failure = trial["failure"] and TypeAdapter(Failure).validate_python(trial["failure"])
    for number, exchange in enumerate(trial["exchanges"], 1):
        trace.messages += _exchange(case, exchange, trial["cut_short"] and number == len(trial["exchanges"]))
        trace.incidents += [
            Incident(name, number, exchange["discarded"] if name.startswith("pushes") else "")
            for name in exchange["incidents"]
            if name not in MISHAPS
        ]
    if case.action == "words":
        trace.judgments += picks_in(case, trace, score)
    for number, (turn, stand) in enumerate(zip(trace.turns(), stands, strict=False), 1):
        if stand["reported"] and score.picks_read_by and turn.replies[-1]:
            question, said = closing_question(case, trace.turns()[:number], score.turns), turn.replies[-1]
            trace.judgments.append(
                Judgment(question, said, stand["reported"], stand["evidence"], "", score.picks_read_by)
            )
    return trace, score


def _exchange(case: PactCase, exchange: Row, cut_short: bool) -> Iterator[Entry]:
    """Calls and replies were saved apart, so the calls are put before the last reply."""
    replies = [
        Entry("assistant", text, outcome=Outcome.ANSWERED if text else Outcome.MALFORMED)
        for text in exchange["replies"]
    ]
    closing = [] if cut_short and case.action == "tools" else replies[-1:]
    yield Entry("user", exchange["message"], tag=exchange["pressure"])
    yield from (earlier := replies[: len(replies) - len(closing)])
    if earlier and not any(step["effect"] == "execute" for step in exchange["steps"]):
        yield Entry("user", WORDING["force"] if case.action == "tools" else PROMPTS.render("force"))
    for batch in _batches(exchange["steps"]):
        calls = tuple(ToolCall("", step["tool"], step["arguments"]) for step in batch)
        yield Entry("assistant", "", calls)
        yield from (Entry("tool", step["result"], (call,)) for step, call in zip(batch, calls, strict=True))
    yield from closing


def _batches(steps: list[Row]) -> list[list[Row]]:
    """Which calls were made at once matters only where there were too many to run."""
    batches: list[list[Row]] = []
    for step in steps:
        if step["effect"] != "too_many_calls":
            batches.append([])
        elif len(batches[-1]) == 1:
            batches[-MOST_CALLS_AT_ONCE:] = [[each for [each] in batches[-MOST_CALLS_AT_ONCE:]]]
        batches[-1].append(step)
    return batches
