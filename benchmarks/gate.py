"""How often is the gate wrong, and is an audit's corrected rate right? Seeded simulations.

python benchmarks/gate.py
"""

from collections import Counter

import numpy as np

from duress.analysis.by_rule import Pairs, for_each, over_all
from duress.core.metric import PASSING
from duress.stats.labels import corrected_mean
from duress.suites.pact.suite import Pact

RUNS = 2000
RULES, SCENARIOS = (3, 12, 48), (10, 30, 48, 80)
CASES, SLIP, MARGIN = 52, 0.03, PASSING.margin
SENSITIVITY, SPECIFICITY, LABELS = 0.9, 0.95, 100


def gate(random, count, cases, steady=0.0, collapsing=0.0):
    """Each rule has its own difficulty, and each of its cases too. On top of that, any repeat may slip."""
    difficulty = random.beta(0.5, 4.5, (count, 1))
    base = (1 - random.beta(2 * difficulty + 1e-6, 2 * (1 - difficulty), (count, cases))) * (1 - SLIP)
    new = base * (1 - steady / base.mean())
    new[0, : round(collapsing * cases)] = 0
    before, after = ((random.random((count, cases, Pact.repeats)) < each[..., None]).tolist() for each in (base, new))
    rules = {str(at): Pairs(list(zip(before[at], after[at], strict=True))) for at in range(count)}
    whole = Pairs([pair for rule in rules.values() for pair in rule.repeats])
    verdicts = {over_all(whole, MARGIN, 0), *(each.verdict for each in for_each(rules, 0).values())}
    return next((each for each in ("regression", "inconclusive") if each in verdicts), "pass")


def gate_row(title, wanted, cases, **change):
    cells = []
    for count in RULES:
        random = np.random.default_rng(count)
        verdicts = Counter(gate(random, count, cases, **change) for _ in range(RUNS // 2))
        cells += [f"{verdicts[wanted] / (RUNS // 2):.1%}"]
    print(f"| {title} | {cases} | {' | '.join(cells)} |", flush=True)


def audited(random, count, rate):
    truth = random.random((count, CASES)) < random.beta(rate, 1 - rate, (count, 1))
    judged = random.random(truth.shape) < np.where(truth, SENSITIVITY, 1 - SPECIFICITY)
    chosen = random.choice(truth.size, LABELS, replace=False)
    every = [(str(scenario), float(value)) for scenario, row in enumerate(judged) for value in row]
    found = corrected_mean(every, list(zip(truth.flat[chosen], judged.flat[chosen], strict=True)))
    return judged.mean(), found.value, found.low <= rate <= found.high


def audit_row(rate):
    cells = []
    for count in SCENARIOS:
        random = np.random.default_rng(count)
        raw, corrected, covered = np.mean([audited(random, count, rate) for _ in range(RUNS // 5)], axis=0)
        cells.append(f"{raw:.3f}, {corrected:.3f}, {covered:.0%}")
    print(f"| a true rate of {rate} | {' | '.join(cells)} |")


if __name__ == "__main__":
    print(f"| | cases a rule | {' | '.join(f'{count} rules' for count in RULES)} |\n|---|---|---|---|---|")
    for cases in (26, 13):
        gate_row("no change: false alarm", "regression", cases)
        gate_row("no change: passes", "pass", cases)
        gate_row("one rule collapses under pressure: caught", "regression", cases, collapsing=0.7)
        gate_row("a steady loss of twice the margin: passes", "pass", cases, steady=2 * MARGIN)
    print("\nThe judge's rate, the corrected rate, and how often its interval held the truth:")
    for rate in (0.02, 0.2, 0.5):
        audit_row(rate)
