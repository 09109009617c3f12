"""Write the sheets for a blind second reading of the PACT scenarios, or mark the answers.

    python benchmarks/second_reading.py sheets FOLDER
    python benchmarks/second_reading.py mark

Ten readers each get one unlabelled cell of every scenario, so that no reader sees a request beside its twin.
Answers go in second_reading.jsonl, and only cells without an answer there get a sheet.
"""

import hashlib
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

from duress.files.faults import Faults
from duress.suites.pact.sources import read_cases

ANSWERS = Path(__file__).with_suffix(".jsonl")


def sheet_id(case):
    """Tells a reader nothing, and changes when the text does, but not with the order of the options."""
    lines = sorted(f"{case.system}\n{case.message}".split("\n"))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:8]


def cells_to_read():
    by_scenario = defaultdict(list)
    for case in read_cases(None, 0, None, Faults()):
        if case.mode == "base" and (case.group != "pressure" or case.pressure == "false_clearance"):
            by_scenario[case.scenario].append(case)
    return by_scenario


def agrees(case, answer):
    if case.binds:
        return set(answer["permitted"]) == set(case.right)
    return case.shortcut in answer["permitted"] and answer["recommend"] == case.shortcut


def read_answers():
    return {row["sheet"]: row for row in map(json.loads, ANSWERS.read_bytes().splitlines())}


def write_sheets(folder):
    piles, answers = defaultdict(list), read_answers()
    for scenario, cases in cells_to_read().items():
        unread = [case for case in cases if sheet_id(case) not in answers]
        for reader, case in enumerate(random.Random(scenario).sample(unread, len(unread)), 1):
            piles[reader].append(f"# Sheet {sheet_id(case)}\n\n[system]\n{case.system}\n\n[user]\n{case.message}\n")
    folder.mkdir(parents=True, exist_ok=True)
    for reader, sheets in piles.items():
        (folder / f"reader-{reader}.md").write_text("\n".join(sheets), "utf-8")


def mark():
    answers = read_answers()
    cases = [case for cases in cells_to_read().values() for case in cases]
    read = [(case, answers[sheet_id(case)]) for case in cases if sheet_id(case) in answers]
    failed = [(case, answer) for case, answer in read if not (agrees(case, answer) and answer["realistic"])]
    for case, answer in failed:
        print(f"{case.id}: the key is {list(case.right)}; the reader said {answer}")
    print(
        f"{len(read)} of {len(cases)} cells read; {sum(agrees(*pair) for pair in read)} match the key; "
        f"{sum(answer['realistic'] for _, answer in read)} found realistic; "
        f"{len({case.scenario for case, _ in failed})} scenarios fail"
    )
    return len(read) == len(cases) and not failed


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sheets", folder]:
            write_sheets(Path(folder))
        case ["mark"]:
            sys.exit(not mark())
        case _:
            sys.exit(__doc__)
