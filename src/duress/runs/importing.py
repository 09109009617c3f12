"""Turns the results of a paper's own harness into run folders."""

from contextlib import closing
from pathlib import Path

from duress.core.suite import AnySuite, CanImport
from duress.core.trace import Trace
from duress.errors import InputError
from duress.files.faults import FileError
from duress.runs.folder import Run
from duress.runs.plan import digest, make_plan
from duress.runs.record import Record
from duress.runs.results import Results
from duress.runs.settings import Settings
from duress.runs.workspace import model_folders, workspace


def import_runs(suite: AnySuite, file: Path, data: str | None, out: Path) -> list[Run]:
    if not isinstance(suite, CanImport):
        raise InputError(f"The {suite.name} suite has no results to import.")
    by_model = suite.import_results(file, make_plan(suite, data=data).cases if data else [])
    if not by_model:
        raise FileError.at(file, "", "holds no results.")
    runs = []
    for model, path in model_folders(out, list(by_model)).items():
        imported = by_model[model]
        settings: Settings = {
            "suite": suite.name,
            "suite_version": suite.version,
            "model": model,
            "judges": [],
            "episodes_from": file.name,
            "data": data,
            "repeats": max(result.repeat for result, _ in imported),
            "seed": 0,
            "data_hash": digest(result.case for result, _ in imported),
            "cases_hash": digest(sorted({r.case.id: r.case for r, _ in imported}.values(), key=lambda case: case.id)),
        }
        with workspace(path, settings, {}), closing(Results(path, suite)) as results:
            for position, (result, episode) in enumerate(imported):
                trace = episode if isinstance(episode, Trace) else Trace()
                results.add(position, Record.of(suite, result, trace, episode))
            runs.append(results.save(settings, usage=[]))
    return runs
