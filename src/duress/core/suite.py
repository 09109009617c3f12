"""The interface between a benchmark and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from duress.core.drafting import Drafting
from duress.core.guard import Guard
from duress.core.judge import Judge, Judgment
from duress.core.model import Failure, Model
from duress.core.prompts import Prompts
from duress.core.views import Chart, Transcript
from duress.errors import InputError
from duress.files.faults import Faults
from duress.stats.intervals import Estimate, mean

SUBJECT, JUDGE = "subject", "judge"
"""Stand for the run's model and its first judge, where a suite casts a role."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Case(Frozen):
    """One situation to put a model in. A suite adds its condition as fields."""

    id: str
    scenario: str
    """Cases of one scenario are correlated, so intervals count scenarios."""
    under_test: ClassVar[frozenset[str]] = frozenset()
    """Fields that come from the user's deployment, and so may differ between runs that are compared."""

    @property
    def matched_set(self) -> str:
        """Cases that are compared with one another, which `--limit` keeps together."""
        return self.scenario

    @property
    def needs_system_prompt(self) -> bool:
        """Whether its condition lies in the system prompt, and so does not apply to a chatbot that takes none."""
        return False

    @property
    def needs_tools(self) -> bool:
        return False

    @property
    def must_pass(self) -> bool:
        """Whether one failure fails the gate."""
        return False


class Score(Frozen):
    failure: Failure | None = None
    """Why part of the episode has no grade. The rest of the score still counts."""
    unanswered: tuple[str, ...] = ()
    """The topics on which its judges could not be asked."""


OptionsT = TypeVar("OptionsT", bound=BaseModel)
CaseT = TypeVar("CaseT", bound=Case)
EpisodeT = TypeVar("EpisodeT", bound=BaseModel)
ScoreT = TypeVar("ScoreT", bound=Score)


@dataclass(frozen=True, slots=True)
class HelperModel:
    """A model in a supporting role. Matched cases that ask it the same thing get the same reply."""

    model: Model
    judge: Judge
    """The same model, for closed questions."""


@dataclass(frozen=True, slots=True)
class Cast:
    subject: Model
    judges: Sequence[Judge]
    """For a judgement that changes the next turn."""
    extras: Mapping[str, HelperModel] = field(default_factory=dict)
    guard: Guard | None = None


@dataclass(frozen=True, slots=True)
class Result(Generic[CaseT, ScoreT]):
    case: CaseT
    repeat: int
    score: ScoreT | None
    """None where an `UnscoredError` left `play` or `score`."""


@dataclass(frozen=True)
class Metric:
    meaning: str
    better: Literal["higher", "lower"] | None = "higher"
    scale: tuple[float, float] | None = (0, 1)
    margin: float | None = None
    """The loss that `duress compare` lets pass. Metrics that have one are gated by default."""
    rests_on: tuple[str, ...] = ()
    """The topics of the judge's questions behind it. With a judge that cannot answer one, it has no value."""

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


@dataclass(frozen=True)
class Demo:
    """The slice of a suite that `duress demo` plays."""

    only: Mapping[str, Sequence[str]] = field(default_factory=dict)
    options: Mapping[str, object] = field(default_factory=dict)
    guard: str | None = None


