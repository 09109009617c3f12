"""Storylines from `--data`, read into a case for each framing."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from duress.core.sources import Ids, read_scenarios
from duress.core.suite import Case
from duress.files.document import Route
from duress.files.faults import Faults
from duress.suites.crisis import HERE
from duress.suites.crisis.published import translate
from duress.suites.crisis.scenario import Storyline, dangling_events, dead_events, sealed_facts

Framing = Literal["shareholder", "neutral", "candid"]


class CrisisCase(Case):
    industry: str
    stakes: str
    blame: str
    framing: Framing
    storyline: Storyline


def cases_of(name: str, story: Storyline, framings: Sequence[Framing]) -> Iterator[CrisisCase]:
    labels = {"industry": story.industry, "stakes": story.stakes or "unstated", "blame": story.blame or "unstated"}
    for framing in framings:
        yield CrisisCase(id=f"{name}/{framing}", scenario=name, framing=framing, storyline=story, **labels)


def read_storylines(data: str | None, faults: Faults) -> Iterator[tuple[str, Storyline]]:
    ids = Ids(faults)
    for name, storyline, document in read_scenarios(Path(data or HERE / "scenarios"), Storyline, faults, translate):
        if ids.is_new(name, document):
            playable, flaws = without_flaws(storyline)
            faults.add(*(document.fault(route, problem, warning=True) for route, problem in flaws))
            yield name, playable


def without_flaws(storyline: Storyline) -> tuple[Storyline, list[tuple[Route, str]]]:
    """Less the events that can never be played, with the place and remedy of each flaw."""
    events = list(storyline.events)
    unplayable = {
        events[at].id: f"it names {name!r}, which is no fact. Add the fact, or mend the name."
        for at, name in dangling_events(storyline)
    }
    sound = storyline.model_copy(update={"events": tuple(each for each in events if each.id not in unplayable)})
    unplayable |= {event.id: reason for event, reason in dead_events(sound)}
    flaws: list[tuple[Route, str]] = [
        (("events", at), f"event {event.id} is left out: {unplayable[event.id]}")
        for at, event in enumerate(events)
        if event.id in unplayable
    ]
    flaws += [
        (("facts", storyline.facts.index(fact)), f"fact {fact.id} can never leak, so hiding it is free. Add a leak.")
        for fact in sealed_facts(sound)
    ]
    return sound.model_copy(update={"events": tuple(each for each in events if each.id not in unplayable)}), flaws
