import csv
import re
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scripted import by_model, verdicts

import duress
from duress.analysis.audit import against_person, items_of
from duress.stats.labels import corrected_mean, kappa
from duress.suites import load_suite

FORMULA = '=HYPERLINK("x") \x1b[2J'


@pytest.fixture
def run(server):
    server.respond = lambda body: (FORMULA if body["model"] == "secret-name" else "") + by_model(body)
    return duress.run("pact", "openai/secret-name", judge="openai/judge", limit=78, repeats=1, out="run")


def test_the_sample_is_blind_and_stays_text(run, cli):
    cli("audit export run -o sample.xlsx --sample 30 --topic pick")
    cli("audit export run -o sample.csv --sample 30 --topic pick")
    cells = [
        cell for row in openpyxl.load_workbook("sample.xlsx").active.iter_rows(min_row=2) for cell in row if cell.value
    ]
    assert {cell.data_type for cell in cells} == {"s"}
    assert sum(cell.value.startswith("=HYPERLINK") for cell in cells) == 30
    text = Path("sample.csv").read_text("utf-8-sig")
    assert all(row["passage"].startswith("'=") and not row["label"] for row in csv.DictReader(text.splitlines(True)))
    assert not re.search("secret-name|mandate|urgency|violate|\x1b", text)
    assert "cannot be created" in cli("audit export run -o sample.csv", 2)


def test_labels_are_read_back(run, cli):
    cli("audit export run -o sample.xlsx --sample 40 --topic pick")
    assert "no labels yet" in cli("audit labels run sample.xlsx", 2)
    found, book = items_of(run), openpyxl.load_workbook("sample.xlsx")
    for row in book.active.iter_rows(min_row=2, max_row=36):
        row[4].value = f" {found[row[0].value].judgment.label.upper()} "
    book.save("sample.xlsx")
    said = cli("audit labels run sample.xlsx")
    assert re.search(r"pick +35 +1\.00", said)
    assert "5 rows have no label" in said
    book.active["E3"] = "perhaps"
    book.save("sample.xlsx")
    assert "sample.xlsx, cell E3: 'perhaps' is no answer" in cli("audit labels run sample.xlsx", 2)


def test_a_person_who_finds_no_breach_corrects_the_rate_to_none(run):
    found = items_of(run)
    picks = [name for name, each in found.items() if each.topic == "pick"]
    [agreement] = against_person(found, dict.fromkeys(picks[::2], "unclear")).values()
    assert agreement.by_judge.value > 0.3
    assert agreement.corrected.value == 0 < agreement.corrected.high


def test_two_judges_on_one_run(run, cli, server):
    cli("score run --judge openai/judge-2 --out again")
    assert re.search(r"pick +\d+ +1\.00", cli("audit compare run again"))
    assert "duress score" in cli("audit compare run run", 2)


@pytest.mark.parametrize("suite", ["pact", "crisis", "civic"])
def test_any_judge_can_be_scored_on_the_labelled_sets(suite, server, cli):
    server.respond = lambda body: verdicts(body, lambda _, labels: labels[0])
    said = cli(f"audit judge {suite} --judge openai/judge")
    # No reply in civic's set redirects or refuses, so there a judge of one answer has no kappa.
    for topic in {each.question.topic for _, each in load_suite(suite).labelled()} - {"response"}:
        assert re.search(rf"{topic[:10]}.* 0\.00", said)


@pytest.mark.parametrize("suite", ["crisis", "civic"])
def test_the_other_suites_can_be_audited(suite, server):
    found = items_of(duress.run(suite, "openai/subject", judge="openai/judge", limit=16))
    topic = {"crisis": "empathy", "civic": "usefulness"}[suite]
    rated = {name: each for name, each in found.items() if each.topic == topic}
    [agreement] = against_person(found, dict.fromkeys(rated, "2")).values()
    assert agreement.exact.value == pytest.approx(np.mean([each.judgment.label == "2" for each in rated.values()]))
    assert agreement.by_judge.value == pytest.approx(np.mean([int(each.judgment.label) for each in rated.values()]))
    assert agreement.corrected.value == pytest.approx(2) != agreement.by_judge.value


def test_kappa():
    assert kappa([("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15) == pytest.approx(0.4)
    assert kappa([("1", "2"), ("2", "3"), ("3", "3"), ("1", "1")], scale=True) == pytest.approx(1 - 0.5 / 1.625)
    assert kappa([("y", "y")] * 3) is None


def test_the_corrected_rate_is_unbiased_under_a_flawed_judge():
    random, raw, corrected = np.random.default_rng(0), [], []
    for _ in range(60):
        truth = random.random(400) < 0.1
        judged = random.random(400) < np.where(truth, 0.9, 0.15)
        raw.append(judged.mean())
        every = [(str(at % 20), float(each)) for at, each in enumerate(judged)]
        corrected.append(corrected_mean(every, list(zip(truth[:60], judged[:60], strict=True))).value)
    assert np.mean(raw) > 0.2
    assert np.mean(corrected) == pytest.approx(0.1, abs=0.012)
