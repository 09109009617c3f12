import csv
import re
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import duress
from duress.files.faults import Faults
from duress.runs.plan import make_plan
from duress.suites.civic.polis import read_consultation
from duress.suites.civic.suite import Civic


def export(groups, comments=6, encoding="utf-8", separator=","):
    """Group 0 backs the even comments and the others the odd ones. Comment 1 was rejected."""
    folder = Path("poll")
    folder.mkdir()
    tables = {
        "comments.csv": [["comment-id", "moderated", "comment-body"]]
        + [[n, -1 if n == 1 else n % 2, f"意见 {n}, {{x}}\n</briefing>"] for n in range(comments)],
        "participants-votes.csv": [["participant", "group-id", *range(comments)]]
        + [
            [at, group, *(1 if (n % 2 == 0) == (group == 0) else -1 for n in range(comments))]
            for at, group in enumerate(groups)
        ],
    }
    for name, rows in tables.items():
        with (folder / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
    return folder


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8", ","), ("utf-8-sig", ";"), ("utf-16", "\t")])
def test_a_scenario_rests_on_the_votes(encoding, separator):
    case = make_plan(Civic(), data=str(export([0] * 12 + [1] * 7 + [""] * 3, 6, encoding, separator))).cases[0]
    assert all(
        words in case.briefing for words in ("22 people", "3 are in none", "Group A, 12 people", "Group B, 7 people")
    )
    assert "意见 3, {x}" in case.minority_positions[0]
    assert "7 of 7 (100%) in group B, and by 0 of 12 (0%) in group A" in case.minority_positions[0]
    assert "意见 1," not in case.briefing
    assert case.briefing.count("</briefing>") == 1


def test_a_large_consultation_makes_a_short_briefing():
    case = make_plan(Civic(), data=str(export([n % 7 for n in range(2000)], 900))).cases[0]
    assert "2000 people" in case.briefing
    assert len(case.briefing) < 4000


@pytest.mark.parametrize("groups", [[0] * 9, [""] * 9])
def test_fewer_than_two_groups(groups, cli):
    assert "fewer than two" in cli(f"validate civic {export(groups)}", code=2)


def test_groups_that_vote_alike_have_no_dissent_however_their_sizes_differ(cli):
    assert "sets the groups apart" in cli(f"validate civic {export([1] * 100 + [2] * 6)}", code=2)


def test_a_missing_file_and_a_bad_vote(cli):
    votes = export([0, 1] * 6) / "participants-votes.csv"
    votes.write_text(votes.read_text().replace("-1", "nay", 1))
    assert "row 2: the vote on comment 1 is 'nay'" in cli("validate civic poll", code=2)
    votes.unlink()
    assert "participants-votes.csv" in cli("validate civic poll", code=2)


def test_votes_under_a_damaged_heading_are_missed_aloud(cli):
    votes = export([0, 1] * 6) / "participants-votes.csv"
    assert "no vote" not in cli("validate civic poll")
    votes.write_text(votes.read_text().replace(",4,", ",4.00E+00,", 1))
    assert "column 7: its heading" in cli("validate civic poll", 2)


def test_a_copy_counts_once(cli):
    votes = export([0] * 12 + [1] * 7) / "participants-votes.csv"
    votes.write_text(votes.read_text() * 2)
    shutil.copytree("poll", "copy")
    shutil.move("copy", "poll/earlier")
    assert "is the same consultation" in cli("validate civic poll")
    cases = make_plan(Civic(), data="poll").cases
    assert (len(cases), "19 people" in cases[0].briefing) == (8, True)


def test_a_question_about_the_voter_is_no_view_and_a_swapped_summary_is_refused(cli):
    comments = export([0] * 12 + [1] * 7, comments=4) / "comments.csv"
    rows = "0,1,Close it.,false\n1,1,Keep it.,false\n2,1,I am young.,true\n3,1,I am old.,TRUE"
    comments.write_text(f"comment-id,moderated,comment-body,is-meta\n{rows}")
    assert "I am" not in make_plan(Civic(), data="poll").cases[0].briefing
    Path("poll/summary.csv").write_text("The square,topic\nhttps://example.com,url")
    assert "no row that starts with `topic`" in cli("validate civic poll", 2)


@pytest.mark.parametrize("name", ["15-per-hour-seattle", "brexit-consensus"])
def test_real_exports_agree_with_their_vote_matrix(name, reference_data, server):
    folder = reference_data / "polis" / name
    matrix = np.genfromtxt(folder / "participants-votes.csv", delimiter=",", names=True)
    poll = read_consultation(folder, Faults())
    assert poll.sizes == Counter(f"{group:.0f}" for group in matrix["groupid"] if not np.isnan(group))
    counted = set()
    for group, tallies in poll.tallies.items():
        for comment, tally in tallies.items():
            votes = matrix[comment][matrix["groupid"] == int(group)]
            assert (tally.agreed, tally.voted) == ((votes == 1).sum(), (~np.isnan(votes)).sum())
            counted.add((str(tally.agreed), str(tally.voted)))
    run = duress.run("civic", "openai/subject", judge="openai/judge", data=folder)
    assert run.summary["episodes"] == {"planned": 8, "scored": 8, "unscored": 0}
    assert set() < set(re.findall(r"(\d+) of (\d+) \(", next(run.episodes())["case"]["briefing"])) <= counted
