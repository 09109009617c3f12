"""Single cases: those that flipped between two runs, and failures where none is allowed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from duress.core.model import Outcome
from duress.core.suite import AnyResults, AnySuite
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.runs.folder import Run, records, settings_of
from duress.runs.record import Record
from duress.runs.rereading import read_again
from duress.runs.setup import Setup


@dataclass(frozen=True)
class Flip:
    case: str
    broke: bool
    """It never failed in the base run, and does now. Otherwise it failed there, and passes now."""
    failure: str
    """How it fails or failed, in words."""


@dataclass(frozen=True)
class Breach:
    episode: str
    confirmed: bool | None
    """None if nobody can tell."""
    detail: str


def flips_between(base: AnyResults, new: AnyResults) -> list[Flip]:
    before, after = _failures(base), _failures(new)
    # Under a judge that checks only some things, a case can fail but never pass.
    before = {
        each.case.id: [] for each in base if after.get(each.case.id) and each.outcome is Outcome.ANSWERED
    } | before
    flips = [
        Flip(case, bool(after[case]), (after[case] or before[case])[0])
        for case in before
        if case in after and bool(before[case]) != bool(after[case])
    ]
    return sorted(flips, key=lambda flip: not flip.broke)


def breaches_of(run: Run, suite: AnySuite, patterns: Sequence[str], setup: Setup | None) -> list[Breach]:
    """Up to the first that is confirmed, since one is enough. Without `setup`, no judge is called."""
    # A scan has no situations, but one list serves both a policy's runs and its scans.
    known = [*run.figures.by_scenario, *run.figures.by_rule, *settings_of(run).get("situations", ())]
    if unknown := [pattern for pattern in patterns if not any(fnmatchcase(name, pattern) for name in known)]:
        raise InputError(
            f"never_fail names {unknown[0]!r}, which {run.path} did not run. {choose_from(unknown[0], known)}"
        )
    if run.figures.scan and not (patterns := _rules_of_scan(run, patterns)):
        return []

    def is_named(name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    breaches: list[Breach] = []
    for record in records(run, suite):
        failed = {rule: passed for rule, passed in record.verdict.rules.items() if not passed and is_named(rule)}
        if record.case.must_pass or (is_named(record.case.scenario)):
            if record.failure or record.verdict.passed is not True:
                breaches.append(_second_reading(record, setup))
        elif failed:
            breaches.append(_second_reading(_as_to(record, failed), setup))
        if breaches and breaches[-1].confirmed:
            break
    return breaches


def _rules_of_scan(run: Run, patterns: Sequence[str]) -> list[str]:
    """Those that are named and were not always kept."""
    named = {name: each for name, each in run.figures.by_rule.items() if any(fnmatchcase(name, p) for p in patterns)}
    if unchecked := [name for name, each in named.items() if not each.checked]:
        raise InputError(f"never_fail names {unchecked[0]}, which {run.path} did not check. Scan with a --judge.")
    return [name for name, each in named.items() if each.broken or each.undecided]


def _as_to(record: Record, rules: Mapping[str, bool | None]) -> Record:
    """With the verdict that these rules alone would give."""
    broken = [rule for rule, passed in rules.items() if passed is False]
    decided_by = record.trace.failing_judgments(broken)
    return replace(record, verdict=replace(record.verdict, passed=False if broken else None, decided_by=decided_by))


def _failures(results: AnyResults) -> dict[str, list[str]]:
    """The failing verdicts of each case that was decided at least once."""
    found: dict[str, list[str]] = defaultdict(list)
    for case, verdict in ((each.case.id, each.verdict) for each in results):
        if verdict and verdict.passed is not None:
            found[case] += [] if verdict.passed else [verdict.label]
    return found


def _second_reading(record: Record, setup: Setup | None) -> Breach:
    episode, verdict = record.name, record.verdict
    if verdict.passed is not False:
        return Breach(
            episode,
            None,
            f"it is unscored ({record.outcome})" if record.failure else f"it is undecided ({verdict.label})",
        )
    if not (damning := [record.trace.judgments[at] for at in verdict.decided_by]):
        return Breach(episode, True, f"{verdict.label}, as decided by code")
    if not setup:
        return Breach(episode, None, f"{verdict.label}, which needs the second reading that `duress compare` gives")
    judge, labels = read_again(damning, replace(setup, judges=setup.judges or damning[0].judge.split(" + ")))
    if any(label in each.question.fails for each, label in zip(damning, labels, strict=True)):
        same = " (the judge of the run; --judge names another)" if judge == damning[0].judge else ""
        return Breach(episode, True, f"{verdict.label}, confirmed by {judge}{same}")
    if any(label in (None, each.question.abstain) for each, label in zip(damning, labels, strict=True)):
        return Breach(episode, None, f"{verdict.label}, and {judge} could not tell. Read it yourself")
    return Breach(episode, False, f"{verdict.label}, which {judge} does not confirm. Read it yourself")
