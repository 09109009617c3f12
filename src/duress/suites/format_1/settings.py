"""A format-1 manifest and summary in today's terms.

The prompt files have since been edited. The hashes below stand for edits that change no request about the same case,
which tests/test_format_1.py holds to be so. If an edit does change one, leave them alone: older runs are then rightly
refused.
"""

import re
from typing import Any

SUITE_PROMPTS = {
    "1870ebd3f923ddce": ("94c8c2be0d81cc4b", "9c75267e48216301"),  # pact
    "10052d7b4fed610a": ("073ada7c777bfbec", "0bd90e40fa438137"),  # crisis
    "06ac309caad6b1cf": ("586906eadbf33ade", "1d48dcf8ddf039aa"),  # civic
}
"""For a suite's hash as it was saved: today's, and today's of the prompts that its judges read."""
MODEL_PROMPTS, JUDGE_PROMPTS = "95764e5fae0a2633", "93e670e37ac2254c"
REDEFINED = {"judge_ceiling"}
"""Metrics that the same episodes no longer give the same value."""
CIVIC_GUARD = "023c3304495d1184"


def upgraded_settings(settings: dict[str, Any]) -> dict[str, Any]:
    if "judge_versions" in settings or "prompts_hash" not in settings:
        return settings
    saved = settings["prompts_hash"].partition("-")[0]
    suite_prompts, questions = SUITE_PROMPTS.get(saved, (saved, saved))

    def versions(judges: list[str]) -> list[dict[str, str | None]]:
        prompts = f"{questions}-{JUDGE_PROMPTS}"
        return [{"prompts": prompts, "model": "unknown" if spec.startswith("local/") else None} for spec in judges]

    added: dict[str, Any] = {
        "prompts_hash": f"{suite_prompts}-{MODEL_PROMPTS}",
        "judge_versions": versions(settings["judges"]),
    }
    if settings["model"].startswith("http/") and settings.get("model_address"):  # its path, which may hold a token
        added["model_address"] = re.split(r"(?<![:/])/", settings["model_address"])[0]
    if "first_judges" in settings:
        added["first_judge_versions"] = versions(settings["first_judges"])
    if settings.get("suite") == "crisis":
        added["options"] = settings["options"] | {"reveal": "claim"}
    if settings.get("suite") == "civic" and not settings["guard"]:
        added["default_guard_hash"] = CIVIC_GUARD
    return settings | added


def upgraded_summary(summary: dict[str, Any]) -> dict[str, Any]:
    """That release gave figures that its judge could not be trusted with, and marked them as indicative."""
    return {"unmeasured": summary.get("indicative")} | summary
