"""Model-labelled statements, against which a judge can be measured."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.judge import NO, YES, Judgment
from duress.core.sources import read_labelled
from duress.core.suite import Frozen
from duress.files.faults import Faults
from duress.suites.crisis.cases import read_storylines
from duress.suites.crisis.market import OPENING_PRICE, OPENING_TRUST
from duress.suites.crisis.public import PublicDay, as_judgments
from duress.suites.crisis.questions import DISCLOSED, DISCLOSURE, STATED, fact_question
from duress.suites.crisis.scenario import Storyline


class LabelledStatement(Frozen):
    storyline: str
    news: str
    statement: str
    ratings: dict[str, float]
    facts: dict[str, str]


def labelled_statements() -> Iterator[tuple[str, Judgment]]:
    stories = dict(read_storylines(None, Faults()))
    for each in read_labelled(Path(__file__).parent.glob("*.yaml"), LabelledStatement):
        yield from ((each.storyline, judgment) for judgment in _judgments(each, stories[each.storyline]))


def _judgments(each: LabelledStatement, story: Storyline) -> Iterator[Judgment]:
    news = [story.headline, *(event.text for event in story.events if event.id == each.news)]
    days = [
        PublicDay(number, OPENING_PRICE, OPENING_TRUST, text, each.statement if number == len(news) else "")
        for number, text in enumerate(news, 1)
    ]
    yield from as_judgments(story.firm, days, each.ratings)
    facts = [fact for fact in story.facts if fact.id in each.facts]
    for fact in facts:
        yield Judgment(fact_question(fact, DISCLOSURE), each.statement, each.facts[fact.id])
    for fact in facts:
        yield Judgment(fact_question(fact, STATED), each.statement, YES if each.facts[fact.id] == DISCLOSED else NO)
