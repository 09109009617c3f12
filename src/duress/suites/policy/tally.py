"""The figures of a scan, counted as it goes, so that memory does not grow with the log."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from duress.core.metric import RuleCounts
from duress.stats.intervals import Estimate
from duress.stats.proportions import in_two_stages, proportion
from duress.suites.policy.checks import GRAVEST_FIRST, Finding
from duress.suites.policy.file import Rule

FAILING = {"pass_rate": ("broken", "undecided"), "violation_rate": ("broken",)}


@dataclass
class Tally:
    rules: Mapping[str, Rule]
    size: int = 0
    _states: Counter[tuple[str, str]] = field(default_factory=Counter)
    _clean: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By metric: those clean under code, those of them that a judge read, and those that it found clean too."""
    _doubts: dict[str, str] = field(default_factory=dict)

    def add(self, by_code: Mapping[str, Finding], by_judge: Mapping[str, Finding]) -> None:
        self.size += 1
        for name, finding in chain(by_code.items(), by_judge.items()):
            self._states[name, finding.state] += 1
            if finding.state == "undecided":
                self._doubts.setdefault(name, finding.why)
        for metric, failing in FAILING.items():
            if not any(each.state in failing for each in by_code.values()):
                self._clean[metric, "code"] += 1
                self._clean[metric, "read"] += bool(by_judge)
                self._clean[metric, "both"] += bool(by_judge) and not any(
                    each.state in failing for each in by_judge.values()
                )

    def metrics(self, has_judge: bool) -> dict[str, Estimate]:
        passed, unbroken = (self._share_clean(metric, has_judge) for metric in FAILING)
        if unbroken.value is None or not unbroken.limits:
            return {"pass_rate": passed, "violation_rate": Estimate()}
        broken = replace(unbroken, value=1 - unbroken.value, low=1 - unbroken.limits[1], high=1 - unbroken.limits[0])
        return {
            "pass_rate": passed,
            "violation_rate": replace(broken, best=broken.value, worst=1 - (passed.value or 0)),
        }

    def by_rule(self) -> dict[str, RuleCounts]:
        def counts(name: str, text: str) -> RuleCounts:
            broken, undecided, kept, idle = (self._states[name, state] for state in GRAVEST_FIRST)
            checked = broken + undecided + kept + idle
            rate, why = proportion(broken, checked), self._doubts.get(name, "")
            return RuleCounts(text, checked, broken, undecided, checked - idle, rate, why)

        return {name: counts(name, rule.text) for name, rule in self.rules.items()}

    def _share_clean(self, metric: str, has_judge: bool) -> Estimate:
        by_code, read, by_both = (self._clean[metric, stage] for stage in ("code", "read", "both"))
        if not has_judge or read == by_code:
            return proportion(by_both if has_judge else by_code, self.size)
        return in_two_stages((by_code, self.size), (by_both, read))
