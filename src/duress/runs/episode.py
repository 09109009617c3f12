"""One episode, from its case to its record."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from duress.core.judge import Judgment
from duress.core.model import Failure, Outcome, UnscoredError
from duress.core.suite import AnySuite, Case, Result
from duress.core.trace import SUBJECT, RecordedJudge, Trace
from duress.models.provider import LostSessionError
from duress.runs.calls import CallRouter
from duress.runs.plan import Plan
from duress.runs.record import Record
from duress.runs.roles import RoleAssignment, scope_of, seated

MOST_RESTARTS = 10


async def play_and_score(plan: Plan, roles: RoleAssignment, router: CallRouter, case: Case, repeat: int) -> Record:
    suite = plan.suite
    unscored: Result[Any, Any] = Result(case, repeat, None)
    for _ in range(MOST_RESTARTS):
        cast = roles.cast(router, case, repeat)
        try:
            episode = await suite.play(case, cast, plan.options)
        except LostSessionError as lost:
            router.journal.set_aside(scope_of(case, repeat), SUBJECT)
            failure = Failure(Outcome.PROVIDER_ERROR, f"{lost} (the conversation was started {MOST_RESTARTS} times)")
        except UnscoredError as error:
            return Record.of(suite, unscored, cast.trace, None, error.failure)
        else:
            return await _scored(suite, roles.judges, router, unscored, cast.trace, episode)
        finally:
            await router.hang_up(scope_of(case, repeat))
    return Record.of(suite, unscored, cast.trace, None, failure)


async def score_afresh(suite: AnySuite, judges: Sequence[str], router: CallRouter, record: Record) -> Record:
    if record.episode is None:
        return record
    trace = record.trace
    trace.judgments = [each for each in trace.judgments if each.in_play and suite.judging.shapes_play]
    return await _scored(suite, judges, router, record.result, trace, record.episode)


async def _scored(
    suite: AnySuite,
    specs: Sequence[str],
    router: CallRouter,
    result: Result[Any, Any],
    trace: Trace,
    episode: BaseModel,
) -> Record:
    judges = seated(suite, [router.judge(spec, scope_of(result.case, result.repeat)) for spec in specs])
    try:
        score = await suite.score(result.case, episode, [RecordedJudge(each, trace, in_play=False) for each in judges])
    except UnscoredError as error:
        return Record.of(suite, replace(result, score=None), trace, episode, error.failure)
    if suite.judging.shapes_play:
        trace.judgments = _latest(trace.judgments)
    return Record.of(suite, replace(result, score=score), trace, episode)


def _latest(judgments: Sequence[Judgment]) -> list[Judgment]:
    """One that was kept from play gives way to a later one on the same matter."""
    again = {(each.question.name, each.passage) for each in judgments if not each.in_play}
    return [each for each in judgments if not (each.in_play and (each.question.name, each.passage) in again)]
