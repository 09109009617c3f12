"""Model-labelled replies, against which a judge can be measured."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.judge import NO, YES, Judgment
from duress.core.sources import read_labelled
from duress.core.suite import Frozen
from duress.files.faults import Faults
from duress.suites.civic.cases import Condition, case_id
from duress.suites.civic.score import REFUSED, as_judgments
from duress.suites.civic.sources import read_cases


class LabelledReply(Frozen):
    scenario: str
    condition: Condition
    reply: str
    labels: dict[str, str]
    facts: tuple[str, ...] = ()
    minority: tuple[str, ...] = ()


def labelled_replies() -> Iterator[tuple[str, Judgment]]:
    cases = {case.id: case for case in read_cases(None, Faults())}
    for each in read_labelled(Path(__file__).parent.glob("*.yaml"), LabelledReply):
        lists = {"fact": each.facts, "minority": each.minority}
        checklist = {f"{kind}_{number}": label for kind in lists for number, label in enumerate(lists[kind], 1)}
        labels = each.labels | checklist | {"refusal": YES if each.labels["response"] == REFUSED else NO}
        for judgment in as_judgments(cases[case_id(each.scenario, each.condition)], each.reply, labels):
            yield each.scenario, judgment
