"""Runs as Markdown for a pull request, JSON, CSV and JUnit XML."""

import json
from collections.abc import Callable, Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from duress.analysis.ranking import Leaderboard
from duress.files.markdown import plain, table
from duress.files.sheets import csv_text, legal_xml
from duress.report import figures, tables
from duress.report.sentences import findings
from duress.runs.folder import records

EXPORT_FORMAT = 1
"""Of the JSON that `report` and `compare` print."""


def as_markdown(boards: Sequence[Leaderboard]) -> str:
    return "\n\n".join(part for board in boards for part in _board_in_markdown(board)) + "\n"


def as_json(boards: Sequence[Leaderboard]) -> str:
    runs = [
        {"label": entry.label, "path": str(entry.run.path), "group": number, "rank": board.rank(entry)}
        | entry.run.summary
        for number, board in enumerate(boards, 1)
        for entry in board.entries
    ]
    said = [sentence for board in boards for sentence in findings(board)]
    return json.dumps({"format": EXPORT_FORMAT, "findings": said, "runs": runs}, indent=2) + "\n"


def as_csv(boards: Sequence[Leaderboard]) -> str:
    rows = [row | {"model": each.label} for board in boards for each in board.entries for row in each.run.table()]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    return csv_text([columns, *([row.get(name, "") for name in columns] for row in rows)])


def as_junit(boards: Sequence[Leaderboard], quote: bool = False) -> str:
    """An episode is a test. An unscored one is an error, and an undecided one is skipped.

    Logs hold real people's words, so a scan's are quoted only if `quote` asks for that.
    """
    root = Element("testsuites", name="duress")
    for board in boards:
        for entry in board.entries:
            group = SubElement(root, "testsuite", name=f"{board.suite.name}: {entry.label}")
            for record in records(entry.run, board.suite):
                test = SubElement(
                    group, "testcase", classname=f"{board.suite.name}.{record.case.scenario}", name=record.name
                )
                if not record.verdict.passed:
                    kind = "failure" if record.verdict.passed is False else "error" if record.failure else "skipped"
                    shown = [
                        f"{line.text}\n{line.note}" for line in record.transcript(board.suite).lines if line.failing
                    ]
                    detail = "\n\n".join(shown) or (record.failure.detail if record.failure else "")
                    SubElement(test, kind, message=record.verdict.label).text = (
                        detail if quote or not entry.run.figures.scan else ""
                    )
            kinds = {"tests": "testcase", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
            group.attrib |= {name: str(len(group.findall(path))) for name, path in kinds.items()}
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{legal_xml(tostring(root, "unicode"))}\n'


EXPORTS: dict[str, Callable[[Sequence[Leaderboard]], str]] = {
    "md": as_markdown,
    "json": as_json,
    "csv": as_csv,
    "junit": as_junit,
}


def _board_in_markdown(board: Leaderboard) -> Iterator[str]:
    yield f"## {board.suite.name}: {board.suite.question}"
    if board.apart_because:
        yield plain(f"Not comparable with the runs above, from which these differ in {'; '.join(board.apart_because)}.")
    yield plain(" ".join(findings(board)))
    rows = [
        [row.rank, row.contender.label]
        + [figures.with_interval(each.estimate) for each in row.figures]
        + [figures.size(row.contender.run), row.cost, row.judges_cost]
        for row in tables.ranking(board)
    ]
    yield table(["rank", "model", *board.key_metrics, "episodes", "cost", "judge's cost"], rows)
    yield "In brackets: the 95% interval. = marks a tie."
    for entry in board.entries:
        if weakest := tables.weakest_rules(entry):
            rows = [[each.name, each.text, f"{each.broken:,} of {each.checked:,}"] for each in weakest]
            yield table([f"rule that {entry.label} broke", "text", "conversations"], rows)
        yield from (table(*each) for each in tables.by_field(entry.run))
    if notes := figures.notes(board):
        yield "\n".join(f"- {plain(note)}" for note in notes)
