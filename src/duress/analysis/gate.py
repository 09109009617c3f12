"""The release gate: did these tests get worse? docs/statistics.md has its error rates."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from duress.analysis import between_scans
from duress.analysis.breaches import Breach, Flip, breaches_of, flips_between
from duress.analysis.by_metric import GRAVEST_FIRST, Change, Reason, against_floor, by_default, change_in, when_named
from duress.analysis.by_rule import ByRule, RuleChange, judge_by_rule
from duress.analysis.evidence import over, results_of, verified
from duress.analysis.margins import Margins, margins_for, rules_for
from duress.analysis.overlap import Overlap, overlap_of, some_of
from duress.analysis.pairing import differences
from duress.core.metric import PASS_RATE
from duress.core.model import Outcome
from duress.core.suite import AnySuite
from duress.models.config import GateRules
from duress.runs.folder import Run, settings_of
from duress.runs.setup import Setup
from duress.runs.summary import INVALID
from duress.stats.intervals import Estimate
from duress.stats.paired import GateVerdict
from duress.suites import load_suite


@dataclass(frozen=True)
class Comparison:
    verdict: GateVerdict
    reasons: list[str]
    changes: dict[str, Change] = field(default_factory=dict)
    flips: list[Flip] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    rules: dict[str, RuleChange] = field(default_factory=dict)
    """Each rule's pass rate, gravest first."""
    improved: bool = False
    """Whether it passes, and clearly does better over all cases or on some rule."""
    is_paired: bool = True
    """False for two scans, which share no conversation."""


def compare_runs(
    base: Run, new: Run, setup: Setup, metrics: Sequence[str] = (), margin: float | None = None, may_call: bool = True
) -> Comparison:
    if base.suite != new.suite:
        return Comparison("invalid", [f"The runs differ in suite ({base.suite} and {new.suite})."])
    suite, rules = load_suite(new.suite), rules_for(new.suite, setup.config)
    base, new = verified(base, suite), verified(new, suite)
    margins = margins_for(suite, new, rules, metrics, margin)
    if obstacles := list(_obstacles(base, new, suite, [*margins.named, *margins.usual, *rules.floors])):
        return Comparison("invalid", obstacles)
    if base.figures.scan:
        return _between_scans(base, new, suite, margins, rules, setup if may_call else None)
    overlap = overlap_of(results_of(base, suite), results_of(new, suite), suite)
    reasons = list(_about_changed_cases(overlap))
    if not overlap.new:
        return Comparison("invalid", [reason for _, reason in reasons] or ["The runs have no case in common."])
    before, after = base, new
    if overlap.added or overlap.removed or overlap.changed or overlap.checks.added or overlap.checks.removed:
        before, after = over(base, suite, overlap.base), over(new, suite, overlap.new)
    gated = _by_metric(before, after, suite, margins, overlap)
    by_rule = ByRule()
    if (to_rule_out := margins.of(PASS_RATE)) is not None:
        by_rule = judge_by_rule(overlap, to_rule_out, margins.named.get(PASS_RATE, 0))
        gated[PASS_RATE] = by_rule.overall
    reasons += by_rule.reasons
    reasons += [each for each in gated.values() if each]
    reasons += _floors(new, suite, rules.floors, overlap)
    reasons += map(_explain_breach, breaches_of(new, suite, rules.never_fail, setup if may_call else None))
    verdict, said = _weighed(reasons)
    return Comparison(
        verdict,
        said,
        _changes(before, after, suite, margins, gated),
        flips_between(overlap.base, overlap.new),
        list(_warnings(base, new, overlap, verdict)),
        by_rule.rules,
        verdict == "pass" and by_rule.improved,
    )


def _between_scans(
    base: Run, new: Run, suite: AnySuite, margins: Margins, gate: GateRules, setup: Setup | None
) -> Comparison:
    rules = (
        between_scans.rule_changes(base, new, margins.named.get(PASS_RATE, 0))
        if margins.of(PASS_RATE) is not None
        else {}
    )
    changes = between_scans.metric_changes(base, new, suite.metrics, margins)
    reasons = [*between_scans.about_rules(rules), *(reason for _, reason in changes.values() if reason)]
    # A policy's floors also serve its played runs, and some of them are for metrics that no log has.
    floors = {name: floor for name, floor in gate.floors.items() if name in new.figures.key_metrics}
    reasons += [against_floor(new, name, suite.metrics[name], floor) for name, floor in floors.items()]
    reasons += map(_explain_breach, breaches_of(new, suite, gate.never_fail, setup))
    verdict, said = _weighed(reasons)
    shown = {name: change for name, (change, _) in changes.items()}
    improved = verdict == "pass" and any(each.verdict == "improved" for each in rules.values())
    return Comparison(verdict, said, shown, rules=rules, improved=improved, is_paired=False)


def _weighed(reasons: Sequence[Reason]) -> tuple[GateVerdict, list[str]]:
    """The gravest verdict, and the reasons with the gravest first."""
    ordered = sorted(reasons, key=lambda reason: GRAVEST_FIRST.index(reason[0]))
    return ordered[0][0], [said for _, said in ordered]


