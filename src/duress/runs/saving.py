"""Adds a run's failing conversations to a file of fixed cases."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from duress.core.suite import AnySuite, CanSave
from duress.errors import InputError
from duress.files.text import read_text
from duress.files.write import write_output
from duress.files.yaml_file import MOST_YAML_BYTES, dump_yaml, read_yaml
from duress.runs.folder import Run, records, settings_of
from duress.runs.record import Record
from duress.suites import load_suite


def save_failures(run: Run, patterns: Sequence[str], path: Path) -> tuple[int, int]:
    """How many were added, and how many the file held already. What it holds is kept as it is."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"-o {path}: its name must end in .yaml.")
    suite = load_suite(run.suite)
    if not isinstance(suite, CanSave):
        raise InputError(f"The cases of {suite.name} are fixed already. Name them with --only, or under never_fail.")
    data = settings_of(run).get("data")
    data = Path(os.path.relpath(data, path.parent)).as_posix() if data and Path(data).exists() else data
    known = {each.data.get("id") for each in read_yaml(path) if isinstance(each.data, dict)} if path.exists() else set()
    before = [read_text(path).rstrip("\n") + "\n"] if path.exists() else []
    found, new, size = set[str](), list[str](), sum(len(part.encode()) for part in before)
    for record in _failures(run, suite, patterns):
        document = suite.fixed_case(record.case, record.trace, record.score, data)
        if document["id"] not in found and document["id"] not in known:
            new.append(f"---\n{dump_yaml(document)}")
            size += len(new[-1].encode())
        found.add(document["id"])
        if size > MOST_YAML_BYTES:
            raise InputError(f"Past {len(new):,} cases, {path} would be too large to read. Choose some, with --case.")
    if patterns and not found:
        raise InputError(f"No failing episode of {run.path} matches --case. The report lists their ids.")
    if new:
        write_output(path, [*before, *new])
    return len(new), len(found) - len(new)


def _failures(run: Run, suite: AnySuite, patterns: Sequence[str]) -> Iterator[Record]:
    for record in records(run, suite):
        is_chosen = any(fnmatchcase(name, each) for name in (record.case.id, record.name) for each in patterns or ["*"])
        if is_chosen and record.verdict.passed is False:
            yield record
