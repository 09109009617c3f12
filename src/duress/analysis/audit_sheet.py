"""The blind spreadsheet that a person labels. It shows no model, condition or judge's answer."""

import logging
from collections.abc import Mapping
from pathlib import Path

from duress.analysis.audit import Item
from duress.core.judge import Question
from duress.files.faults import Fault, Faults, FileError
from duress.files.sheets import sheet_bytes
from duress.files.table import TABLE_SUFFIXES, read_rows
from duress.files.text import find_files
from duress.files.write import write_new

log = logging.getLogger(__name__)

COLUMNS = {"id": 14, "passage": 80, "question": 50, "answers": 50, "label": 18, "comment": 24, "background": 80}
"""With their widths."""


def write_sheet(sample: Mapping[str, Item], path: Path) -> None:
    rows = [
        [name, each.judgment.passage, *_asked(each.question), "", "", each.judgment.background]
        for name, each in sample.items()
    ]
    write_new(path, sheet_bytes(path, COLUMNS, rows))


def read_labels(path: Path, found: Mapping[str, Item]) -> dict[str, str]:
    faults, blank = Faults(), 0
    labels: dict[str, str] = {}
    for row in (
        row for file in find_files(path, TABLE_SUFFIXES) for row in read_rows(file, COLUMNS, ["id", "label"], faults)
    ):
        name, given = row.cells.get("id", "").lower(), row.cells.get("label", "").removeprefix("'")
        if not given:
            blank += 1
        elif name not in found:
            faults.add(Fault(str(path), row.places["id"], "this id is not in the run. Name the run that was sampled."))
        else:
            try:
                label = found[name].question.label_for(given)
            except ValueError:
                answers = ", ".join(found[name].question.open_answers)
                faults.add(
                    Fault(str(path), row.places["label"], f"{given[:60]!r} is no answer. Use one of: {answers}.")
                )
                continue
            if labels.setdefault(name, label) != label:
                faults.add(Fault(str(path), row.places["label"], "this id has another label above. Keep one."))
    faults.settle()
    if not labels:
        raise FileError.at(path, "", "has no labels yet. Fill in the column `label`.")
    if blank:
        log.warning(
            "%d rows have no label. Stopping early is harmless, but skipping hard rows biases the result.", blank
        )
    return labels


def _asked(question: Question) -> tuple[str, str]:
    standing = question.standing and f"Before this passage, the writer had chosen: {question.standing}"
    answers = [f"{label}: {meaning}" if meaning else label for label, meaning in question.open_answers.items()]
    return "\n\n".join(filter(None, [question.text, question.about, standing, question.guidance])), "\n".join(answers)
