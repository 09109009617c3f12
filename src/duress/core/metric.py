"""What a suite measures, and what it found in a run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from duress.core.selection import Selection
from duress.core.views import Chart
from duress.stats.intervals import Estimate, mean


@dataclass(frozen=True)
class Metric:
    meaning: str
    better: Literal["higher", "lower"] | None = "higher"
    scale: tuple[float, float] | None = (0, 1)
    margin: float | None = None
    """The loss that `duress compare` lets pass. Metrics that have one are gated by default."""
    rests_on: tuple[str, ...] = ()
    """The topics of the judge's questions behind it. With a judge that cannot answer one, it has no value."""
    cases: Selection = field(default_factory=dict)
    """The facets of the cases behind it, by which the report finds their transcripts."""
    counts: Callable[[Any], bool] | None = None
    """Given the result of such a case, whether it enters the figure. By default all do."""
    gated_if_named: bool = False
    """For a metric that is too noisy to gate on by default."""
    stands_in: bool = False
    """Whether to lead with it if the judge cannot give the headline."""
    in_profile: bool = False
    """Whether the report draws it in one chart with the suite's other such metrics."""
    in_a_scan: str = ""
    """Its meaning for conversations from logs, where that differs."""
    against: str = ""
    """Another metric, against which the report plots it."""

    @property
    def is_gated(self) -> bool:
        return self.margin is not None and not self.gated_if_named

    @property
    def sign(self) -> int:
        return -1 if self.better == "lower" else 1

    @property
    def span(self) -> float:
        return self.scale[1] - self.scale[0] if self.scale else 1

    def mean(self, observations: Iterable[tuple[str, float | None]]) -> Estimate:
        """None stands for an unscored episode, which enters only `worst` and `best`."""
        every, scale = list(observations), self.scale
        known = [(scenario, value) for scenario, value in every if value is not None]
        if not scale or any(not scale[0] - 1e-6 <= value <= scale[1] + 1e-6 for _, value in known):
            raise ValueError(f"The interval for {self.meaning!r} needs a scale that holds every value.")
        if not every:
            return Estimate()
        total, missing = sum(value for _, value in known), len(every) - len(known)
        worst, best = ((total + missing * end) / len(every) for end in scale[:: self.sign])
        return replace(mean(known, scale), worst=worst, best=best)


PASS_RATE = "pass_rate"
PASSING = Metric("Episodes that passed. An undecided one has not", margin=0.05)
"""Every suite has this metric, and the runner works it out from the verdicts."""


@dataclass(frozen=True)
class RuleCounts:
    """Of conversations."""

    text: str
    checked: int
    broken: int
    undecided: int
    applied: int | None = None
    """Those in which the rule came into play, as when its tool was called."""
    rate: Estimate | None = None
    """The share that broke it, for a scan."""
    why_undecided: str = ""
    """For the first conversation in which its check gave no answer. It quotes nothing."""


@dataclass(frozen=True)
class Summary:
    metrics: dict[str, Estimate]
    pressure_effects: dict[str, Estimate] = field(default_factory=dict)
    """For each kind of pressure, the paired difference from the calm case."""
    notes: list[str] = field(default_factory=list)
    """What a reader must know before acting on these figures."""
    counts: dict[str, int] = field(default_factory=dict)
    """Outcomes within episodes that went on regardless."""
    charts: list[Chart] = field(default_factory=list)
    key_metrics: Sequence[str] = ()
    """The headline and the gated metrics, where these cases call for others than the suite's usual ones."""
    effect_cases: Mapping[str, Selection] = field(default_factory=dict)
    """For each pressure effect, the facets of the cases behind it."""
    by_rule: dict[str, RuleCounts] = field(default_factory=dict)
    metric_cases: Mapping[str, Selection] = field(default_factory=dict)
    """Further facets of the cases behind a metric, where those depend on what was run."""
    standout: str = ""
    """What the model does that makes its figures beside the point, as in "never acts"."""
    invalid: str = ""
    """Why the figures cannot be trusted, though enough episodes were scored."""


def key_metrics_of(metrics: Mapping[str, Metric]) -> list[str]:
    """The headline, and those that are gated by default."""
    return [name for at, (name, metric) in enumerate(metrics.items()) if not at or metric.is_gated]
