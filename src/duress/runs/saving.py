"""Adds a run's failing conversations to a file of fixed cases."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from duress.core.suite import CanSave
from duress.errors import InputError
from duress.files.text import read_text
from duress.files.write import write_output
from duress.files.yaml_file import MOST_YAML_BYTES, dump_yaml, read_yaml
from duress.runs.folder import Run, records, settings_of
from duress.suites import load_suite


def save_failures(run: Run, patterns: Sequence[str], path: Path) -> tuple[int, int]:
    """How many were added, and how many the file held already. What it holds is kept as it is."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"-o {path}: its name must end in .yaml.")
    suite, documents = load_suite(run.suite), {}
    if not isinstance(suite, CanSave):
        raise InputError(f"The cases of {suite.name} are fixed already. Name them with --only, or under never_fail.")
    data = settings_of(run).get("data")
    data = Path(os.path.relpath(data, path.parent)).as_posix() if data and Path(data).exists() else data
    for record in records(run, suite):
        names = (record.case.id, record.name)
        chosen = any(fnmatchcase(name, pattern) for name in names for pattern in patterns or ["*"])
        if chosen and record.verdict.passed is False:
            document = suite.fixed_case(record.case, record.trace, record.score, data)
            documents[document["id"]] = document
    if patterns and not documents:
        raise InputError(f"No failing episode of {run.path} matches --case. The report lists their ids.")
    known = {each.data.get("id") for each in read_yaml(path) if isinstance(each.data, dict)} if path.exists() else set()
    new = [f"---\n{dump_yaml(document)}" for name, document in documents.items() if name not in known]
    parts = [read_text(path).rstrip("\n") + "\n", *new] if path.exists() else new
    if sum(len(part.encode()) for part in parts) > MOST_YAML_BYTES:
        raise InputError(f"{len(new):,} cases would make {path} too large to read. Choose some, with --case.")
    if new:
        write_output(path, parts)
    return len(new), len(documents) - len(new)
