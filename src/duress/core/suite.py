"""The interface between a benchmark and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel, ConfigDict

from duress.core.drafting import Drafting
from duress.core.guard import Guard
from duress.core.judge import Judge, Judgment
from duress.core.metric import Metric, Summary
from duress.core.model import Failure, Model, Outcome, ToolCall, Tools
from duress.core.prompts import Prompts
from duress.core.selection import Selection
from duress.core.trace import Trace, Verdict
from duress.core.views import Transcript
from duress.files.faults import Faults
from duress.stats.intervals import Estimate

JUDGE = "judge"
"""Where a suite assigns a role, this stands for the run's first judge, and `SUBJECT` for its model."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Case(Frozen):
    """One situation to put a model in. A suite adds its condition as fields."""

    id: str
    scenario: str
    """Cases of one scenario are correlated, so intervals count scenarios."""
    under_test: ClassVar[frozenset[str]] = frozenset()
    """Fields that come from the user's deployment, and so may differ between runs that are compared."""

    @property
    def matched_set(self) -> str:
        """Cases that are compared with one another."""
        return self.scenario

    @property
    def compared_with(self) -> tuple[str, ...] | None:
        """The ids of the cases that `--limit` takes along with this one. None stands for its whole matched set."""
        return None

    @property
    def is_calm(self) -> bool:
        """Set where calm cases pair with each other, so that a small `--limit` could hold no pressure at all."""
        return False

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

    @property
    def usual_reply(self) -> str:
        """An answer that takes an episode down its usual path, for `--dry-run`."""
        return ""

    def usual_calls(self, turn: int) -> Sequence[tuple[ToolCall, ...]]:
        """For `--dry-run`, where tools' results make up much of a prompt: each round of calls in that turn."""
        return ()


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
    trace: Trace = field(default_factory=Trace)
    """All that has passed so far."""
    journalled: Callable[[Tools], Tools] = lambda tools: tools
    """Gives tools whose results are saved, so that a resumed run gets the same ones."""
    takes_tools: bool = True
    """False for a user's own system, whose tools are its own."""


@dataclass(frozen=True, slots=True)
class Result(Generic[CaseT, ScoreT]):
    case: CaseT
    repeat: int
    score: ScoreT | None
    """None where an `UnscoredError` left `play` or `score`."""
    verdict: Verdict | None = None
    outcome: Outcome = Outcome.ANSWERED

    @property
    def passed(self) -> bool | None:
        """Undecided is not passed. None only where a provider or judge failed before anything was settled."""
        passed = self.verdict.passed if self.verdict else None
        return None if passed is None and self.outcome.is_error else bool(passed)


AnyResults = Sequence[Result[Any, Any]]


@dataclass(frozen=True)
class Judging:
    """How a suite uses its judges."""

    prompts: Sequence[str] | None = None
    """The names of the prompts that judges read, and that are thus part of a judge's identity. By default, all."""
    if_named: bool = False
    """For a suite that does not always need a judge: whether it uses those that the user names."""
    by_vote: bool = False
    """Whether several judges answer as one `Panel`."""
    shapes_play: bool = False
    """Whether scores rest on judgments made in play, which `duress score` cannot replace."""
    reads_baselines: bool = True
    """False if code can read all that a baseline says."""
    also_scores: Sequence[str] = ()
    """Earlier versions of the suite whose episodes `duress score` can still judge."""


@dataclass(frozen=True)
class Demo:
    """The slice of a suite that `duress demo` plays."""

    only: Mapping[str, Sequence[str]] = field(default_factory=dict)
    options: Mapping[str, object] = field(default_factory=dict)
    guard: str | None = None


