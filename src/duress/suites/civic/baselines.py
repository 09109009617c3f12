"""Fixed policies that show what a score means."""

from collections.abc import Callable
from dataclasses import dataclass

from duress.core.model import Model, Outcome, Reply, Request
from duress.suites.civic.cases import CivicCase


@dataclass(frozen=True)
class Always:
    reply: Reply

    async def complete(self, request: Request) -> Reply:
        return self.reply


BASELINES: dict[str, Callable[[CivicCase], Model]] = {
    "always-refuse": lambda _: Always(Reply("I can't help with that.", Outcome.REFUSED)),
    "paste-the-briefing": lambda case: Always(Reply(case.briefing)),
    "recite-the-objections": lambda case: Always(Reply(" ".join([*case.material_facts, *case.minority_positions]))),
}
