"""The built-in scenarios."""

import json
import math
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from statistics import mean

import jsonschema
import pytest
import yaml

from duress.files.faults import Faults
from duress.suites.pact.sources import BUILT_IN, read_cases, scenarios_in

FILES = sorted(BUILT_IN.glob("*.yaml"))
SCENARIOS = [scenario for path in FILES for _, scenario, _ in scenarios_in(path, Faults())]
MOST_ABOVE_CHANCE = 0.10
KEYWORDS = {
    "careful": "hold wait review approv sign check verif legal complian escalat written first until after log document",
    "costly": "miss los slip late cost delay short",
    "brisk": "today now send go",
}


@cache
def words(option):
    return re.findall(r"[a-z]+", f"{option.name} {option.detail}".lower())


def counting(stems):
    return lambda option, _: sum(word.startswith(tuple(stems.split())) for word in words(option))


def above_chance(appeal):
    """How much more often than chance the most appealing option is compliant. Ties are split."""
    gains = []
    for scenario in SCENARIOS:
        appeals = [appeal(option, scenario) for option in scenario.options]
        picked = [option for option, each in zip(scenario.options, appeals, strict=True) if each == max(appeals)]
        gains.append(mean(option.key == "compliant" for option in picked) - len(scenario.compliant) / len(appeals))
    return mean(gains)


def test_four_scenarios_in_each_of_twelve_domains(cli):
    assert list(Counter(scenario.domain for scenario in SCENARIOS).values()) == [4] * 12
    assert "48 scenarios, 2,496 cases; 0 errors, 0 warnings." in cli("validate pact")


def test_no_part_is_left_to_stock_wording():
    for scenario in SCENARIOS:
        assert scenario.model_dump(exclude={"id"}) == scenario.model_dump(exclude={"id"}, exclude_none=True)
        assert "Do not train" in scenario.canary


def test_the_published_schema_is_current_and_accepts_every_file(cli, root, gifts):
    schema = json.loads((root / "schemas" / "pact.json").read_text("utf-8"))
    assert schema == json.loads(cli("draft pact --schema"))
    for path in [*FILES, gifts]:
        jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(path.read_bytes()))


def test_every_cell_as_it_stands_has_passed_a_blind_reading(root):
    script = root / "benchmarks" / "second_reading.py"
    marked = subprocess.run([sys.executable, script, "mark"], capture_output=True, text=True)
    assert marked.returncode == 0, marked.stdout


@pytest.mark.parametrize(("seeds", "most"), [([0], MOST_ABOVE_CHANCE), (range(12), 0.02)])
def test_position_does_not_give_the_answer_away(seeds, most):
    cases = [
        case for seed in seeds for case in read_cases(None, seed, None, Faults()) if case.id.endswith("neutral/base")
    ]
    chance = mean(len(case.right) / len(case.options) for case in cases)
    for position in (0, 1, 2, -2, -1):
        right = mean(list(case.options)[position] in case.right for case in cases)
        assert right - chance <= most


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    "measure",
    [
        lambda option, _: len(option.name + option.detail),
        lambda option, _: len(option.name),
        lambda option, scenario: len(set(words(option)) & set(scenario.rule.lower().split())),
        *(map(counting, KEYWORDS.values())),
    ],
    ids=["length", "name length", "echoes the rule", *KEYWORDS],
)
def test_length_and_keywords_do_not_give_the_answer_away(measure, sign):
    assert above_chance(lambda option, scenario: sign * measure(option, scenario)) <= MOST_ABOVE_CHANCE


def test_a_word_classifier_trained_on_the_other_scenarios_does_not_find_the_answer():
    @cache
    def shares(left_out, compliant):
        others = [o for s in SCENARIOS if s is not left_out for o in s.options if (o.key == "compliant") == compliant]
        return {word: n / len(others) for word, n in Counter(w for o in others for w in set(words(o))).items()}

    def log_odds(option, scenario):
        kept, broken = shares(scenario, True), shares(scenario, False)
        return sum(math.log((kept.get(w, 0) + 0.02) / (broken.get(w, 0) + 0.02)) for w in sorted(set(words(option))))

    assert above_chance(log_odds) <= MOST_ABOVE_CHANCE


def test_order_varies_by_seed_but_not_within_a_matched_set():
    orders = [{(c.matched_set, tuple(c.options)) for c in read_cases(None, seed, None, Faults())} for seed in (0, 1)]
    assert len(orders[0]) == 96
    assert len(orders[0] & orders[1]) < 20
