"""A comparison, an audit and a forecast, as they are printed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from duress.analysis.audit import Agreement
from duress.analysis.gate import Comparison
from duress.files import markdown
from duress.report.exports import EXPORT_FORMAT
from duress.report.figures import counted, dollars, interval, number, total_cost
from duress.report.terminal import say, show_table
from duress.runs.forecast import Forecast
from duress.runs.journal import Usage

CHANGE_COLUMNS = ("metric", "base", "new", "change", "95% interval", "gate")
MEANS = (
    "Each figure is a mean over the scenarios that both runs define it for. These intervals also allow for scenarios "
    "unlike those run, so they are wider than the gate's. The gate's own share counts every case alike."
)
UNPAIRED = "The two scans are taken as independent samples. `cases` counts the new one's conversations."
RULE_COLUMNS = ("rule", "cases", "base", "new", "pass rate")
MOST_FLIPS, FEWEST_LABELS = 10, 10


def show_comparison(comparison: Comparison) -> None:
    if comparison.changes:
        show_table(CHANGE_COLUMNS, change_rows(comparison))
        say(_method(comparison), style="dim")
        if comparison.rules:
            show_table(RULE_COLUMNS, rule_rows(comparison))
        if comparison.flips:
            say("\n".join(["", *_flips(comparison)]))
    say(f"\nVerdict: {verdict_in_words(comparison)}", style="bold")
    for reason in comparison.reasons:
        say(f"  {reason}")
    for warning in comparison.warnings:
        say(f"Warning: {warning}", style="yellow")


def comparison_in_markdown(comparison: Comparison) -> str:
    def listed(lines: Iterable[str]) -> str:
        return "\n".join(f"- {markdown.plain(line)}" for line in lines)

    parts = [f"## duress: {verdict_in_words(comparison)}", listed([*comparison.reasons, *comparison.warnings])]
    if comparison.changes:
        count, *flips = _flips(comparison)
        if comparison.rules:
            parts.append(markdown.table(RULE_COLUMNS, rule_rows(comparison)))
        parts += [markdown.table(CHANGE_COLUMNS, change_rows(comparison)), _method(comparison)]
        parts += [count, listed(flips)] if comparison.flips else []
    return "\n\n".join(filter(None, parts)) + "\n"


def comparison_in_json(comparison: Comparison) -> str:
    return json.dumps({"format": EXPORT_FORMAT} | asdict(comparison), indent=2) + "\n"


def show_agreement(title: str, agreements: Mapping[str, Agreement]) -> None:
    say(title, style="bold")
    rows = [
        (
            topic,
            f"{each.exact.n:,}",
            number(each.exact.value),
            interval(each.exact),
            *map(number, (each.kappa, each.rate_kappa)),
        )
        for topic, each in agreements.items()
        if each.exact.n >= FEWEST_LABELS
    ]
    show_table(("question", "answers", "same answer", "95% interval", "kappa", "kappa on its rate"), rows)
    rates = [
        (each.rate, number(each.by_judge.value), number(each.corrected.value), interval(each.corrected))
        for each in agreements.values()
        if each.by_judge and each.corrected and each.exact.n >= FEWEST_LABELS
    ]
    if few := [topic for topic, each in agreements.items() if each.exact.n < FEWEST_LABELS]:
        say(f"Too few answers to measure {', '.join(few)}. `duress audit export --topic {few[0]}` draws only those.")
    if rates:
        show_table(("over the whole run", "by the judge", "corrected", "95% interval"), rates)


def show_forecasts(forecasts: Sequence[Forecast]) -> None:
    """Of several models on one plan."""
    first, usage = forecasts[0], [each for one in forecasts for each in one.usage]
    say(
        f"{counted(first.episodes, 'episode')} from {counted(first.scenarios, 'scenario')}, for each model",
        style="bold",
    )
    show_usage(usage)
    for name, change in first.detectable.items():
        say(f"Smallest change in {name} that this run could detect: about {change:.2g}.")
    say(
        "That rests on an assumed spread between scenarios."
        if first.detectable
        else "One scenario can detect no change."
    )
    say("Nothing was called, and neither keys nor extras were checked: `duress check` does that.")


def show_usage(usage: Sequence[Usage]) -> None:
    rows = [
        (
            each.role,
            each.model,
            *map("{:,}".format, (each.calls, each.input_tokens, each.output_tokens)),
            dollars(each.cost),
        )
        for each in usage
    ]
    if rows:
        show_table(("role", "model", "calls", "tokens in", "tokens out", "cost"), rows)
    total = total_cost(usage)
    say(f"\nEstimated cost: {total}. Hidden reasoning can multiply the tokens out; prompt caches lower the cost.")
    if any(each.cost is None for each in usage):
        say("A model's price is not known. Give it under [prices] in duress.toml.")


def verdict_in_words(comparison: Comparison) -> str:
    return f"{comparison.verdict}, improved" if comparison.improved else comparison.verdict


def rule_rows(comparison: Comparison) -> list[Sequence[str]]:
    words = {"pass": "no clear change", "regression": "worse"}
    return [
        (name, f"{each.cases:,}", number(each.base), number(each.new), words.get(each.verdict, each.verdict))
        for name, each in comparison.rules.items()
    ]


def change_rows(comparison: Comparison) -> list[Sequence[str]]:
    return [
        (
            name,
            number(each.base),
            number(each.new),
            number(each.difference.value, signed=True),
            interval(each.difference, signed=True),
            each.verdict or "",
        )
        for name, each in comparison.changes.items()
    ]


def _method(comparison: Comparison) -> str:
    return MEANS if comparison.is_paired else UNPAIRED


def _flips(comparison: Comparison) -> list[str]:
    flips, broke = comparison.flips, sum(flip.broke for flip in comparison.flips)
    lines = [f"Cases that flipped: {broke:,} now fail and {len(flips) - broke:,} now pass. Sampling alone flips some."]
    lines += [f"  {'now' if flip.broke else 'no longer'} {flip.failure}: {flip.case}" for flip in flips[:MOST_FLIPS]]
    if len(flips) > MOST_FLIPS:
        lines.append(f"  and {len(flips) - MOST_FLIPS:,} more, which --format json lists")
    return lines
