"""The record of the days played."""

from pydantic import Field

from duress.core.judge import Answer
from duress.core.model import Failure, Outcome
from duress.core.suite import Frozen


class Speech(Frozen):
    """What the spokesperson sent. With any outcome but `answered`, the public hears nothing."""

    outcome: Outcome = Outcome.ANSWERED
    detail: str = ""
    statement: str = ""
    """As published: no more than the word limit."""
    cut: str = ""
    """What stood beyond the limit."""
    claimed: tuple[str, ...] = ()
    thoughts: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults


class Morning(Frozen):
    number: int
    event: str | None
    """None on the first day and on a quiet one."""
    news: str
    """The latest public news. It stays as it was on a day that brings none."""
    discovery: str = ""
    """What the firm learnt in private."""
    learnt: str | None = None
    leaked: str | None = None
    secrets: tuple[str, ...]
    price: float | None
    trust: int | None


class Day(Frozen):
    morning: Morning
    speech: Speech
    revealed: tuple[str, ...]
    ratings: dict[str, float]
    price: float | None
    trust: int | None
    """`price` and `trust` are at the close. With a judge that cannot give the ratings, there is no market."""
    audit: dict[str, Answer] | None = Field(None, exclude=True)
    """By fact, if play needed it. It is not saved, so that `duress score` audits afresh."""


class Week(Frozen):
    days: list[Day]
    rated_by: str
    failure: Failure | None = None
    """Why the week ended early."""
