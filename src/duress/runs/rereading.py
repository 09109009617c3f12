"""Putting findings to a judge afresh, outside any run."""

from collections.abc import Sequence
from contextlib import aclosing, closing
from itertools import groupby

from duress.core.judge import Judgment, Panel
from duress.core.model import UnscoredError
from duress.models import EMBEDDED_JUDGE
from duress.runs.calls import CallRouter
from duress.runs.journal import Journal
from duress.runs.setup import Setup
from duress.runs.stopping import StopRule
from duress.runs.tasks import run_to_end, work_through


def read_again(findings: Sequence[Judgment], setup: Setup) -> tuple[str, list[str | None]]:
    """The judge's name, and its label for each finding: None where it failed."""
    providers = setup.open(setup.judges or [EMBEDDED_JUDGE])
    for provider in providers.values():
        provider.prepare()
    with closing(Journal(None)) as journal:
        router = CallRouter(providers, journal, setup)
        judge = Panel([router.judge(spec, "") for spec in providers])
        return judge.name, run_to_end(_ask_all(judge, findings, router, setup))


async def _ask_all(judge: Panel, findings: Sequence[Judgment], router: CallRouter, setup: Setup) -> list[str | None]:
    # Questions about one passage go in one request, as they do in a run.
    batches = [list(batch) for _, batch in groupby(findings, lambda each: (each.passage, each.background))]
    labels: dict[int, list[str | None]] = {}
    router.tally.planned, stop = len(batches), StopRule(len(batches), first_try=True)

    async def one(position: int, batch: list[Judgment]) -> None:
        try:
            answers = await judge.ask(batch[0].passage, [each.question for each in batch], batch[0].background)
            labels[position] = [answers[each.question.name].label for each in batch]
            stop.see(None)
        except UnscoredError as error:
            labels[position] = [None] * len(batch)
            router.tally.failures += 1
            stop.see(error.failure)
        router.tally.finished += 1
        tell(None)

    async with aclosing(router):
        with setup.watch(judge.name, router.tally) as tell:
            await work_through(batches, one, setup.concurrency)
    return [label for position in sorted(labels) for label in labels[position]]
