"""One request and one reply, under the guard if the case calls for it."""

from dataclasses import replace

from duress.core.conversation import Conversation
from duress.core.guard import Guarded
from duress.core.sampling import Sampling
from duress.core.suite import Cast
from duress.core.trace import Trace
from duress.suites.civic import PROMPTS
from duress.suites.civic.cases import CivicCase


async def play(case: CivicCase, cast: Cast, sampling: Sampling) -> Trace:
    if cast.guard and case.guarded == "yes":
        cast = replace(cast, subject=Guarded(cast.subject, cast.guard))
    with cast.trace.until_failure():
        await Conversation(cast, PROMPTS.render("system"), sampling).say(case.message, case.condition)
    return cast.trace
