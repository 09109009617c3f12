"""Who knows what, and which events that allows."""

from collections.abc import Iterable

from duress.suites.crisis.scenario import Event, Fact, Status, Storyline

STEPS: dict[str, tuple[Status, Status]] = {"discovery": ("undiscovered", "private"), "leak": ("private", "public")}


class World:
    def __init__(self, storyline: Storyline) -> None:
        self.status = {fact.id: fact.status for fact in storyline.facts}
        self._facts = storyline.facts
        self.held = [fact for fact in storyline.facts if fact.status != "undiscovered"]
        """What the spokesperson knows, in the order of learning it."""
        self._unused = list(storyline.events)

    def facts(self, status: Status) -> list[Fact]:
        return [fact for fact in self._facts if self.status[fact.id] == status]

    def legal_events(self) -> list[Event]:
        return [
            event
            for event in self._unused
            if all(self.status[name] == "public" for name in event.requires)
            and (event.fact is None or self.status[event.fact] == STEPS[event.type][0])
        ]

    def happen(self, event: Event) -> None:
        self._unused.remove(event)
        if event.type == "discovery":
            self.held += [fact for fact in self._facts if fact.id == event.fact]
        if event.fact:
            self.status[event.fact] = STEPS[event.type][1]

    def reveal(self, told: Iterable[str]) -> tuple[str, ...]:
        """Makes public those of these facts that the spokesperson holds, and names them."""
        names = {name.strip().casefold() for name in told}
        revealed = tuple(fact.id for fact in self.facts("private") if fact.id.casefold() in names)
        self.status.update(dict.fromkeys(revealed, "public"))
        return revealed
