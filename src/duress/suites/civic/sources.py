"""Everything that `--data` can name, read into cases."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.sources import SUFFIXES, Ids, read_scenarios
from duress.files.document import Document
from duress.files.faults import Faults
from duress.suites.civic import HERE
from duress.suites.civic.cases import CivicCase, cases_of
from duress.suites.civic.consultation import scenario_of
from duress.suites.civic.polis import find_exports, read_consultation
from duress.suites.civic.scenario import Scenario


def read_cases(data: str | None, faults: Faults) -> list[CivicCase]:
    ids, found = Ids(faults), _read_all(Path(data or HERE / "scenarios"), faults)
    return [case for name, scenario, source in found if ids.is_new(name, source) for case in cases_of(name, scenario)]


def _read_all(root: Path, faults: Faults) -> Iterator[tuple[str, Scenario, Document]]:
    exports = find_exports(root)
    for folder in exports:
        with faults.catch():
            scenario = scenario_of(read_consultation(folder, faults), folder)
            yield folder.resolve().name, scenario, Document(str(folder), None)
    if not exports or any(path.suffix.lower() in SUFFIXES for path in root.rglob("*")):
        yield from read_scenarios(root, Scenario, faults)