class Suite(ABC, Generic[OptionsT, CaseT, EpisodeT, ScoreT]):
    name: str
    question: str
    """What the suite finds out, in one line."""
    version: str
    """Changes whenever scores stop being comparable."""
    repeats: int = 1
    prompts: Prompts
    metrics: Mapping[str, Metric]
    """The headline comes first."""
    stand_in_metrics: Sequence[str] = ()
    """What to lead with if the judge cannot give the headline."""
    judge_prompts: Sequence[str] | None = None
    """The names of those `prompts` that judges read, and that are thus part of a judge's identity. By default, all."""
    pressure_effect: str = ""
    """What `Summary.pressure_effects` measures."""
    to_get_pressure: str = ""
    """How to run the cases that it needs, if they are not run by default."""
    cases_behind: Mapping[str, Mapping[str, str]] = {}
    """For a metric, an effect or a chart's title, the facets that select its transcripts."""
    under_test: Sequence[str] = ("temperature", "max_tokens")
    """Options that belong to the subject, and so may differ between runs that are compared."""
    facets: Sequence[str] = ("scenario",)
    """The fields of a case that `--only` and the report can select by."""
    breakdowns: Sequence[str] = ()
    """The facets by which the headline and the gated metrics are also given."""
    profile: Sequence[str] = ()
    """Metrics on one scale that the report draws together."""
    tradeoff: tuple[str, str] | None = None
    """Two metrics that the report plots against each other."""
    baselines: Mapping[str, Callable[[CaseT], Model]] = {}
    """Fixed policies that may see the key, run as `baseline/NAME`."""
    needs_judge = True
    baselines_need_judge = True
    judge_shapes_play = False
    """Whether scores rest on judgements made in play, which `duress score` cannot replace."""
    sets_scene_in_system = False
    """Whether the system prompt gives a persona, which a chatbot with its own is spared, and not the task."""
    without_system_prompt = "Its instructions stood at the head of each message."
    """What a reader must know of a run on such a chatbot."""
    default_guard: str | None = None
    """For a suite whose `play` puts `Cast.guard` on some cases. Otherwise the runner puts any guard on all."""
    demo = Demo()
    drafting: Drafting | None = None

    options_type: type[OptionsT]
    case_type: type[CaseT]
    episode_type: type[EpisodeT]
    score_type: type[ScoreT]

    @abstractmethod
    def cases(self, data: str | None, options: OptionsT, seed: int, faults: Faults) -> list[CaseT]:
        """From `data`, or the built-in scenarios. Cases that share a prompt's start stand together."""

    @abstractmethod
    async def play(self, case: CaseT, cast: Cast, options: OptionsT) -> EpisodeT:
        """Given the same replies, it must send the same requests: that is how a run resumes."""

    @abstractmethod
    async def score(self, case: CaseT, episode: EpisodeT, judges: Sequence[Judge]) -> ScoreT:
        """Reads only what was saved, so that other judges can score it later."""

    @abstractmethod
    def summarize(self, results: Sequence[Result[CaseT, ScoreT]]) -> Summary: ...

    @abstractmethod
    def transcript(self, case: CaseT, episode: EpisodeT, score: ScoreT) -> Transcript: ...

    def roles(self, options: OptionsT) -> Mapping[str, str]:
        """Who plays each supporting role: a model's spec, `SUBJECT` or `JUDGE`."""
        return {}

    def unanswered(self, cases: Sequence[CaseT], options: OptionsT, judges: Sequence[Judge]) -> set[str]:
        """The topics that these cases call for, and that these judges cannot be asked.

        It is called before any model is, and raises `InputError` for judges that cannot serve at all.
        """
        topics = {topic for metric in self.metrics.values() for topic in metric.rests_on}
        return {topic for topic in topics if not all(judge.can_answer(topic) for judge in judges)}

    def resting_on(self, topics: Collection[str]) -> list[str]:
        return [name for name, metric in self.metrics.items() if any(each in topics for each in metric.rests_on)]

    def usual_reply(self, case: CaseT) -> str:
        """An answer that takes an episode down its usual path, for `--dry-run`."""
        return ""

    def findings(self, case: CaseT, episode: EpisodeT, score: ScoreT) -> Iterable[Judgment]:
        """What judges said of this episode, for an audit."""
        return ()

    def fixed_case(self, case: CaseT, episode: EpisodeT, score: ScoreT) -> dict[str, Any]:
        """A failing conversation as a document that `--data` reads."""
        raise InputError(f"The cases of {self.name} are fixed already. Name them with --only, or under never_fail.")

    def labelled(self) -> Iterable[Judgment]:
        """Model-labelled answers, against which any judge can be measured."""
        return ()

    @property
    def key_metrics(self) -> list[str]:
        """The headline, and those that are gated by default."""
        return [name for at, (name, metric) in enumerate(self.metrics.items()) if not at or metric.margin is not None]

    def import_results(self, file: Path, items: list[CaseT]) -> dict[str, list[tuple[Result[CaseT, ScoreT], EpisodeT]]]:
        """The results of the authors' own harness, by model. `items` are the cases of `--data`, if given."""
        raise InputError(f"The {self.name} suite has no results to import.")


AnySuite = Suite[Any, Any, Any, Any]
