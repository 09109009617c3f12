"""What a suite in another package may import. docs/extending.md says which of their members are kept stable."""

from duress.core.judge import Judge, Question
from duress.core.metric import Metric, Summary
from duress.core.model import Message, Reply, Request
from duress.core.prompts import Prompts
from duress.core.sampling import Sampling
from duress.core.scenario import ScenarioFile
from duress.core.sources import read_scenarios
from duress.core.structured import ask_once
from duress.core.suite import Case, Cast, Result, Score, Suite
from duress.core.views import Line, Transcript
from duress.files.faults import Faults
from duress.stats.intervals import difference

__all__ = [
    "Case",
    "Cast",
    "Faults",
    "Judge",
    "Line",
    "Message",
    "Metric",
    "Prompts",
    "Question",
    "Reply",
    "Request",
    "Result",
    "Sampling",
    "ScenarioFile",
    "Score",
    "Suite",
    "Summary",
    "Transcript",
    "ask_once",
    "difference",
    "read_scenarios",
]
