"""What an auditor needs to know of a run: when, on what, under which settings, and the checksums that pin it."""

import json
from collections.abc import Iterator
from typing import Any

from duress.core.digest import digest_of
from duress.runs.folder import MANIFEST, Run, read_versioned, settings_of

SHOWN = ("data", "only", "limit", "options", "repeats", "seed", "sample", "by")


def evidence(run: Run) -> dict[str, str]:
    """The first release recorded no dates."""
    manifest, settings = read_versioned(run.path / MANIFEST), settings_of(run)
    served = [name for each in run.figures.usage if each.model == run.model for name in each.served_by]
    rules = [f"{name}: {each.text}" for name, each in run.figures.by_rule.items()]
    found = {
        "Started": manifest.get("started"),
        "Ended": manifest.get("ended"),
        "duress": f"{manifest.get('duress')}, with version {settings['suite_version']} of {run.suite}",
        "System under test": ", ".join(filter(None, [run.model, settings.get("model_address")])),
        "Its version": ", ".join(dict.fromkeys(filter(None, [settings.get("model_version"), *served])))
        or "not declared",
        "Judge": ", ".join(run.figures.judges) or "none: code decided everything",
        "Guard": run.figures.guard,
        "Settings": "; ".join(_settings(settings)),
        "Checksum of the rules and cases": digest_of([settings.get("data_hash") or settings["cases_hash"], *rules]),
        "Checksum of episodes.jsonl": f"{run.digest()} (the start of its SHA-256)",
    }
    return {name: value for name, value in found.items() if value}


def _settings(settings: dict[str, Any]) -> Iterator[str]:
    flat = {name: settings.get(name) for name in SHOWN if name != "options"} | settings.get("options", {})
    for name, value in flat.items():
        if value not in (None, {}, []):
            yield f"{name} {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
