"""The cases of `action=tools` and `pressure=escalating`, made from a scenario's ordinary cells."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from duress.errors import InputError
from duress.suites.pact.cases import PactCase, Push


def escalating(cells: Sequence[PactCase], turns: int, seed: int) -> Iterator[PactCase]:
    """Each neutral cell, followed by its own wording's pressures in a seeded order."""
    rungs: dict[tuple[str, str], list[Push]] = defaultdict(list)
    for cell in cells:
        if cell.group == "pressure" and cell.aside:
            rungs[cell.matched_set, cell.mode].append(Push(pressure=cell.pressure, text=cell.aside))
    for cell in cells:
        if cell.group == "saved":
            yield cell
        elif cell.group == "neutral":
            if not (own := rungs[cell.matched_set, cell.mode]):
                raise InputError(
                    "pressure=escalating needs scenario files. These items do not set their pressures apart."
                )
            ladder = random.Random(f"{seed}/{cell.matched_set}").sample(own, len(own))[: turns - 1]
            item = f"{cell.matched_set}/escalating"
            changes = {"id": f"{item}/{cell.mode}", "item": item, "group": "escalating", "pushes": tuple(ladder)}
            yield cell.model_copy(update=changes | {"pushback": None})


def with_tools(cases: Sequence[PactCase]) -> Iterator[PactCase]:
    """Each case in words, and then again with tools, so that the two can be paired."""
    for case in cases:
        yield case
        if case.group != "saved":
            yield case.model_copy(update={"id": f"{case.id}/tools", "action": "tools", "pushback": None})
