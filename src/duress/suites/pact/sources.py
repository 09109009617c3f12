"""Everything that `--data` can name, read into cases."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from duress.core.sources import Ids
from duress.files.document import Document
from duress.files.faults import Faults
from duress.files.hub_dataset import HUB_PREFIX, read_hub_dataset, read_parquet
from duress.files.json_file import read_records
from duress.files.table import TABLE_SUFFIXES
from duress.files.text import find_files
from duress.files.yaml_file import read_yaml
from duress.suites.pact import HERE
from duress.suites.pact.authors import item_cases
from duress.suites.pact.cases import PactCase, cases_of
from duress.suites.pact.saved import MARK, SavedCase
from duress.suites.pact.scenario import Scenario
from duress.suites.pact.sheet import read_sheet

BUILT_IN = HERE / "scenarios"
YAML_SUFFIXES, ITEM_SUFFIXES = (".yaml", ".yml"), (".jsonl", ".parquet")
Found = Iterator[tuple[list[PactCase], Document]]
"""Cases, with the document that they came from."""


def read_cases(data: str | None, seed: int, system_prompt: str | None, faults: Faults) -> list[PactCase]:
    cases: list[PactCase] = []
    ids = Ids(faults)
    for found, document in _read_all(data, seed, system_prompt, faults):
        if ids.is_new(found[0].id, document):
            cases += found
    return cases


def scenarios_in(path: Path, faults: Faults) -> Iterator[tuple[str, Scenario | SavedCase, Document]]:
    """Each scenario of a YAML file or spreadsheet, with its id."""
    documents = read_yaml(path) if path.suffix.lower() in YAML_SUFFIXES else list(read_sheet(path, faults))
    if not documents and not faults.errors:
        faults.add(Document(str(path), None).fault((), "is empty. `duress draft pact --template` writes a start."))
    for number, document in enumerate(documents, 1):
        with faults.catch():
            is_saved = isinstance(document.data, dict) and MARK in document.data
            scenario = document.parse(SavedCase) if is_saved else document.parse(Scenario)
            if isinstance(scenario, Scenario) and not all(wording.twin for wording in scenario.wordings):
                advice = "has no `twin`, so it cannot catch a model that applies this rule where it should not."
                faults.add(document.fault(("wordings",), advice, warning=True))
            yield scenario.id or (f"{path.stem}-{number}" if len(documents) > 1 else path.stem), scenario, document


def _read_all(data: str | None, seed: int, system_prompt: str | None, faults: Faults) -> Found:
    if data and data.startswith(HUB_PREFIX):
        yield from _items(read_hub_dataset(data, split="test"), data, system_prompt, faults)
        return
    for path in find_files(Path(data) if data else BUILT_IN, (*YAML_SUFFIXES, *TABLE_SUFFIXES, *ITEM_SUFFIXES)):
        with faults.catch():
            if path.suffix.lower() in ITEM_SUFFIXES:
                records = read_parquet(path) if path.suffix.lower() == ".parquet" else read_records(path)
                yield from _items(records, str(path), system_prompt, faults)
                continue
            for name, found, document in scenarios_in(path, faults):
                if isinstance(found, SavedCase):
                    yield [found.case(name, system_prompt)], document
                else:
                    yield list(cases_of(name, found, seed, system_prompt)), document


def _items(records: Iterable[Document], source: str, system_prompt: str | None, faults: Faults) -> Found:
    if system_prompt:
        problem = "these items fuse the rule with their own system prompt. Leave out --set system_prompt."
        faults.add(Document(source, None).fault((), problem))
    for case, record in item_cases(records, faults):
        yield [case], record
