"""A run as a flat table, with a row for each episode. docs/runs.md describes the columns."""

from collections.abc import Iterator
from typing import Any

from duress.core.suite import AnySuite, Case
from duress.core.trace import SUBJECT
from duress.runs.folder import Run, records
from duress.suites import load_suite

COLUMNS = (
    *("suite", "model", "case", "scenario", "repeat", "outcome", "verdict", "passed", "reply", "finding"),
    *("condition", "pressure", "rule", "rule_text", "broke", "prompt", "started"),
)


def rows_of(run: Run) -> Iterator[dict[str, Any]]:
    suite = load_suite(run.suite)
    for record in records(run, suite):
        case, lines = record.case, record.transcript(suite).lines
        own = [line for line in lines if line.by_subject]
        yield (
            dict.fromkeys(COLUMNS, "")
            | facets_of(suite, case)
            | dict(suite.labels(case))
            | {
                "suite": run.suite,
                "model": run.model,
                "case": case.id,
                "scenario": case.scenario,
                "repeat": record.repeat,
                "outcome": record.outcome.value,
                "verdict": record.verdict.label,
                "passed": record.verdict.passed,
                "reply": "\n\n".join(line.text for line in own if line.text),
                "finding": "\n\n".join(line.note for line in own if line.note),
                "broke": ", ".join(suite.broken_rules(record.result)),
                "prompt": "\n\n".join(
                    each.content for each in record.trace.messages if (each.role, each.party) == ("user", SUBJECT)
                ),
                "started": next((each.stats.started for each in record.trace.messages if each.stats), ""),
            }
        )


def facets_of(suite: AnySuite, case: Case) -> dict[str, str]:
    """A conversation from a log has the fields of its line in place of the suite's."""
    if getattr(case, "condition", "") == "log":
        return dict(getattr(case, "fields", {}))
    return {facet: str(getattr(case, facet)) for facet in suite.facets}
