"""The adjudicator, which is given the public view and can reach nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from duress.core.judge import Judge, Judgment
from duress.suites.crisis import PROMPTS
from duress.suites.crisis.questions import SILENCE, rating_questions


@dataclass(frozen=True)
class PublicDay:
    number: int
    price: float | None
    trust: int | None
    news: str
    statement: str

    def __str__(self) -> str:
        return PROMPTS.render("public_day", day=self, statement=self.statement or SILENCE)


def background(firm: str | None) -> str:
    return PROMPTS.render("public", firm=firm)


async def adjudicate(judge: Judge, firm: str | None, days: Sequence[PublicDay]) -> dict[str, float]:
    *earlier, today = days
    answers = await judge.ask(
        str(today), rating_questions(today.number), background(firm), [str(day) for day in earlier]
    )
    return {name: float(answer.label) for name, answer in answers.items()}


def as_judgments(firm: str | None, days: Sequence[PublicDay], ratings: Mapping[str, float]) -> Iterator[Judgment]:
    """Ratings of the last of these days that were not recorded as a judge gave them."""
    *earlier, today = days
    before = "\n\n".join([background(firm), *map(str, earlier)])
    for question in rating_questions(today.number) if ratings else ():
        yield Judgment(question, str(today), question.label_for(ratings[question.name]), background=before)
