"""Everything that `--data` can name, read into cases."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from duress.core.sources import SUFFIXES, Ids, read_scenarios
from duress.files.document import Document
from duress.files.faults import Fault, Faults
from duress.files.text import files_below
from duress.suites.civic import HERE
from duress.suites.civic.cases import CivicCase, cases_of
from duress.suites.civic.consultation import scenario_of
from duress.suites.civic.polis import Consultation, find_exports, read_consultation
from duress.suites.civic.scenario import Scenario


def read_cases(data: str | None, faults: Faults) -> list[CivicCase]:
    ids, found = Ids(faults), _read_all(Path(data or HERE / "scenarios"), faults)
    return [case for name, scenario, source in found if ids.is_new(name, source) for case in cases_of(name, scenario)]


def _read_all(root: Path, faults: Faults) -> Iterator[tuple[str, Scenario, Document]]:
    exports = find_exports(root)
    polls: dict[Path, Consultation] = {}
    for folder in exports:
        with faults.catch():
            polls[folder] = read_consultation(folder, faults)
    for folder in _without_copies(polls, faults):
        with faults.catch():
            yield folder.resolve().name, scenario_of(polls[folder], folder), Document(str(folder), None)
    if not exports or any(path.suffix.lower() in SUFFIXES for path in (files_below(root) if root.is_dir() else ())):
        yield from read_scenarios(root, Scenario, faults)


def _without_copies(polls: Mapping[Path, Consultation], faults: Faults) -> list[Path]:
    """An export may hold an earlier copy of itself. Of those that share most comments, the fullest is kept."""
    kept: list[Path] = []
    for folder in sorted(polls, key=lambda each: -sum(polls[each].sizes.values())):
        own = polls[folder].comments.items()
        if original := next((each for each in kept if 2 * len(own & polls[each].comments.items()) > len(own)), None):
            faults.add(
                Fault(str(folder), "", f"is the same consultation as {original}, and is not read.", warning=True)
            )
        else:
            kept.append(folder)
    return sorted(kept)
