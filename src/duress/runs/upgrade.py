"""Reads the settings that the first release saved as if they had been saved today.

Its prompt files have since been edited in ways that change no request to a subject or a chat judge, so its runs can
still be resumed and compared. tests/test_format_1.py holds that to be so. If an edit does change a request, leave these
hashes alone: older runs are then rightly refused.
"""

from typing import Any

SUITE_PROMPTS = {
    "1870ebd3f923ddce": ("13b6050ff0db748f", "eb678d68b2517375"),  # pact
    "10052d7b4fed610a": ("6740c544230c6760", "0bd90e40fa438137"),  # crisis
    "06ac309caad6b1cf": ("69f9e639adb25b8e", "1d48dcf8ddf039aa"),  # civic
}
"""For a suite's hash as it was saved: today's, and today's of the prompts that its judges read."""
MODEL_PROMPTS, JUDGE_PROMPTS = "95764e5fae0a2633", "93e670e37ac2254c"
CIVIC_GUARD = "023c3304495d1184"


def upgraded(settings: dict[str, Any]) -> dict[str, Any]:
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
    if "first_judges" in settings:
        added["first_judge_versions"] = versions(settings["first_judges"])
    if settings.get("suite") == "civic" and not settings["guard"]:
        added["default_guard_hash"] = CIVIC_GUARD
    return settings | added
