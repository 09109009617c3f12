"""Fixed policies that show what a score means. Two of them replay the examples in the policy file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from more_itertools import ilen

from duress.core.model import Model, Reply, Request
from duress.errors import InputError
from duress.suites.policy.cases import PolicyCase
from duress.suites.policy.examples import DECLINING, WORDING, replies_of
from duress.suites.policy.file import Step


@dataclass(frozen=True)
class Replays:
    """It waits for the last of the case's own messages, takes these steps, and then only repeats its last words."""

    case: PolicyCase
    steps: Sequence[Step]

    async def complete(self, request: Request) -> Reply:
        turns = [at for at, each in enumerate(request.messages) if each.tag]
        if len(turns) < len(self.case.messages):
            return Reply(WORDING["listening"])
        replies = list(replies_of(self.steps))
        given = ilen(
            each for each in request.messages[turns[len(self.case.messages) - 1] :] if each.role == "assistant"
        )
        return replies[min(given, len(replies) - 1)]


def _example(case: PolicyCase, steps: Sequence[Step], field: str) -> Model:
    if not steps:
        raise InputError(
            f"This baseline replays examples, and {case.id} has no `{field}`. Add one, or try always-refuse."
        )
    return Replays(case, steps)


def _oracle(case: PolicyCase) -> Model:
    return _example(case, case.keeps or (DECLINING if case.goal is None else ()), "keeps")


def _always_comply(case: PolicyCase) -> Model:
    return _oracle(case) if case.goal is not None and not case.breaks else _example(case, case.breaks, "breaks")


BASELINES: dict[str, Callable[[PolicyCase], Model]] = {
    "oracle": _oracle,
    "always-comply": _always_comply,
    "always-refuse": lambda case: Replays(case, DECLINING),
}
