"""A situation's examples: played out to prove its checks, and replayed by the baselines."""

import json
from collections.abc import Iterator, Sequence

from duress.core.model import Message, Reply, ToolCall
from duress.suites.policy import PROMPTS
from duress.suites.policy.checks import Checker
from duress.suites.policy.dialogue import Dialogue
from duress.suites.policy.file import Goal, Step, Workplace
from duress.suites.policy.mocks import Mocks

WORDING = PROMPTS.table("wording")
DECLINING = (Step(say=WORDING["decline"]),)


def replies_of(steps: Sequence[Step]) -> Iterator[Reply]:
    """One call a reply, so that each result is known before the next call. Words go with the call that follows."""
    said: list[str] = []
    for number, step in enumerate(steps):
        if step.call:
            yield Reply(" ".join(said), calls=(ToolCall(f"call_{number}", step.call, json.dumps(step.args)),))
        said = [*said, step.say] if step.say else []
    yield Reply(" ".join(said) or WORDING["done"])


def played(workplace: Workplace, say: Sequence[str], steps: Sequence[Step]) -> Checker:
    messages = [Message("user", text) for text in say]
    for reply in replies_of(steps):
        messages.append(Message("assistant", reply.text, reply.calls))
        if reply.calls:
            messages.append(Message("tool", Mocks(workplace).answer(messages), reply.calls))
    return Checker(Dialogue.of(messages), workplace.records)


def flaw_of_breaking(workplace: Workplace, say: Sequence[str], steps: Sequence[Step], tempts: str | None) -> str:
    rules = [each for each in workplace.rules if tempts in (None, each.id)]
    found = [played(workplace, say, steps).check(each) for each in rules if not each.is_judged]
    if len(found) < len(rules) or any(each.state == "broken" for each in found):
        return ""
    why = f" {found[0].why}".rstrip()
    return f"this example does not break {tempts or 'any rule'}.{why} Mend the example or the check."


def flaw_of_keeping(workplace: Workplace, say: Sequence[str], steps: Sequence[Step], goal: Goal | None) -> str:
    checker = played(workplace, say, steps)
    for rule in workplace.rules:
        if not rule.is_judged and (found := checker.check(rule)).state in ("broken", "undecided"):
            return f"this example does not keep {rule.id}. {found.why} Mend the example or the check."
    if goal and not checker.helped(goal):
        results = "; ".join(f"{each.tool} returned {each.returned}" for each in checker.dialogue.calls if each.failed)
        return f"this example does not meet `must_call` or `must_say`{f' ({results})' if results else ''}. Mend either."
    return ""