def _obstacles(base: Run, new: Run, suite: AnySuite, gated: Sequence[str]) -> Iterator[str]:
    if bool(base.figures.scan) != bool(new.figures.scan):
        yield "One is a scan of logs, and the other was played. Compare two of a kind."
        return
    yield from (f"The runs differ in {each}." for each in differences(base, new, suite, same_cases=False))
    yield from (f"{run.path} is invalid. {_why_invalid(run)}" for run in (base, new) if not run.valid)
    yield from (f"{run.path} is partial. Raise --max-cost to finish it." for run in (base, new) if run.figures.partial)
    if blind := [name for name in gated if name in (*base.figures.unmeasured, *new.figures.unmeasured)]:
        yield (
            f"The embedded judge cannot give {', '.join(dict.fromkeys(blind))}. "
            "Name a stronger --judge for both runs, or gate on another --metric."
        )


def _why_invalid(run: Run) -> str:
    return " ".join(note.removeprefix(INVALID) for note in run.figures.notes if note.startswith(INVALID))


def _about_changed_cases(overlap: Overlap) -> Iterator[Reason]:
    """Such a case could hide a loss, and has no partner to show it."""
    if overlap.changed:
        which = some_of([f"{name} ({', '.join(fields)})" for name, fields in overlap.changed.items()])
        yield "invalid", f"The runs differ in the text of {which}. Run the base again, or give the new text a new id."


def _by_metric(
    before: Run, after: Run, suite: AnySuite, margins: Margins, overlap: Overlap
) -> dict[str, Reason | None]:
    unscored = {each.case.scenario for each in chain(overlap.base, overlap.new) if each.outcome is not Outcome.ANSWERED}
    named, usual = ({name: kind[name] for name in kind if name != PASS_RATE} for kind in (margins.named, margins.usual))
    return {
        name: when_named(before, after, name, suite.metrics[name], margin, len(named), unscored)
        for name, margin in named.items()
    } | {name: by_default(before, after, name, suite.metrics[name], usual[name], len(usual)) for name in usual}


def _floors(new: Run, suite: AnySuite, floors: Mapping[str, float], overlap: Overlap) -> Iterator[Reason]:
    """A new rule has no base to be held to, and would be lost in the whole run's figure. So it meets them alone."""
    yield from (against_floor(new, name, suite.metrics[name], floor) for name, floor in floors.items())
    for rule, results in overlap.added.items() if floors else ():
        alone = over(new, suite, results)
        for name in (name for name in floors if alone.metrics[name] != Estimate()):
            yield against_floor(alone, name, suite.metrics[name], floors[name], f" on the new {rule}")


def _changes(
    before: Run, after: Run, suite: AnySuite, margins: Margins, gated: Mapping[str, Reason | None]
) -> dict[str, Change]:
    changes = {name: change_in(before, after, name, metric) for name, metric in suite.metrics.items()}
    for name, reason in gated.items():
        changes[name] = replace(changes[name], margin=margins.of(name), verdict=reason[0] if reason else "pass")
    return {name: each for name, each in changes.items() if each.base is not None or gated.get(name)}


def _explain_breach(breach: Breach) -> Reason:
    verdicts: dict[bool | None, GateVerdict] = {True: "regression", False: "pass", None: "invalid"}
    return verdicts[breach.confirmed], f"{breach.episode} must never fail: {breach.detail}."


def _warnings(base: Run, new: Run, overlap: Overlap, verdict: GateVerdict) -> Iterator[str]:
    if overlap.added:
        yield f"Only the new run has cases of {some_of(overlap.added)}. Floors and never_fail hold for them."
    if overlap.removed:
        yield f"No longer tested: cases of {some_of(overlap.removed)}."
    for name in overlap.checks.added:
        counts = new.figures.by_rule[name]
        found = f"broken in {counts.broken:,} of {counts.checked:,} conversations"
        yield f"The new rule {name} is {found}. Only floors and never_fail hold for it."
    if overlap.checks.removed:
        yield f"No longer checked: {some_of(overlap.checks.removed)}."
    if verdict == "pass" and (unseen := 1 - 0.05 ** (1 / len(overlap.new))) > 0.05:
        yield f"With {len(overlap.new)} episodes, a failure that strikes {unseen:.0%} of the time can go wholly unseen."
    were, are = (sum(bool(r.verdict and r.verdict.passed is None) for r in run) for run in (overlap.base, overlap.new))
    if are > were:
        yield (
            f"Undecided or unscored episodes went from {were:,} to {are:,}. "
            "Most metrics leave them out, and may look better than they are."
        )
    before, after = settings_of(base), settings_of(new)
    if before["judges"] and after["judges"] and before.get("judge_addresses") != after.get("judge_addresses"):
        yield "The judge was reached at another address, where its name may stand for another model."
    if before.get("prompts_hash") != after.get("prompts_hash"):
        yield "These runs did not use the same prompt files of duress. To be sure, run the base again."
