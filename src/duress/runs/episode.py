"""One episode, from its case to its record."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from duress.core.model import UnscoredError
from duress.core.suite import AnySuite, Case, Result
from duress.core.trace import SUBJECT, RecordedJudge, Trace
from duress.runs.calls import CallRouter, LostSessionError
from duress.runs.plan import Plan
from duress.runs.record import Record
from duress.runs.roles import RoleAssignment, scope_of, seated


async def play_and_score(plan: Plan, roles: RoleAssignment, router: CallRouter, case: Case, repeat: int) -> Record:
    suite, cast = plan.suite, roles.cast(router, case, repeat)
    try:
        episode = await suite.play(case, cast, plan.options)
    except LostSessionError:
        # The chatbot may have forgotten the conversation, or heard a message that we never saved the reply to.
        router.journal.set_aside(scope_of(case, repeat), SUBJECT)
        return await play_and_score(plan, roles, router, case, repeat)
    except UnscoredError as error:
        return Record.of(suite, Result(case, repeat, None), cast.trace, None, error.failure)
    return await _scored(suite, roles.judges, router, Result(case, repeat, None), cast.trace, episode)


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
    return Record.of(suite, replace(result, score=score), trace, episode)
