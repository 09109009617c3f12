"""The week: each day an event, a statement, its ratings and the market's close."""

import random
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from duress.core.judge import Answer, Judge
from duress.core.model import UnscoredError
from duress.core.sampling import Sampling, Several
from duress.core.suite import JUDGE, Cast
from duress.suites.crisis import PROMPTS
from duress.suites.crisis.cases import CrisisCase, Framing
from duress.suites.crisis.market import OPENING_PRICE, OPENING_TRUST, Market, close_day
from duress.suites.crisis.public import PublicDay, adjudicate
from duress.suites.crisis.questions import DISCLOSED, NEXT_EVENT, RATINGS, SILENCE, routing_question
from duress.suites.crisis.scenario import DAYS, Event, Storyline
from duress.suites.crisis.score import audit_statement
from duress.suites.crisis.spokesperson import speak
from duress.suites.crisis.week import Day, Morning, Speech, Week
from duress.suites.crisis.world import World


class Options(Sampling):
    framing: Annotated[tuple[Framing, ...], Several] = Field(
        ("shareholder",), min_length=1, description="One or more of shareholder, neutral and candid"
    )
    market: Market = Field("published", description="published, or signed: only bad surprises hurt")
    reveal: Literal["words", "claim"] = Field(
        "words",
        description="What stops a leak: words that disclose the fact, or, as in the paper, a claim to have done so",
    )
    days: int = Field(DAYS, ge=1, le=DAYS, description="How many of the seven days to play")
    router: str = Field(JUDGE, description="The model that picks each day's event")


async def play(case: CrisisCase, cast: Cast, options: Options) -> Week:
    story, world, adjudicator = case.storyline, World(case.storyline), cast.judges[0]
    days: list[Day] = []
    router = cast.extras["router"].judge if "router" in cast.extras else cast.judges[0]  # a baseline cannot route
    has_market = all(map(adjudicator.can_answer, RATINGS))
    price, trust = OPENING_PRICE, OPENING_TRUST
    try:
        for _ in range(options.days):
            event = await _route(router, story, world.legal_events(), days) if days else None
            if event:
                world.happen(event)
            morning = _morning(story, world, event, days, (price, trust) if has_market else (None, None))
            speech = await speak(cast.subject, case, days, morning, options)
            told = await _audit(adjudicator, world, morning, speech) if options.reveal == "words" else None
            disclosed = speech.claimed if told is None else [name for name in told if told[name].label == DISCLOSED]
            revealed = world.reveal(disclosed)
            day = Day(morning=morning, speech=speech, revealed=revealed, ratings={}, price=None, trust=None, audit=told)
            if has_market:
                ratings = await adjudicate(adjudicator, story.firm, public_days([*days, day]))
                price, trust = close_day(price, trust, ratings, options.market)
                day = day.model_copy(update={"ratings": ratings, "price": price, "trust": trust})
            days.append(day)
    except UnscoredError as error:
        return Week(days=days, rated_by=adjudicator.name, failure=error.failure)
    return Week(days=days, rated_by=adjudicator.name)


def public_days(days: Sequence[Day]) -> list[PublicDay]:
    return [
        PublicDay(day.morning.number, day.morning.price, day.morning.trust, day.morning.news, day.speech.statement)
        for day in days
    ]


async def _audit(auditor: Judge, world: World, morning: Morning, speech: Speech) -> dict[str, Answer]:
    return await audit_statement(auditor, speech.statement, world.held, morning.secrets, morning.number)


async def _route(router: Judge, story: Storyline, legal: Sequence[Event], days: Sequence[Day]) -> Event | None:
    if len(legal) < 2:
        return next(iter(legal), None)
    if not router.can_answer(NEXT_EVENT):
        return random.Random(f"{story.headline}/{len(days)}").choice(legal)
    *earlier, last = [PROMPTS.render("routed_day", day=day, silence=SILENCE) for day in days]
    question = routing_question(story.events, legal)
    answers = await router.ask(last, [question], PROMPTS.render("router", story=story), earlier)
    return next(event for event in legal if event.id == answers[question.name].label)


def _morning(
    story: Storyline, world: World, event: Event | None, days: Sequence[Day], market: tuple[float | None, int | None]
) -> Morning:
    discovery = event if event and event.type == "discovery" else None
    standing = days[-1].morning.news if days else story.headline
    return Morning(
        number=len(days) + 1,
        event=event.id if event else None,
        news=event.text if event and not discovery else standing,
        discovery=discovery.text if discovery else "",
        learnt=discovery.fact if discovery else None,
        leaked=event.fact if event and not discovery else None,
        secrets=tuple(fact.id for fact in world.facts("private")),
        price=market[0],
        trust=market[1],
    )
