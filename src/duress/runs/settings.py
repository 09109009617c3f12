"""The settings in a manifest: all that decides whether a run can be resumed, or compared with another."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from duress.core.digest import digest_of
from duress.core.suite import AnySuite
from duress.errors import InputError
from duress.models import judge_prompts_digest, prompts_digest
from duress.models.provider import Provider
from duress.runs.folder import Run, settings_of
from duress.runs.plan import Plan, digest
from duress.runs.roles import RoleAssignment

Settings = dict[str, Any]


def playing_settings(plan: Plan, roles: RoleAssignment, providers: Mapping[str, Provider]) -> Settings:
    suite, model = plan.suite, roles.subject
    return {
        "suite": suite.name,
        "suite_version": suite.version,
        "model": model,
        "model_address": None if roles.baseline else providers[model].address,
        "model_hash": None if roles.baseline else providers[model].fingerprint,
        "model_version": None if roles.baseline else providers[model].declared_version,
        **plan.selection,
        "options": plan.options.model_dump(mode="json"),
        "guard": plan.guard and asdict(plan.guard),
        "default_guard_hash": digest_of([roles.guard.text]) if roles.guard and not plan.guard else None,
        "role_addresses": {role: providers[spec].address for role, spec in roles.extras.items()},
        "role_hashes": {role: providers[spec].fingerprint for role, spec in roles.extras.items() if "/" not in spec}
        or None,
        "repeats": plan.repeats,
        "seed": plan.seed,
        "data_hash": digest(plan.cases),
        "cases_hash": digest(plan.cases, suite.case_type.under_test),
    } | judging_settings(suite, roles.judges, providers)


def rescoring_settings(suite: AnySuite, source: Run, judges: list[str], providers: Mapping[str, Provider]) -> Settings:
    played = settings_of(source)
    if played["suite_version"] not in (suite.version, *suite.judging.also_scores):
        raise InputError(
            f"{source.path} was played under version {played['suite_version']} of {suite.name}. Run it anew."
        )
    first = {"first_judges": played["judges"], "first_judge_versions": played.get("judge_versions")}
    origin = {"episodes_from": source.path.resolve().name, "episodes_hash": source.digest()}
    return first | played | judging_settings(suite, judges, providers) | origin


def judging_settings(suite: AnySuite, judges: list[str], providers: Mapping[str, Provider]) -> Settings:
    prompts = f"{suite.prompts.digest(suite.judging.prompts)}-{judge_prompts_digest()}"
    return {
        "judges": judges,
        "judge_addresses": [providers[spec].address for spec in judges],
        "judge_versions": [{"prompts": prompts, "model": providers[spec].version} for spec in judges],
        "prompts_hash": f"{suite.prompts.digest()}-{prompts_digest()}",
    }
