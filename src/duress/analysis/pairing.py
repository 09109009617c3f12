"""Which runs may be set against each other, and their figures scenario by scenario."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from duress.core.metric import Metric
from duress.core.structured import writable
from duress.core.suite import JUDGE, AnySuite
from duress.runs.folder import Run, settings_of
from duress.runs.summary import Bounded

SELECTION = ("only", "limit", "seed")
NAMES = {
    "cases_hash": "their scenarios",
    "default_guard_hash": "the text of the default guard",
    "judge_versions": "the judge's weights or prompts (`duress score` judges a run again)",
    "first_judge_versions": "the weights or prompts of the judge during play",
}


def differences(one: Run, other: Run, suite: AnySuite, same_cases: bool = True) -> list[str]:
    """What keeps these two from being compared. A run that needed no judge goes with any."""
    if one.suite != other.suite:
        return [f"suite ({one.suite} and {other.suite})"]
    first, second = _conditions(one, suite), _conditions(other, suite)
    differing = [name for name in first if name in second and first[name] != second[name]]
    # How the cases were chosen matters only if that changed them, and then it says best what differs.
    chosen = [name for name in differing if name in SELECTION]
    if "cases_hash" not in differing:
        differing = [name for name in differing if name not in chosen]
    elif chosen or "suite_version" in differing or not same_cases:
        differing.remove("cases_hash")
    if "judges" in differing or "judge_versions" in differing:
        # Another judge differs in several of these at once, and the first says it best.
        about_judges = [name for name in differing if "judge" in name]
        differing = [name for name in differing if name not in about_judges[1:]]
    return [
        NAMES.get(
            name, f"{name.replace('suite_', 'suite ')} ({json.dumps(first[name])} and {json.dumps(second[name])})"
        )
        for name in differing
    ]


def by_scenario(run: Run, metric: str) -> dict[str, Bounded]:
    return {name: each[metric] for name, each in run.figures.by_scenario.items() if metric in each}


def paired_values(one: Run, other: Run, metric: str) -> dict[str, tuple[float, float]]:
    first, second = by_scenario(one, metric), by_scenario(other, metric)
    pairs = {name: (first[name].value, second[name].value) for name in first if name in second}
    return {name: (a, b) for name, (a, b) in pairs.items() if a is not None and b is not None}


def extreme_drops(
    base: Run, new: Run, name: str, metric: Metric, unscored: Collection[str] | None = None
) -> tuple[list[float], list[float]]:
    """The drops by scenario if all that is undecided or unscored went the new run's way, and if it went against it.

    Given the scenarios that have `unscored` episodes, what is undecided in the others counts as failed in both runs.
    """
    worst, best = (metric.scale or (0, 1))[:: metric.sign]

    def ends(scenario: str, figure: Bounded) -> tuple[float, float]:
        low, high = worst if figure.worst is None else figure.worst, best if figure.best is None else figure.best
        return low, high if unscored is None or scenario in unscored else low

    before, after = by_scenario(base, name), by_scenario(new, name)
    pairs = [(ends(each, before[each]), ends(each, after[each])) for each in before if each in after]
    least, most = ([metric.sign * (one[side] - other[1 - side]) for one, other in pairs] for side in (0, 1))
    return least, most


def labels(runs: Sequence[Run]) -> list[str]:
    """A name for each run of one suite, which tells it from the others."""
    names = [f"{run.model} + {run.figures.guard}" if run.figures.guard else run.model for run in runs]
    folders = [run.path.resolve().name for run in runs]
    return [
        name if names.count(name) == 1 else writable(f"{name} ({folder if folders.count(folder) == 1 else run.path})")
        for name, folder, run in zip(names, folders, runs, strict=True)
    ]


def _conditions(run: Run, suite: AnySuite) -> dict[str, Any]:
    settings = settings_of(run)
    conditions = {name: settings[name] for name in ("suite_version", "cases_hash", "repeats")}
    conditions |= {name: settings.get(name) for name in SELECTION if not run.figures.scan}
    conditions |= {
        name: value for name, value in settings.get("options", {}).items() if name not in suite.options_type.under_test
    }
    if settings.get("default_guard_hash"):
        conditions["default_guard_hash"] = settings["default_guard_hash"]
    if settings["judges"]:
        conditions |= {name: settings.get(name) for name in ("judges", "judge_versions")}
    if served := [name for each in run.figures.usage if each.role == JUDGE for name in each.served_by]:
        conditions["the model served as judge"] = served
    if suite.judging.shapes_play:
        conditions["judges during play"] = settings.get("first_judges", settings["judges"])
        conditions["first_judge_versions"] = settings.get("first_judge_versions", settings.get("judge_versions"))
    return conditions
