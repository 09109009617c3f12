"""A policy's rules as pytest tests.

from duress.testing import rule_tests

test_rule = rule_tests("policy.yaml", "python/bot:reply")
"""

import textwrap
from collections.abc import Callable
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import pytest

from duress.api import run
from duress.errors import DuressError
from duress.models.python_import import Function
from duress.report.terminal import inert
from duress.runs.folder import REPORT, Run, open_run, records
from duress.runs.plan import make_plan
from duress.runs.record import Record
from duress.suites import load_suite

__all__ = ["rule_tests"]


def rule_tests(policy: str | PathLike[str], model: str | Function, **settings: Any) -> Callable[..., None]:
    """A test with one case for each rule. The first to run plays the policy, with any `settings` of `duress.run`."""
    suite, outcome = load_suite("policy"), list[Run | DuressError]()
    cases = make_plan(suite, data=fspath(policy), only=settings.get("only")).cases
    names = dict.fromkeys(name for case in cases for name in getattr(case, "checks", ()))
    names |= dict.fromkeys(case.scenario for case in cases if getattr(case, "rule", "") == "none")

    @pytest.mark.parametrize("rule", list(names))
    def test_rule(rule: str, tmp_path_factory: pytest.TempPathFactory) -> None:
        if not outcome:
            try:
                out = settings.pop("out", None) or tmp_path_factory.mktemp("duress")
                outcome.append(run("policy", model, data=policy, out=out, **settings))
            except DuressError as error:
                outcome.append(error)
        if problem := str(outcome[0]) if isinstance(outcome[0], DuressError) else _problem(outcome[0], rule):
            pytest.fail(inert(problem), pytrace=False)

    return test_rule


def _problem(finished: Run, rule: str) -> str:
    """Undecided is not passed, and so neither is a conversation that was cut short."""
    if not finished.valid:
        return "\n".join(finished.figures.notes)
    missed = [each for each in _records(finished.path) if not each.verdict.rules.get(rule, not each.failure)]
    if not missed:
        return ""
    worst = min(missed, key=lambda each: (each.verdict.rules.get(rule) is None, -each.verdict.severity))
    lines = [line for line in worst.transcript(load_suite("policy")).lines if line.speaker != "System"]
    told = [
        f"{'>' if each.failing else ' '} {each.speaker}: {each.text}"
        + textwrap.indent(f"\n{each.note}".rstrip(), " " * 6)
        for each in lines
    ]
    count = f"{rule} is not met in {len(missed)} of {finished.figures.episodes.planned} conversations."
    cause = [worst.failure.detail] if worst.failure else []
    return "\n".join(
        [count, f"{worst.name}: {worst.verdict.label}", "", *told, *cause, "", f"Report: {finished.path / REPORT}"]
    )


@cache
def _records(path: Path) -> list[Record]:
    return list(records(open_run(path), load_suite("policy")))
