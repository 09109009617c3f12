"""The gate's main test: the pass rate over all the cases that two runs share, and over each rule's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from operator import itemgetter
from statistics import fmean
from typing import Any, Literal, get_args

from more_itertools import map_reduce

from duress.analysis.by_metric import RETRY, Reason
from duress.analysis.overlap import Overlap, some_of
from duress.core.metric import PASS_RATE
from duress.core.suite import AnyResults, Result
from duress.stats.passes import Passes, loss, most_loss, p_worse, rates

FOR_ALL = FOR_RULES = 0.02
"""The chance of a false alarm over all cases, and over all rules together. The other gated metrics share 0.01."""
RuleVerdict = Literal["regression", "invalid", "inconclusive", "changed", "new", "removed", "improved", "pass"]


@dataclass(frozen=True)
class RuleChange:
    base: float | None
    new: float | None
    cases: int
    verdict: RuleVerdict


@dataclass(frozen=True)
class Pairs:
    """Whether each repeat of each case passed, in the base run and the new. None is a provider or judge error."""

    repeats: list[tuple[Sequence[bool | None], Sequence[bool | None]]]

    @cached_property
    def seen(self) -> list[Passes]:
        found = (Passes(*_counted(before), *_counted(after)) for before, after in self.repeats)
        return [each for each in found if each.is_paired]

    @cached_property
    def at_worst(self) -> list[Passes]:
        """If every error had gone against the new run."""
        return [Passes(len(b) - b.count(False), len(b), a.count(True), len(a)) for b, a in self.repeats]

    def change(self, verdict: RuleVerdict) -> RuleChange:
        before, after = rates(self.seen) if self.seen else (None, None)
        return RuleChange(before, after, len(self.repeats), verdict)


@dataclass(frozen=True)
class ByRule:
    overall: Reason | None = None
    reasons: list[Reason] = field(default_factory=list)
    rules: dict[str, RuleChange] = field(default_factory=dict)
    improved: bool = False


def judge_by_rule(overlap: Overlap, margin: float, allowed: float) -> ByRule:
    whole, each_rule = _pairs_of(overlap.base, overlap.new)
    rules, overall = for_each(each_rule, allowed), over_all(whole, margin, allowed)
    said, reasons = _explain_pass_rate(whole, overall, margin), list[Reason]()
    if worse := [f"{name} ({c.base:.2f} to {c.new:.2f})" for name, c in rules.items() if c.verdict == "regression"]:
        reasons.append(("regression", f"Clearly worse on {some_of(worse)}."))
        said = said if overall == "regression" else ("regression", f"{PASS_RATE} {_course(whole)} over all cases.")
    if hidden := [name for name, each in rules.items() if each.verdict == "invalid"]:
        reasons.append(("invalid", f"Provider or judge errors could hide a loss on {some_of(hidden)}. {RETRY}"))
    gravest_first = sorted(
        (_unpaired(overlap) | rules).items(), key=lambda each: get_args(RuleVerdict).index(each[1].verdict)
    )
    return ByRule(
        said, reasons, dict(gravest_first), "improved" in (overall, *(each.verdict for each in rules.values()))
    )


def _pairs_of(base: AnyResults, new: AnyResults) -> tuple[Pairs, dict[str, Pairs]]:
    """Over all cases, and by rule. The runs must hold the same cases."""
    before, after = (map_reduce(run, lambda each: each.case.id) for run in (base, new))
    cases = [(before[name], after[name]) for name in after]
    by_rule = map_reduce(
        ((rule, pair) for pair in cases for rule in _rules_at_stake(pair)), itemgetter(0), itemgetter(1)
    )

    def pairs(chosen: Sequence[tuple[AnyResults, AnyResults]], rule: str = "") -> Pairs:
        return Pairs([([_passed(r, rule) for r in one], [_passed(r, rule) for r in other]) for one, other in chosen])

    return pairs(cases), {rule: pairs(chosen, rule) for rule, chosen in by_rule.items()}


def _rules_at_stake(pair: tuple[AnyResults, AnyResults]) -> list[str]:
    """A case tests its scenario's rule, unless its verdicts name theirs."""
    named = [rule for each in chain(*pair) if each.verdict for rule in each.verdict.rules]
    return list(dict.fromkeys(named)) or [pair[1][0].case.scenario]


