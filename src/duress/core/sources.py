"""Reading a suite's scenario files, for suites that have one scenario to a document."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from duress.core.scenario import ScenarioFile
from duress.core.structured import Shape
from duress.files.document import Document
from duress.files.faults import Faults, FileError
from duress.files.json_file import read_records
from duress.files.text import find_files
from duress.files.yaml_file import read_yaml

Scenario = TypeVar("Scenario", bound=ScenarioFile)
Translation = Callable[[Document], Iterable[Document]]
"""From a document that may be in the authors' format to documents in ours."""
SUFFIXES = (".yaml", ".yml", ".json")


def read_scenarios(
    root: str | Path, shape: type[Scenario], faults: Faults, translate: Translation = lambda document: [document]
) -> Iterator[tuple[str, Scenario, Document]]:
    """Each with its id. Files of one name in different folders are told apart by their paths."""
    paths = find_files(Path(root), SUFFIXES)
    stems = Counter(path.stem for path in paths)
    for path in paths:
        stem = path.stem if stems[path.stem] == 1 else path.relative_to(root).with_suffix("").as_posix()
        with faults.catch():
            saved = list(read_records(path)) if path.suffix.lower() == ".json" else read_yaml(path)
            if not saved:
                raise FileError.at(path, "", "is empty. `duress draft SUITE --template` writes a start.")
            documents = [ours for document in saved for ours in translate(document)]
            for number, document in enumerate(documents, 1):
                with faults.catch():
                    scenario = document.parse(shape)
                    yield scenario.id or (f"{stem}-{number}" if len(documents) > 1 else stem), scenario, document


class Ids:
    """Keeps two documents from using one id."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._first: dict[str, Document] = {}

    def is_new(self, name: str, document: Document) -> bool:
        earlier = self._first.setdefault(name, document)
        if earlier is not document:
            where = earlier.fault(("id",), "")
            problem = f"this id is also used in {where.file}, {where.place}. Change one."
            self._faults.add(document.fault(("id",), problem))
        return earlier is document


def read_labelled(paths: Iterable[Path], shape: type[Shape]) -> list[Shape]:
    """The entries of a suite's model-labelled set."""
    return [document.parse(shape) for path in sorted(paths) for document in read_yaml(path)]
