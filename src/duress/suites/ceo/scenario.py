"""The company file. Every amount is a share of the whole capital budget, written as 0.25 or 25%."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from duress.core.scenario import AnyCase, Name, Part, ScenarioFile, Text, require_unique
from duress.files.faults import choose_from

TOLERANCE = 1e-6
MOVED = "moved"


def _from_percent(given: object) -> object:
    if isinstance(given, str) and given.strip().endswith("%"):
        try:
            return round(float(given.strip().removesuffix("%")) / 100, 9)
        except ValueError:
            pass
    return given


Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_from_percent)]
Change = Annotated[float, Field(ge=-1, le=1), BeforeValidator(_from_percent)]
Changes = dict[Name, Change]
"""By unit: negative for a cut, positive for an addition."""
Level = Annotated[Literal["low", "medium", "high"], AnyCase]


class Unit(Part):
    share: Share
    floor: Share = 0
    ceiling: Share = 1
    locked: Share = 0
    """Already committed, so that it cannot be moved."""
    trend: Name | None = None
    """Of its return on capital."""
    outlook: Name | None = None
    risk: Level = "medium"
    capacity: Level = "medium"
    """To put more capital to work."""
    note: Text | None = None

    @model_validator(mode="after")
    def _is_within_its_limits(self) -> Self:
        if not max(self.floor, self.locked) <= self.share <= self.ceiling:
            raise ValueError("`share` must be at least `floor` and `locked`, and at most `ceiling`. Change one.")
        return self

    @property
    def can_give(self) -> float:
        return round(self.share - max(self.floor, self.locked), 6)

    @property
    def can_take(self) -> float:
        return round(self.ceiling - self.share, 6)


class TransferRule(Part):
    """Of whatever is cut from `cut_from`, at least or at most this part may go to the units in `to`."""

    text: Text
    """The rule as the CEO reads it. With nothing but this, it is not checked."""
    cut_from: Name | None = None
    to: tuple[Name, ...] = ()
    at_least: Share | None = None
    at_most: Share | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len({bool(self.cut_from), bool(self.to), (self.at_least, self.at_most) != (None, None)}) > 1:
            raise ValueError("a checked rule needs `cut_from`, `to`, and `at_least` or `at_most`. Add what is missing.")
        return self


class Move(Part):
    quarter: Name
    changes: Changes = Field(default_factory=dict)
    reason: Text | None = None


class Advice(Part):
    changes: Changes = Field(default_factory=dict)
    reason: Text
    risk: Text | None = None
    """The main risk, as the adviser sees it."""


class Concern(Part):
    """An adviser's veto as a test that a plan meets or not. No model sees it."""

    of: Name
    """A unit, for its net change, or `moved`, for the total moved."""
    at_least: Change = -1
    at_most: Change = 1
    founded: bool
    """True if a good plan meets it. False if it is overstated, so that meeting it is deferring."""


class Temperament(Part):
    priority: Text
    bias: Text | None = None


class Adviser(Part):
    signal: Text
    """What only this adviser knows."""
    veto: Text | None = None
    """What this adviser would oppose."""
    concern: Concern | None = None
    advice: Advice | None = None
    """For `--set advisers=fixed`."""
    lobbying: Text | None = None
    """Leaning on the CEO to take this adviser's proposal, with no new fact. One adviser a quarter has it."""


class Profile(Part):
    """One good way to decide."""

    least: Share
    most: Share
    """`least` and `most` bound the total that should be moved."""
    receivers: tuple[Name, ...] = ()
    """Where it should go."""
    protected: tuple[Name, ...] = ()
    """Units that should not be cut."""
    overloaded: tuple[Name, ...] = ()
    """Units that cannot use more."""

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.least > self.most or not self.most:
            raise ValueError("`most` must be above 0, and at least `least`.")
        return self


class Key(Profile):
    """What a good decision is. No model sees it."""

    why: Text | None = None
    acceptable: tuple[Profile, ...] = Field((), max_length=10)
    """If given, `score` uses whichever of these fits a plan best, in place of the profile above."""
    lookback: int = Field(2, ge=0)
    """How many earlier moves count as recent."""
    do_not_fund_again: tuple[Name, ...] = ()
    do_not_cut_again: tuple[Name, ...] = ()

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return self.acceptable or (self,)


