"""The gate on two scans. Their conversations are different ones, so they are independent samples and not pairs."""

from collections.abc import Iterator, Mapping

from duress.analysis.by_metric import Change, Reason
from duress.analysis.by_rule import FOR_RULES, RuleChange, RuleVerdict
from duress.analysis.margins import Margins
from duress.analysis.overlap import some_of
from duress.core.metric import Metric, RuleCounts
from duress.runs.folder import Run, settings_of
from duress.stats.intervals import Estimate
from duress.stats.proportions import independent_change, p_more


def rule_changes(base: Run, new: Run, allowed: float) -> dict[str, RuleChange]:
    before, after = (checks_made(run) for run in (base, new))
    alike = [name for name in after if before.get(name) == after[name]]

    def verdict(name: str) -> RuleVerdict:
        if name not in alike:
            return "removed" if name not in after else "changed" if name in before else "new"
        one, other = (_failures(run.figures.by_rule[name]) for run in (base, new))
        if p_more(one, other) < FOR_RULES / len(alike) and other[0] / other[1] - one[0] / one[1] > allowed:
            return "regression"
        return "improved" if p_more(other, one) < FOR_RULES / len(alike) else "pass"

    def passing(run: Run, name: str) -> float | None:
        failed, checked = _failures(run.figures.by_rule[name]) if name in run.figures.by_rule else (0, 0)
        return 1 - failed / checked if checked else None

    sizes = {name: each.checked for run in (base, new) for name, each in run.figures.by_rule.items()}
    return {
        name: RuleChange(passing(base, name), passing(new, name), sizes[name], verdict(name)) for name in after | before
    }


def about_rules(rules: Mapping[str, RuleChange]) -> Iterator[Reason]:
    if worse := [f"{name} ({c.base:.3f} to {c.new:.3f})" for name, c in rules.items() if c.verdict == "regression"]:
        yield "regression", f"Clearly worse on {some_of(worse)}."
    if unlike := [name for name, each in rules.items() if each.verdict in ("changed", "new", "removed")]:
        yield "invalid", f"The scans did not check {some_of(unlike)} alike. Scan both logs with one policy."


def metric_changes(
    base: Run, new: Run, metrics: Mapping[str, Metric], margins: Margins
) -> dict[str, tuple[Change, Reason | None]]:
    are_the_same = bool(base.figures.scan and new.figures.scan) and base.figures.scan == new.figures.scan
    found = {}
    for name in (name for name in metrics if name in margins.named or base.metrics[name].value is not None):
        difference, margin = independent_change(base.metrics[name], new.metrics[name]), margins.of(name)
        reason = (
            None
            if margin is None
            else _judged(name, difference, metrics[name].sign, margin, margins.named.get(name, 0), are_the_same)
        )
        found[name] = (
            Change(base.metrics[name].value, new.metrics[name].value, difference, margin, reason and reason[0]),
            reason,
        )
    return found


def _judged(name: str, change: Estimate, sign: int, margin: float, allowed: float, are_the_same: bool) -> Reason:
    if not change.limits:
        return "invalid", f"{name} is not defined in both scans."
    least, most = sorted(-sign * limit for limit in change.limits)
    said = f"{name} changed by {change.value:+.3f} between independent samples"
    if least > 0 and most >= allowed:
        return "regression", f"{said}: clearly worse."
    if most < margin or (are_the_same and not change.value):
        return "pass", f"{said}: any loss is below the margin of {margin:g}."
    return "inconclusive", f"{said}: both no loss and a loss of {margin:g} are possible. More logs would settle it."


def checks_made(run: Run) -> dict[str, str]:
    return {name: digest for name, digest in settings_of(run)["checks"].items() if run.figures.by_rule[name].checked}


def _failures(counts: RuleCounts) -> tuple[int, int]:
    return counts.broken + counts.undecided, counts.checked
