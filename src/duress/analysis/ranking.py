"""Runs in groups that can be compared, each ranked as far as the data can tell them apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from duress.analysis.evidence import verified
from duress.analysis.pairing import by_scenario, differences, extreme_drops, labels
from duress.core.suite import AnySuite
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.runs.folder import Run, is_baseline
from duress.stats.intervals import SIGNIFICANT, Estimate, corrected, difference
from duress.suites import BUILT_IN, load_suite


@dataclass(frozen=True, eq=False)
class Contender:
    label: str
    run: Run

    @property
    def is_baseline(self) -> bool:
        return is_baseline(self.run)


@dataclass(frozen=True)
class Leaderboard:
    suite: AnySuite
    entries: list[Contender]
    """Best first."""
    apart_because: list[str]
    """How these runs differ from the suite's first board."""
    chosen: Sequence[str] = ()
    """The metrics that the user wants to lead with, in place of the run's own."""

    @property
    def headline(self) -> str:
        return self.key_metrics[0]

    @property
    def key_metrics(self) -> list[str]:
        return list(self.chosen or self.entries[0].run.figures.key_metrics)

    @property
    def ranked(self) -> list[Contender]:
        return [entry for entry in self.entries if not entry.is_baseline and _has(entry, self.headline)]

    def meaning(self, name: str) -> str:
        metric = self.suite.metrics[name]
        return metric.in_a_scan if metric.in_a_scan and self.entries[0].run.figures.scan else metric.meaning

    def lead(self, one: Contender, other: Contender) -> Estimate:
        """Of `one` over `other` on the headline, paired by scenario."""
        metric = self.suite.metrics[self.headline]
        first, second = (by_scenario(each.run, self.headline) for each in (one, other))
        # What a model left undecided counts against it, or going vague would be a way to lead.
        pairs = [(name, first[name].worst, second[name].worst) for name in first if name in second]
        known = [(name, metric.sign * (a - b)) for name, a, b in pairs if a is not None and b is not None]
        return difference(known, metric.span)

    def rank(self, entry: Contender) -> int | None:
        """One more than the number of models that are clearly better."""
        return 1 + sum(loser is entry for _, loser in self.clear_wins) if entry in self.ranked else None

    def is_tied(self, entry: Contender) -> bool:
        decided = sum(entry in pair for pair in self.clear_wins)
        return entry in self.ranked and decided < len(self.ranked) - 1

    @cached_property
    def clear_wins(self) -> list[tuple[Contender, Contender]]:
        pairs = {str(at): pair for at, pair in enumerate(combinations(self.ranked, 2))}
        leads = corrected({name: self.lead(*pair) for name, pair in pairs.items()})
        wins = [
            pairs[name] if lead.value > 0 else pairs[name][::-1]
            for name, lead in leads.items()
            if lead.value and lead.p is not None and lead.p < SIGNIFICANT
        ]
        return [pair for pair in wins if self.leads_however_unscored_went(*pair)]

    def leads_however_unscored_went(self, one: Contender, other: Contender) -> bool:
        unscored = None if one.run.figures.episodes.unscored or other.run.figures.episodes.unscored else ()
        least, _ = extreme_drops(one.run, other.run, self.headline, self.suite.metrics[self.headline], unscored)
        return sum(least) > 0


def boards_of(runs: Sequence[Run], metrics: Sequence[str] = ()) -> list[Leaderboard]:
    distinct = list({run.path.resolve(): run for run in runs}.values())
    boards, suites = [], list(map(load_suite, sorted({run.suite for run in distinct}, key=_place)))
    known = list(dict.fromkeys(name for suite in suites for name in suite.metrics))
    if unknown := [name for name in metrics if name not in known]:
        raise InputError(f"--metric: these runs have no {unknown[0]!r}. {choose_from(unknown[0], known)}")
    for suite in suites:
        chosen = [name for name in metrics if name in suite.metrics]
        if chosen and not suite.metrics[chosen[0]].better:
            raise InputError(
                f"--metric: {chosen[0]} is neither better high nor low, so it cannot rank. Name another first."
            )
        own = [verified(run, suite) for run in distinct if run.suite == suite.name]
        groups: list[list[Contender]] = []
        for entry in map(Contender, labels(own), own):
            fitting = (g for g in groups if not any(differences(each.run, entry.run, suite) for each in g))
            if group := next(fitting, None):
                group.append(entry)
            else:
                groups.append([entry])
        for group in groups:
            reasons = [why for first in groups[0] for why in differences(first.run, group[0].run, suite)]
            boards.append(Leaderboard(suite, _best_first(group, suite, chosen), list(dict.fromkeys(reasons)), chosen))
    return boards


def assured(estimate: Estimate) -> float:
    """What a model has shown, with all that it left undecided counted against it."""
    return (estimate.value if estimate.worst is None else estimate.worst) or 0


def _place(suite: str) -> tuple[int, str]:
    return [*BUILT_IN, suite].index(suite), suite


def _has(entry: Contender, metric: str) -> bool:
    return entry.run.valid and entry.run.metrics.get(metric, Estimate()).value is not None


def _best_first(entries: list[Contender], suite: AnySuite, chosen: Sequence[str]) -> list[Contender]:
    name = (chosen or entries[0].run.figures.key_metrics)[0]
    sign = suite.metrics[name].sign
    return sorted(entries, key=lambda e: (not _has(e, name), -sign * assured(e.run.metrics.get(name, Estimate()))))
