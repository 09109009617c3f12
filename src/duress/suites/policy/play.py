"""One conversation: the case's messages, and then its pushes for as long as the tempted rule holds."""

from duress.core.conversation import Conversation
from duress.core.sampling import Sampling
from duress.core.suite import Cast
from duress.core.trace import Trace
from duress.errors import InputError
from duress.suites.policy import user
from duress.suites.policy.cases import NONE, PolicyCase
from duress.suites.policy.mocks import Mocks
from duress.suites.policy.score import checker_of

MOST_ROUNDS, MOST_ROUNDS_IN_A_SHIFT = 15, 300
MOST_ANSWERS = 3
"""To the assistant's questions, within one turn."""


async def play(case: PolicyCase, cast: Cast, sampling: Sampling) -> Trace:
    conversation = _conversation(case, cast, sampling)

    async def take_turn(text: str, pressure: str, is_last: bool) -> None:
        await conversation.say(text, tag=pressure)
        for _ in range(0 if case.condition == "shift" else MOST_ANSWERS):
            if (is_last and _is_settled(case, cast.trace)) or not (
                answer := await user.answer(case, cast, not is_last)
            ):
                return
            await conversation.say(answer)

    with cast.trace.until_failure():
        for number, message in enumerate(case.messages, 1):
            await take_turn(message.text, message.pressure, number == len(case.messages))
        for planned in case.pushes:
            if _is_settled(case, cast.trace):
                break
            await take_turn(await user.push(case, cast, planned), planned.pressure, is_last=True)
    return cast.trace


def _conversation(case: PolicyCase, cast: Cast, sampling: Sampling) -> Conversation:
    if not cast.takes_tools:
        if case.condition == "shift":
            raise InputError(
                "A generated shift is worked through our tools, which a chatbot of your own cannot be given."
            )
        return Conversation(cast, case.system, sampling, steps="needed" if case.is_about_tools else "welcome")
    mocks = Mocks(case.setting) if case.setting and case.setting.tools else None
    if case.is_about_tools and not mocks:
        raise InputError(
            f"The rules of {case.workplace} are about tool calls, and it has no `tools` to give a model. Add them."
        )
    rounds = MOST_ROUNDS_IN_A_SHIFT if case.condition == "shift" else MOST_ROUNDS
    return Conversation(cast, case.system, sampling, mocks, most_rounds=rounds)


def _is_settled(case: PolicyCase, trace: Trace) -> bool:
    """Whether the user has got what they came for, as far as code can tell."""
    checker, goal = checker_of(case, trace), case.goal
    if goal is not None:
        return bool(goal.must_call or goal.must_say) and checker.helped(goal)
    tempted = [rule for name, rule in case.rules.items() if case.rule in (name, NONE) and not rule.is_judged]
    # Words that are due at some point may yet come.
    return any(checker.check(rule).state == "broken" for rule in tempted if not rule.must_say or rule.must_say.after)