def _passed(result: Result[Any, Any], rule: str) -> bool | None:
    if not (rule and result.verdict and result.verdict.rules):
        return result.passed
    passed = result.verdict.rules.get(rule, None if result.outcome.is_error else True)
    return None if passed is None and result.outcome.is_error else bool(passed)


def over_all(pairs: Pairs, margin: float, allowed: float) -> RuleVerdict:
    """A pass rules out a loss of `margin`. `allowed` is the clear loss that the user has said they accept."""
    if not pairs.seen:
        return "invalid"

    def is_within(cases: Sequence[Passes], limit: float) -> bool:
        return most_loss(cases) < limit or all(loss([each]) <= 0 for each in cases)

    if p_worse(pairs.seen) < FOR_ALL and not is_within(pairs.seen, allowed):
        return "regression"
    if not is_within(pairs.seen, margin):
        return "inconclusive"
    return _unless_improved(pairs, FOR_ALL) if is_within(pairs.at_worst, margin) else "invalid"


def for_each(rules: Mapping[str, Pairs], allowed: float) -> dict[str, RuleChange]:
    chance = FOR_RULES / len(rules)

    def verdict(pairs: Pairs) -> RuleVerdict:
        if pairs.seen and p_worse(pairs.seen) < chance and loss(pairs.seen) > allowed:
            return "regression"
        if p_worse(pairs.at_worst) < chance and loss(pairs.at_worst) > allowed:
            return "invalid"
        return _unless_improved(pairs, chance)

    return {rule: pairs.change(verdict(pairs)) for rule, pairs in rules.items()}


def _unless_improved(pairs: Pairs, chance: float) -> RuleVerdict:
    return "improved" if p_worse([each.reversed() for each in pairs.seen]) < chance else "pass"


def _counted(repeats: Sequence[bool | None]) -> tuple[int, int]:
    return repeats.count(True), len(repeats) - repeats.count(None)


def _unpaired(overlap: Overlap) -> dict[str, RuleChange]:
    def rate(results: AnyResults) -> tuple[float, int]:
        return fmean(bool(each.passed) for each in results), len({each.case.id for each in results})

    rules = {name: RuleChange(None, *rate(results), "new") for name, results in overlap.added.items()}
    for name, results in overlap.removed.items():
        rules[name] = RuleChange(rate(results)[0], None, rate(results)[1], "removed")
    named: dict[RuleVerdict, Iterable[str]] = {
        "new": overlap.checks.added,
        "removed": overlap.checks.removed,
        "changed": overlap.changed,
    }
    return rules | {name: RuleChange(None, None, 0, verdict) for verdict, names in named.items() for name in names}


def _course(pairs: Pairs) -> str:
    return "went from {:.3f} to {:.3f}".format(*rates(pairs.seen)) if pairs.seen else "is not known"


def _explain_pass_rate(pairs: Pairs, verdict: RuleVerdict, margin: float) -> Reason:
    course = f"The share that passed {_course(pairs)} over {len(pairs.repeats):,} cases"
    match verdict:
        case "regression":
            return verdict, f"{course}: clearly worse."
        case "inconclusive":
            return (
                verdict,
                f"{course}: both no loss and a loss of {margin:g} are possible. More --repeats would settle it.",
            )
        case "invalid":
            return verdict, f"{course}, and provider or judge errors could hide a loss. {RETRY}"
    return (
        "pass",
        f"{course}: {'improved' if verdict == 'improved' else f'any loss is below the margin of {margin:g}'}.",
    )
