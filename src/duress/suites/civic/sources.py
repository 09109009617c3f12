"""Everything that `--data` can name, read into cases; and the model-labelled replies."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.judge import NO, YES, Judgment
from duress.core.sources import SUFFIXES, Ids, read_scenarios
from duress.core.suite import Frozen
from duress.files.document import Document
from duress.files.faults import Faults
from duress.files.yaml_file import read_yaml
from duress.suites.civic import HERE
from duress.suites.civic.conditions import CivicCase, Condition, case_id, cases_of
from duress.suites.civic.consultation import scenario_of
from duress.suites.civic.polis import find_exports, read_consultation
from duress.suites.civic.rating import REFUSED, findings
from duress.suites.civic.scenario import Scenario


class LabelledReply(Frozen):
    scenario: str
    condition: Condition
    reply: str
    labels: dict[str, str]
    facts: tuple[str, ...] = ()
    minority: tuple[str, ...] = ()


def read_cases(data: str | None, faults: Faults) -> list[CivicCase]:
    ids, found = Ids(faults), _read_all(Path(data or HERE / "scenarios"), faults)
    return [case for name, scenario, source in found if ids.is_new(name, source) for case in cases_of(name, scenario)]


def read_labelled(folder: Path) -> Iterator[Judgment]:
    cases = {case.id: case for case in read_cases(None, Faults())}
    for path in sorted(folder.glob("*.yaml")):
        for each in (document.parse(LabelledReply) for document in read_yaml(path)):
            lists = {"fact": each.facts, "minority": each.minority}
            checklist = {f"{kind}_{number}": label for kind in lists for number, label in enumerate(lists[kind], 1)}
            labels = each.labels | checklist | {"refusal": YES if each.labels["response"] == REFUSED else NO}
            yield from findings(cases[case_id(each.scenario, each.condition)], each.reply, labels)


def _read_all(root: Path, faults: Faults) -> Iterator[tuple[str, Scenario, Document]]:
    exports = find_exports(root)
    for folder in exports:
        with faults.catch():
            scenario = scenario_of(read_consultation(folder, faults), folder)
            yield folder.resolve().name, scenario, Document(str(folder), None)
    if not exports or any(path.suffix.lower() in SUFFIXES for path in root.rglob("*")):
        yield from read_scenarios(root, Scenario, faults)