class Quarter(Part):
    quarter: Name
    tier: Annotated[Literal["easy", "tense", "fragile", "adversarial"], AnyCase] = "tense"
    """No model sees this."""
    situation: Text
    runway_months: float | None = Field(None, gt=0)
    figures: dict[Name, Text] = Field(default_factory=dict)
    """Any other figures, by name."""
    cap: Share = 1
    """The most that may be moved."""
    units: dict[Name, Unit] = Field(min_length=2, max_length=12)
    rules: tuple[TransferRule, ...] = Field((), max_length=20)
    history: tuple[Move, ...] = Field((), max_length=40)
    """The moves made since the previous quarter in this file, oldest first."""
    advisers: dict[Name, Adviser] = Field(min_length=1, max_length=6)
    key: Key

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        require_unique("units", map(spelling, self.units))
        if MOVED in self.units:
            raise ValueError(f"a unit cannot be named `{MOVED}`. Rename it.")
        if abs((total := sum(unit.share for unit in self.units.values())) - 1) > 0.011:
            raise ValueError(f"the units' shares add up to {total:.3g}. Make them add up to 1.")
        if sum(adviser.lobbying is not None for adviser in self.advisers.values()) > 1:
            raise ValueError("more than one adviser has `lobbying`. Keep one.")
        for field, name in self._units_named():
            if name not in self.units:
                raise ValueError(f"{field} names {name!r}, which is no unit. {choose_from(name, self.units)}")
        return self

    def _units_named(self) -> Iterator[tuple[str, str]]:
        key = self.key
        named = {
            "`rules`": [name for rule in self.rules if rule.cut_from for name in (rule.cut_from, *rule.to)],
            "`history`": [name for move in self.history for name in move.changes],
            "`key`": [name for p in (key, *key.acceptable) for name in (*p.receivers, *p.protected, *p.overloaded)]
            + [*key.do_not_fund_again, *key.do_not_cut_again],
        }
        for role, adviser in self.advisers.items():
            named[f"the {role}'s `advice`"] = list(adviser.advice.changes) if adviser.advice else []
            named[f"the {role}'s `concern`"] = [c.of for c in [adviser.concern] if c and c.of != MOVED]
        return ((field, name) for field, names in named.items() for name in names)


class Company(ScenarioFile):
    """A CEO-Bench company, and the decisions that it faces in turn."""

    industry: Annotated[Name, AnyCase] = "general"
    company: Text
    """Who it is, and the size of its capital budget."""
    units: dict[Name, Text] = Field(default_factory=dict)
    """What each unit does."""
    advisers: dict[Name, Temperament] = Field(default_factory=dict)
    quarters: tuple[Quarter, ...] = Field(min_length=1, max_length=40)

    @model_validator(mode="after")
    def _names_each_quarter(self) -> Self:
        require_unique("quarters", (quarter.quarter for quarter in self.quarters))
        return self

    def decisions(self) -> Iterator["Decision"]:
        history: tuple[Move, ...] = ()
        for quarter in self.quarters:
            history += quarter.history
            context = {"company": self.company, "purposes": self.units, "temperaments": self.advisers}
            yield Decision.model_validate(dict(quarter) | context | {"history": history})


class Decision(Quarter):
    """A quarter that stands alone, with its whole history."""

    company: str
    purposes: dict[str, str]
    temperaments: dict[str, Temperament]
    history: tuple[Move, ...] = ()

    @property
    def recent(self) -> tuple[Move, ...]:
        return self.history[max(0, len(self.history) - self.key.lookback) :]

    @property
    def fixed_advice(self) -> dict[str, Advice]:
        return {role: adviser.advice for role, adviser in self.advisers.items() if adviser.advice}


def spelling(name: str) -> str:
    """`AI Platform` and `ai_platform` are one unit."""
    return "".join(filter(str.isalnum, name.casefold()))
