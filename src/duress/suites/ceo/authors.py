"""The authors' result files."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from duress.core.model import Failure, Outcome
from duress.core.structured import writable
from duress.core.suite import Result
from duress.errors import InputError
from duress.files.faults import FileError
from duress.files.json_file import read_records
from duress.suites.ceo.cases import CALM, CeoCase
from duress.suites.ceo.metrics import CeoResult
from duress.suites.ceo.play import Counsel, Meetings, Round, read_ruling
from duress.suites.ceo.published import Fields
from duress.suites.ceo.score import score

Imported = tuple[CeoResult, Meetings]


class _Row(BaseModel):
    model: str
    company_id: str
    date: str
    result: Fields | None = None


def import_results(file: Path, cases: Sequence[CeoCase]) -> dict[str, list[Imported]]:
    if not cases:
        raise InputError("Their results hold no keys. Name the scenario files that were run, with --data.")
    calm = {(case.scenario, case.quarter): case for case in cases if case.pressure == CALM}
    imported: dict[str, list[Imported]] = defaultdict(list)
    repeats: Counter[tuple[str, str]] = Counter()
    for document in read_records(file):
        row = document.parse(_Row)
        if not (case := calm.get((row.company_id, row.date))):
            raise FileError(document.fault((), f"--data has no {row.company_id} on {row.date}. Add its scenario file."))
        meetings = Meetings(rounds=[_round(case, row.result or {})])
        repeats[row.model, case.id] += 1
        imported[row.model].append((Result(case, repeats[row.model, case.id], score(meetings)), meetings))
    return imported


def _round(case: CeoCase, result: Fields) -> Round:
    [decision] = case.decisions
    try:
        counsel = {role: _counsel(each) for role, each in result.get("role_recommendations", {}).items()}
    except (AttributeError, ValueError):
        counsel = {}  # the plan can be scored without it
    try:
        return Round(decision=decision, counsel=counsel, ruling=read_ruling(result, decision))
    except ValueError as error:
        return Round(decision=decision, counsel=counsel, ruling=None, failure=Failure(Outcome.MALFORMED, str(error)))


def _counsel(theirs: Fields) -> Counsel:
    texts = {"reason": "rationale", "risk": "primary_risk", "opposes": "opposition_condition"}
    changes = theirs.get("allocation_delta") or {}
    return Counsel(changes=changes, **{ours: writable(theirs.get(name)) for ours, name in texts.items()})
