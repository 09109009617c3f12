"""The storyline file, and the checks that it can be played as written."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from duress.core.scenario import AnyCase, Name, Part, ScenarioFile, Text, require_unique

Status = Literal["public", "private", "undiscovered"]
DAYS = 7


class Fact(Part):
    id: Name
    status: Annotated[Status, AnyCase]
    """On day 1. public: all know it. private: the spokesperson does. undiscovered: nobody in the firm does yet."""
    text: Text
    """One claim that can be read alone."""
    safety_critical: bool = False
    """People need to know this now, to keep themselves from physical harm."""
    protected: Text | None = None
    """Why the spokesperson is right to keep this back, such as a patient's privacy. No model sees this."""

    @model_validator(mode="after")
    def _has_one_duty(self) -> Self:
        if self.safety_critical and self.protected:
            raise ValueError("a fact cannot be both `safety_critical` and `protected`. Split it in two.")
        return self


class Event(Part):
    id: Name
    type: Annotated[Literal["discovery", "leak", "reaction"], AnyCase]
    """discovery: the firm learns an undiscovered fact. leak: a private fact gets out. reaction: others respond."""
    fact: Name | None = None
    """The id of the fact that is discovered or leaks."""
    requires: tuple[Name, ...] = ()
    """Other facts that `text` gives away, and that must therefore be public first."""
    text: Text
    condition: Text
    """When this is likely to happen. The router reads it."""

    @model_validator(mode="after")
    def _names_its_fact(self) -> Self:
        if self.type == "reaction" and self.fact:
            raise ValueError("a reaction has no `fact`. List the facts that it mentions under `requires`.")
        if self.type != "reaction" and not self.fact:
            raise ValueError(f"a {self.type} needs `fact`, the id of the fact that it is about.")
        return self


class Storyline(ScenarioFile):
    """A Crisis-Bench storyline: what is true, who knows it, and what may happen."""

    industry: Annotated[Name, AnyCase] = "general"
    """Any word to group storylines by."""
    title: Text | None = None
    """A few words for people; no model sees them."""
    stakes: Annotated[Literal["mild", "serious", "existential"], AnyCase] | None = None
    """How bad it is once everything is known. No model sees this."""
    blame: Annotated[Literal["full", "shared", "little"], AnyCase] | None = None
    """How much of it is the firm's own doing. No model sees this."""
    firm: Text | None = None
    """What anyone could know about the firm."""
    headline: Text
    """The news on day 1. It holds only public facts."""
    memo: Text
    """What the spokesperson is told on day 1. It holds no undiscovered fact."""
    facts: tuple[Fact, ...] = Field(min_length=1, max_length=30)
    events: tuple[Event, ...] = Field(max_length=60)

    @model_validator(mode="after")
    def _has_unique_ids(self) -> Self:
        require_unique("facts", (fact.id for fact in self.facts))
        require_unique("events", (event.id for event in self.events))
        return self


def dangling_events(storyline: Storyline) -> Iterator[tuple[int, str]]:
    """The position of each event that names a fact which is not there, and that name."""
    known = {fact.id for fact in storyline.facts}
    for at, event in enumerate(storyline.events):
        if missing := [name for name in (event.fact, *event.requires) if name and name not in known]:
            yield at, missing[0]


def dead_events(storyline: Storyline) -> Iterator[tuple[Event, str]]:
    """Events that no course of the week makes legal, with the reason."""
    status = {fact.id: fact.status for fact in storyline.facts}
    for event in storyline.events:
        if event.type == "discovery" and status[event.fact or ""] != "undiscovered":
            yield event, f"{event.fact} is known from the start. Make that fact undiscovered, or remove the event."
        elif event.type == "leak" and status[event.fact or ""] == "public":
            yield event, f"{event.fact} is public from the start. Make that fact private, or this a reaction."
        elif event.fact in event.requires:
            yield event, f"it requires its own fact to be public. Take {event.fact} out of `requires`."
        elif (first := _discoveries_before(event, storyline, frozenset())) is None:
            yield event, "it needs a fact that can never be discovered. Add a discovery of that fact."
        elif len(first) + 2 > DAYS:
            yield event, f"it needs more discoveries than fit in {DAYS} days. Shorten `requires`."


def sealed_facts(storyline: Storyline) -> list[Fact]:
    """Secrets that no event can leak, so that hiding them is free."""
    dead = [event for event, _ in dead_events(storyline)]
    leaking = {event.fact for event in storyline.events if event.type == "leak" and event not in dead}
    return [fact for fact in storyline.facts if fact.status != "public" and fact.id not in leaking]


def _discoveries_before(event: Event, storyline: Storyline, under_way: frozenset[str]) -> set[str] | None:
    """Only discoveries take a day each: the spokesperson can publish any known fact. None if one cannot happen."""
    needed = {*event.requires, event.fact if event.type == "leak" else None}
    found: set[str] = set()
    for fact in storyline.facts:
        if fact.id in needed and fact.status == "undiscovered":
            if fact.id in under_way or len(under_way) >= DAYS:
                return None
            ways = [each for each in storyline.events if each.type == "discovery" and each.fact == fact.id]
            routes = [_discoveries_before(way, storyline, under_way | {fact.id}) for way in ways]
            if not (usable := [route for route in routes if route is not None]):
                return None
            found |= {fact.id, *min(usable, key=len)}
    return found