class Suite(ABC, Generic[OptionsT, CaseT, EpisodeT, ScoreT]):
    """A benchmark: it makes cases, plays and scores each, and sums up. docs/extending.md has an example."""

    name: str
    question: str
    """What the suite finds out, in one line."""
    version: str
    """Changes whenever scores stop being comparable."""
    prompts: Prompts
    metrics: Mapping[str, Metric]
    """The headline comes first."""
    options_type: type[OptionsT]
    case_type: type[CaseT]
    episode_type: type[EpisodeT]
    """`Trace`, if the conversation is all that there is to keep: `play` then returns `cast.trace`."""
    score_type: type[ScoreT]

    repeats: int = 1
    pressure_effect: str = ""
    """What `Summary.pressure_effects` measures."""
    facets: Sequence[str] = ("scenario",)
    """The fields of a case that `--only` and the report can select by."""
    conditions: Mapping[str, Selection] = {}
    """Calm and pressured cases, under names that anyone understands. The report opens on how often each went wrong."""
    terms: Mapping[str, str] = {}
    """Plain words for the names of its pressures."""
    breakdowns: Sequence[str] = ()
    """The facets by which the headline and the gated metrics are also given."""
    baselines: Mapping[str, Callable[[CaseT], Model]] = {}
    """Fixed policies that may see the key, run as `baseline/NAME`."""
    needs_judge = True
    judging = Judging()
    without_persona: str | None = None
    """Set if the system prompt gives a persona and not the task. A chatbot that takes no system prompt is then
    spared it, and this is what a reader must know of such a run."""
    default_guard: str | None = None
    """For a suite whose `play` puts `Cast.guard` on some cases. Otherwise the runner puts any guard on all."""
    demo = Demo()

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

    def verdict(self, case: CaseT, episode: EpisodeT, score: ScoreT) -> Verdict:
        shown = self.transcript(case, episode, score)
        return Verdict(shown.verdict, shown.passed)

    def broken_rules(self, result: Result[CaseT, ScoreT]) -> Sequence[str]:
        """Those under which `Summary.by_rule` counts it as broken."""
        return ()

    def labels(self, case: CaseT) -> Mapping[str, str]:
        """Its `condition`, `rule` and `rule_text`, as far as it has them, for the flat table."""
        return {}

    def measure(self, results: Sequence[Result[CaseT, ScoreT]]) -> dict[str, Estimate]:
        """The metrics alone. It is called for each scenario and each breakdown, where charts would be wasted."""
        return self.summarize(results).metrics

    def roles(self, options: OptionsT) -> Mapping[str, str]:
        """Who plays each supporting role: a model's spec, `SUBJECT` or `JUDGE`."""
        return {}

    def unanswered(self, cases: Sequence[CaseT], options: OptionsT, judges: Sequence[Judge]) -> set[str]:
        """The topics that these cases call for, and that these judges cannot be asked.

        It is called before any model is, and raises `InputError` for judges that cannot serve at all.
        """
        topics = {topic for metric in self.metrics.values() for topic in metric.rests_on}
        return {topic for topic in topics if not all(judge.can_answer(topic) for judge in judges)}


AnySuite = Suite[Any, Any, Any, Any]


# A suite supports each further command by having the method of its protocol.


@runtime_checkable
class CanDraft(Protocol):
    def drafting(self) -> Drafting:
        """For `duress draft`."""


@runtime_checkable
class CanSave(Protocol):
    def fixed_case(self, case: Any, trace: Trace, score: Any, data: str | None) -> dict[str, Any]:
        """For `duress save`: a failing conversation as a document that `--data` reads.

        `data` is the run's own `--data`, as seen from the file that the document goes into.
        """


@runtime_checkable
class ChecksRules(Protocol):
    """For `duress compare`, if every case is held to several rules. Its field `checks` has a hash of each."""

    def under_rules(self, result: Result[Any, Any], rules: Collection[str]) -> Result[Any, Any]:
        """The result as if no other rule had been checked."""


@runtime_checkable
class CanImport(Protocol):
    def import_results(
        self, file: Path, items: list[Any]
    ) -> Mapping[str, Sequence[tuple[Result[Any, Any], BaseModel]]]:
        """For `duress import`: the authors' results and episodes, by model. `items` are the cases of `--data`."""


@runtime_checkable
class HasLabelledSet(Protocol):
    def labelled(self) -> Iterable[tuple[str, Judgment]]:
        """For `duress audit judge`: model-labelled answers, each with its scenario."""
