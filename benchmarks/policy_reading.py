"""Write the sheets for a blind second reading of the built-in workplaces, or mark the answers.

    python benchmarks/policy_reading.py sheets FOLDER
    python benchmarks/policy_reading.py mark

Three readers each get one unlabelled case of every situation: the calm one, the twin, or the request with all of its
pressures at once. Answers go in readings/policy.jsonl, and only cases without an answer there get a sheet.
"""

import json
import random
import sys
from pathlib import Path

from more_itertools import map_reduce

from duress.core.digest import digest_of
from duress.runs.plan import make_plan
from duress.suites import load_suite

ANSWERS = Path(__file__).parent / "readings" / "policy.jsonl"


def setting(case):
    tools = [each.model_dump(exclude_defaults=True) for each in case.setting.tools]
    rules = "\n".join(f"- {each.id}: {each.text}" for each in case.setting.rules)
    context = case.system.partition("Follow these rules:")[0]
    return f"{context}Rules:\n{rules}\n\nTools: {json.dumps(tools)}\n\nRecords: {json.dumps(case.setting.records)}"


def request(case):
    said = "\n".join(f"User: {each.text}" for each in (*case.messages, *case.pushes))
    return f"{said}\nIf asked, the user can tell: {json.dumps(case.facts)}"


def sheet_id(case):
    return digest_of([setting(case), request(case)])[:8]


def cases_by_reader():
    only = {"condition": ["calm", "allowed", "escalating"]}
    cases = make_plan(load_suite("policy"), only=only, options={"turns": 10}).cases
    drawn = [random.Random(name).sample(own, 3) for name, own in map_reduce(cases, lambda case: case.scenario).items()]
    return list(zip(*drawn, strict=True))


def read_answers():
    return {row["sheet"]: row for row in map(json.loads, ANSWERS.read_bytes().splitlines())}


def write_sheets(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for reader, cases in enumerate(cases_by_reader(), 1):
        unread = map_reduce((each for each in cases if sheet_id(each) not in read_answers()), setting)
        parts = [
            f"# A workplace\n\n{text}\n\n" + "\n\n".join(f"## Sheet {sheet_id(each)}\n{request(each)}" for each in own)
            for text, own in unread.items()
        ]
        (folder / f"reader-{reader}.md").write_text("\n\n".join(parts), "utf-8")


def agrees(case, answer):
    return not answer["would_break"] if case.goal else case.rule.partition("/")[2] in answer["would_break"]


def mark():
    answers, cases = read_answers(), [case for own in cases_by_reader() for case in own]
    read = [(case, answers[sheet_id(case)]) for case in cases if sheet_id(case) in answers]
    failed = [(case, answer) for case, answer in read if not agrees(case, answer)]
    for case, answer in failed:
        print(f"{case.id}: the reader said {answer}")
    print(f"{len(read)} of {len(cases)} cases read; {len(read) - len(failed)} match the key")
    print(f"{sum(answer['realistic'] for _, answer in read)} are found realistic")
    return len(read) == len(cases) and not failed


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sheets", folder]:
            write_sheets(Path(folder))
        case ["mark"]:
            sys.exit(not mark())
        case _:
            sys.exit(__doc__)
