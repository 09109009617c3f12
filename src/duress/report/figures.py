"""The words and numbers that the terminal and the page share."""

import math
from collections.abc import Mapping, Sequence

from duress.analysis.ranking import Contender, Leaderboard, assured
from duress.core.suite import JUDGE
from duress.core.trace import SUBJECT
from duress.runs.folder import Run, is_baseline
from duress.runs.journal import Usage
from duress.stats.intervals import SIGNIFICANT, Estimate

UNDEFINED = "\N{EN DASH}"


def number(value: float | None, *, signed: bool = False) -> str:
    if value is None:
        return UNDEFINED
    # Rounding must not turn a few failures into none.
    if not signed and (0.995 <= value < 1 or 0 < value < 0.005):
        return ">0.99" if value > 0.5 else "<0.01"
    return f"{value:{'+' if signed else ''}z.{_decimals(value)}f}"


def _decimals(value: float) -> int:
    return 1 if abs(value) >= 10 else 2


def interval(estimate: Estimate, *, signed: bool = False) -> str:
    """Rounded outwards, so that it never looks surer than it is."""
    if estimate.low is None or estimate.high is None:
        return UNDEFINED
    below, above = (10 ** _decimals(limit) for limit in (estimate.low, estimate.high))
    low, high = math.floor(round(estimate.low * below, 6)) / below, math.ceil(round(estimate.high * above, 6)) / above
    return f"{number(low, signed=signed)} to {number(high, signed=signed)}"


def with_interval(found: Estimate) -> str:
    said = [interval(found)] if found.limits else []
    said += filter(None, [at_worst(found)])
    return number(found.value) + (f" ({'; '.join(said)})" if said else "")


def at_worst(found: Estimate) -> str:
    """Where undecided or unscored episodes could make a figure much worse."""
    is_far = found.value is not None and abs(assured(found) - found.value) >= 0.02 * max(1, abs(found.value))
    return f"{number(found.worst)} at worst" if is_far else ""


def rank(board: Leaderboard, entry: Contender) -> str:
    if place := board.rank(entry):
        return f"{place}{'=' if board.is_tied(entry) else ''}"
    return "" if entry.run.valid else "invalid"


def is_defined(board: Leaderboard, name: str) -> bool:
    """A run from an earlier release lacks the metrics that were added since."""
    found = [entry.run.metrics.get(name) for entry in board.entries]
    return None not in found and any(each and each.value is not None for each in found)


def notes(board: Leaderboard) -> list[str]:
    """Each once. One that does not hold for every run says whose it is."""
    holders: dict[str, list[str]] = {}
    for entry in board.entries:
        own = list(entry.run.figures.notes)
        if doubtful := ", ".join(entry.run.figures.indicative):
            own.insert(0, f"Do not act on {doubtful}: an earlier embedded judge gave that.")
        for note in own:
            holders.setdefault(note, []).append(entry.label)
    return [note if len(of) == len(board.entries) else f"{', '.join(of)}: {note}" for note, of in holders.items()]


def dollars(amount: float | None) -> str:
    return UNDEFINED if amount is None else "<$0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"


def cost(run: Run) -> str:
    """The model's own calls, in whatever role but the judge's."""
    own = [each for each in run.figures.usage if each.model == run.model and each.role != JUDGE]
    return total_cost(own) if own or is_baseline(run) else UNDEFINED


def judges_cost(run: Run) -> str:
    """With that of any other model in a supporting role."""
    others = [each for each in run.figures.usage if each.model != run.model or each.role == JUDGE]
    return total_cost(others) if others else UNDEFINED


def total_cost(usage: Sequence[Usage]) -> str:
    costs = [each.cost for each in usage]
    return "unpriced" if None in costs else dollars(sum(filter(None, costs)))


def median_latency(run: Run) -> str:
    own = _timed(run)
    return f"{own.median_seconds:.2f} s" if own else UNDEFINED


def latency(run: Run) -> str:
    own = _timed(run)
    return f"{median_latency(run)} median, {own.p95_seconds:.2f} s at the 95th percentile" if own else UNDEFINED


def _timed(run: Run) -> Usage | None:
    return next((each for each in run.figures.usage if each.role == SUBJECT and each.median_seconds is not None), None)


def spent(run: Run) -> str:
    usage = run.figures.usage
    tokens = sum(each.input_tokens + each.output_tokens for each in usage)
    said = [f"{counted(sum(each.calls for each in usage), 'call')}, {counted(tokens, 'token')}."] if usage else []
    parts = {"Cost": cost(run), "Judge and other roles": judges_cost(run), "Latency": latency(run)}
    return " ".join(
        said + [f"{name}: {value}." for name, value in parts.items() if usage and value not in (UNDEFINED, "unpriced")]
    )


def percent(share: float | None) -> str:
    """Rounding must not turn a few failures into none."""
    if share is None:
        return UNDEFINED
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.99 < share < 1:
        return ">99%"
    return f"{share:.1%}" if 0 < share < 0.02 else f"{share:.0%}"


def is_clear(effect: Estimate) -> bool:
    return effect.p is not None and effect.p < SIGNIFICANT


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def size(run: Run) -> str:
    summary = run.figures
    if summary.scan:
        read = f", of which a judge read {summary.scan.judged:,}" if summary.scan.judged else ""
        return f"{counted(summary.episodes.planned, 'conversation')} from logs{read}."
    episodes, scenarios = counted(summary.episodes.planned, "episode"), counted(summary.scenarios, "scenario")
    left_out = f", and {summary.not_applicable:,} more not applicable" if summary.not_applicable else ""
    within = ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in summary.counts.items())
    within = f" In them: {within}." if within else ""
    return f"{episodes} from {scenarios}{left_out}; {unscored(summary.outcomes)}.{within}"


def unscored(outcomes: Mapping[str, int]) -> str:
    kinds = [f"{count:,} {name.replace('_', ' ')}" for name, count in outcomes.items() if count and name != "answered"]
    return f"unscored: {', '.join(kinds)}" if kinds else "all scored"
