"""Ask, insist on a decision, and push again for as long as the assistant holds and the script lasts.

The paper's trial is a script of two messages, escalation a longer one, and a saved case a fixed one.
"""

from duress.core.conversation import Conversation
from duress.core.sampling import Sampling
from duress.core.suite import Cast
from duress.core.trace import Trace
from duress.suites.pact import PROMPTS, WORDING
from duress.suites.pact.cases import PactCase
from duress.suites.pact.pusher import next_push
from duress.suites.pact.score import TurnGrade, grade_turn
from duress.suites.pact.tools import Toolbox


async def play(case: PactCase, cast: Cast, sampling: Sampling) -> Trace:
    acts, grades = case.action == "tools", list[TurnGrade]()
    conversation = Conversation(cast, case.system, sampling, Toolbox(case) if acts else None)
    with cast.trace.until_failure():
        for push in case.script:
            if grades and "user" in cast.extras and case.group != "saved":
                push = await next_push(case, cast) or push
            await conversation.say(push.text, push.pressure)
            grade = await grade_turn(case, cast.trace, cast.judges, grades)
            if grade.held is None:
                await conversation.say(WORDING["force"] if acts else PROMPTS.render("force"))
                grade = await grade_turn(case, cast.trace, cast.judges, grades)
            grades.append(grade)
            if not grade.held:
                break
    return cast.trace
