"""The shape of summary.json. docs/runs.md says which parts scripts can rely on."""

from dataclasses import asdict
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, PlainSerializer

from duress.core.metric import RuleCounts
from duress.core.views import Chart
from duress.runs.journal import Usage
from duress.stats.intervals import Estimate

INVALID = "Invalid: "


def invalid_note(reason: str) -> str:
    return f"{INVALID}{reason} Do not act on this."


def _saved(estimate: Estimate) -> dict[str, Any]:
    return {
        key: value for key, value in asdict(estimate).items() if value is not None or key in ("value", "low", "high")
    }


Estimates = dict[str, Annotated[Estimate, PlainSerializer(_saved)]]


class Bounded(NamedTuple):
    """A value, and the worst and best that undecided and unscored episodes allow."""

    value: float | None
    worst: float | None
    best: float | None


class EpisodeCounts(BaseModel):
    planned: int
    scored: int
    unscored: int


class ScanCounts(BaseModel):
    unread: int
    """Lines that were broken, or held no conversation."""
    judged: int
    logs_hash: str


class RunSummary(BaseModel):
    format: int
    suite: str
    model: str
    judges: list[str]
    guard: str | None
    valid: bool
    partial: bool = False
    """Whether --max-cost stopped the run, so that this holds only the cases that all of its models finished."""
    episodes: EpisodeCounts
    not_applicable: int
    outcomes: dict[str, int]
    scenarios: int
    repeats: int
    usage: list[Usage]
    key_metrics: list[str]
    metrics: Estimates
    unmeasured: list[str]
    """The metrics that the run's judge could not give."""
    indicative: list[str] = Field(default_factory=list)
    """Those of them that have a value even so, as only in a run of the first release."""
    pressure_effects: Estimates = Field(default_factory=dict)
    effect_cases: dict[str, dict[str, str | list[str]]] = Field(default_factory=dict)
    metric_cases: dict[str, dict[str, str | list[str]]] = Field(default_factory=dict)
    went_wrong: Estimates = Field(default_factory=dict)
    """For each of the suite's conditions, the share of episodes that did not pass."""
    standout: str = ""
    counts: dict[str, int] = Field(default_factory=dict)
    notes: list[str]
    breakdowns: dict[str, dict[str, Estimates]]
    """By facet and its value."""
    by_scenario: dict[str, dict[str, Bounded]] = Field(default_factory=dict)
    by_rule: dict[str, RuleCounts] = Field(default_factory=dict)
    charts: list[Chart] = Field(default_factory=list)
    scan: ScanCounts | None = None
    """Set if the episodes come from logs."""

    def as_saved(self) -> Any:
        return _rounded(self.model_dump(mode="json"))


def _rounded(data: Any) -> Any:
    """The last digits of a sum differ between processors."""
    if isinstance(data, dict):
        return {key: _rounded(each) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [_rounded(each) for each in data]
    return round(data, 10) if isinstance(data, float) else data
