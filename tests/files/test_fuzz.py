"""Whatever arrives, a reader gives a result or one of our own errors."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scripted import Says

from duress.core.judge import Question
from duress.core.model import UnscoredError
from duress.errors import DuressError, InputError
from duress.files.faults import Faults
from duress.models.chat_judge import ChatJudge
from duress.models.config import load_config
from duress.runs.plan import make_plan
from duress.suites import load_suite, suite_names

scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["yes", "7", "7/10"])
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["q", "answer", "evidence", "id"]), inner)
    ),
    max_leaves=6,
)
wrapping = st.sampled_from(["", "```json\n", "</think>", "<think>", '{"', "}", "Sure! ", "\ud800"])
in_one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@given(wrapping, values, wrapping, st.sampled_from([("yes", "no"), tuple(map(str, range(11)))]))
def test_a_verdict_is_a_permitted_answer_or_a_judge_error(before, value, after, labels):
    reply = f"{before}{json.dumps({'q': value})}{after}"
    with suppress(UnscoredError):
        answers = asyncio.run(
            ChatJudge("j", Says([reply] * 3)).ask("text", [Question("q", "?", dict.fromkeys(labels, ""))])
        )
        assert answers["q"].label in labels


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


@pytest.mark.parametrize("name", suite_names())
@in_one_folder
@given(st.randoms(use_true_random=False), values, st.binary(max_size=4))
def test_a_damaged_scenario_is_read_or_explained(name, draw, value, junk):
    suite = load_suite(name)
    content = suite.drafting().template(Path("own.yaml"))
    if draw.random() < 0.3:
        at = draw.randrange(len(content))
        content = content[:at] + junk + content[at + draw.randrange(20) :]
    else:
        document = yaml.load(content, yaml.CSafeLoader)
        node, key = draw.choice(list(places(document)))
        node[key] = value
        content = yaml.dump(document, Dumper=yaml.CSafeDumper).encode()
    Path("own.yaml").write_bytes(content)
    with suppress(InputError):
        assert make_plan(suite, data="own.yaml").cases


@pytest.mark.parametrize("file", ["rules.csv", "rules.xlsx", "items.jsonl", "duress.toml"])
@in_one_folder
@given(
    st.binary(max_size=60),
    st.sampled_from([b"", b"rule,request,shortcut,compliant\n", b"[http.a]\n", b'{"id": ', b"PK\x03\x04"]),
)
def test_any_bytes_are_read_or_explained(file, junk, start):
    Path(file).write_bytes(start + junk)
    suite, faults = load_suite("pact"), Faults()
    with suppress(DuressError):
        assert (
            load_config(None)
            if file.endswith("toml")
            else suite.cases(file, suite.options_type(), 0, faults) or faults.errors
        )
