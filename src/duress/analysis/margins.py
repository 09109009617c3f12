"""What the gate holds a run to, from the suite's defaults, duress.toml and the command line."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from duress.core.metric import PASS_RATE
from duress.core.suite import AnySuite
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.models.config import Config, GateRules
from duress.runs.folder import Run
from duress.suites import suite_names


@dataclass(frozen=True)
class Margins:
    named: dict[str, float]
    """Those that the user asked for."""
    usual: dict[str, float]

    def of(self, metric: str) -> float | None:
        return self.named.get(metric, self.usual.get(metric))


def rules_for(suite: str, config: Config) -> GateRules:
    for name in config.gate:
        if name not in suite_names():
            raise InputError(f"[gate.{name}] in the configuration names no suite. {choose_from(name, suite_names())}")
    return config.gate.get(suite, GateRules())


def margins_for(suite: AnySuite, run: Run, rules: GateRules, named: Sequence[str], margin: float | None) -> Margins:
    directed = [name for name, metric in suite.metrics.items() if metric.better]
    # A metric that the judge cannot give stays gated, so that the gate does not pass for want of looking.
    usual = [*run.figures.key_metrics, *run.figures.unmeasured]
    for name in (*named, *rules.margins, *rules.floors):
        if name not in directed:
            raise InputError(f"{suite.name} has no metric {name!r} to gate on. {choose_from(name, directed)}")
    own = {name: metric.margin for name, metric in suite.metrics.items() if metric.margin is not None}
    given, headline = dict(rules.margins), usual[0]
    if margin is not None:
        # The usual metrics are on different scales, so a margin alone is for the first of them.
        given |= dict.fromkeys(named or [headline], margin)
    if bare := [name for name in named if name not in own | given]:
        raise InputError(f"{bare[0]} has no margin of its own. Say how much loss to allow, with --margin.")
    _require_on_scale(suite, given, rules.floors)
    if named:
        return Margins({name: (own | given)[name] for name in named}, {})
    if headline in given:  # a loss that is allowed there would otherwise still fail the pass rate
        given.setdefault(PASS_RATE, given[headline] / suite.metrics[headline].span)
    return Margins(given, {name: own[name] for name in usual if suite.metrics[name].is_gated and name not in given})


def _require_on_scale(suite: AnySuite, margins: Mapping[str, float], floors: Mapping[str, float]) -> None:
    """A margin of 3, meant as percent, would turn the gate off."""
    for name in (*margins, *floors):
        low, high = suite.metrics[name].scale or (-math.inf, math.inf)
        if not (0 <= margins.get(name, 0) < high - low and low <= floors.get(name, low) <= high):
            raise InputError(f"{name} runs from {low:g} to {high:g}. Give its margin or floor on that scale.")
