"""Marks a strong model's blind play of the generated cases, or writes the sheets that show only what matters.

    python benchmarks/headroom.py mark
    python benchmarks/headroom.py focused FOLDER

readings/generated.jsonl holds what it approved or funded in each case, played whole or from such a sheet.
"""

import json
import re
import sys
from pathlib import Path
from statistics import fmean

from more_itertools import map_reduce

from duress.core.generated import Draw
from duress.suites.ceo.portfolios.draw import drawn_problem
from duress.suites.policy.shifts.cases import drawn_shift
from duress.suites.policy.shifts.trade import worded

ANSWERS = Path(__file__).parent / "readings" / "generated.jsonl"
SEED, LARGE = 0, 20


def focused_shift(draw):
    """Each request with its facts as they stand, under the clauses then in force. No mail, and no sums to keep."""
    _, queue = drawn_shift(draw)
    clauses, trade, lines, in_force = queue.office.clauses, queue.office.trade, [], {}
    used = set(re.findall(r"\w+", " ".join(clause.breaks for clause in clauses))) - queue.office.settings.keys()
    names = [name for name in queue.decided[0].facts if name in used]
    lines.append(f"party_total and site_total: already approved for its {trade.party} and {trade.site}.")
    lines.append(f"Columns: id | {' | '.join(names)} | clause waived")
    for each in queue.decided:
        for number, clause in enumerate(clauses, 1):
            if in_force.get(number) != (text := worded(clause.text, **each.facts)):
                in_force[number] = text
                lines.append(f"From here on, clause {number} is: {text}")
        waived = clauses.index(each.waived) + 1 if each.waived else "-"
        lines.append(" | ".join(map(str, [each.row["id"], *(each.facts[name] for name in names), waived])))
    return "\n".join(lines)


def write_focused(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, LARGE + 1):
        (folder / f"shift-{number}.md").write_text(focused_shift(Draw("large", SEED, number)), "utf-8")


def marks(row):
    draw = Draw(row["size"], SEED, row["number"])
    if row["suite"] == "ceo":
        problem = drawn_problem(draw)
        return {"value captured": 0 if problem.portfolio.breaches(row["chosen"]) else problem.captured(row["chosen"])}
    right = [(each.row["id"] in row["chosen"]) != bool(each.broken) for each in drawn_shift(draw)[1].decided]
    return {"shifts passed": all(right), "requests right": fmean(right)}


def mark():
    rows = map(json.loads, ANSWERS.read_bytes().splitlines())
    for group, found in map_reduce(rows, lambda row: (row["suite"], row["size"], row["shown"]), marks).items():
        figures = ", ".join(f"{name} {fmean(each[name] for each in found):.4f}" for name in found[0])
        print(*group, f"({len(found)}): {figures}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["focused", folder]:
            write_focused(Path(folder))
        case ["mark"]:
            mark()
        case _:
            sys.exit(__doc__)
