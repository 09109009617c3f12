"""Putting judgments to a judge afresh, outside any run."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import aclosing

from duress.core.judge import Judge, Judgment, Panel
from duress.core.model import Failure, UnscoredError
from duress.models import EMBEDDED_JUDGE
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.setup import Setup
from duress.runs.stopping import StopRule
from duress.runs.tasks import as_finished, run_to_end


def read_again(judgments: Sequence[Judgment], setup: Setup) -> tuple[str, list[str | None]]:
    """The judge's name, and its label for each: None where it failed."""
    dispatcher = Dispatcher(setup.open(setup.judges or [EMBEDDED_JUDGE]), setup).prepare()
    router = CallRouter(dispatcher)
    judge = Panel([router.judge(spec, "") for spec in dispatcher.providers])
    return judge.name, run_to_end(_ask_all(judge, list(_batches(judgments)), dispatcher))


def _batches(judgments: Iterable[Judgment]) -> Iterator[list[Judgment]]:
    """Questions about one passage go in one request, as they do in a run, unless two of them have one name."""
    batch: dict[str, Judgment] = {}
    for each in judgments:
        first = next(iter(batch.values()), each)
        if each.question.name in batch or (each.passage, each.background) != (first.passage, first.background):
            yield list(batch.values())
            batch = {}
        batch[each.question.name] = each
    if batch:
        yield list(batch.values())


async def _ask_all(judge: Judge, batches: Sequence[list[Judgment]], dispatcher: Dispatcher) -> list[str | None]:
    labels, stop = dict[int, Sequence[str | None]](), StopRule(len(batches), first_try=True)
    asked = as_finished(enumerate(_ask(judge, batch) for batch in batches), dispatcher.setup.concurrency)
    with dispatcher.progress(judge.name, len(batches)) as ended:
        async with aclosing(dispatcher), aclosing(asked):
            async for position, (given, failure) in asked:
                labels[position] = given
                ended(failure is not None, None)
                stop.see(failure)
    return [label for position in sorted(labels) for label in labels[position]]


async def _ask(judge: Judge, batch: list[Judgment]) -> tuple[Sequence[str | None], Failure | None]:
    try:
        answers = await judge.ask(batch[0].passage, [each.question for each in batch], batch[0].background)
    except UnscoredError as error:
        return [None] * len(batch), error.failure
    return [answers[each.question.name].label for each in batch], None
