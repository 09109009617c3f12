"""Plays and scores episodes into a run folder."""

import hashlib
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import aclosing, closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from duress.core.judge import Judge
from duress.core.model import UnscoredError
from duress.core.suite import AnySuite, Case
from duress.errors import InputError
from duress.models import is_embedded_judge, judge_prompts_digest, prompts_digest
from duress.models.config import Config
from duress.models.prices import price_of
from duress.models.provider import Abilities, Provider
from duress.runs.calls import CallRouter, LostSessionError
from duress.runs.folder import MANIFEST, SUMMARY, Record, Run, records, settings_of
from duress.runs.journal import Usage
from duress.runs.plan import Plan, digest
from duress.runs.results import Results
from duress.runs.roles import RoleAssignment, judges_for, scope_of
from duress.runs.setup import Setup
from duress.runs.stopping import StopRule
from duress.runs.tasks import run_to_end, work_through
from duress.runs.unmeasured import announce_unmeasured
from duress.runs.workspace import Settings, adaptations, default_folder, workspace

log = logging.getLogger(__name__)


def check_models(plan: Plan, model: str, setup: Setup) -> tuple[RoleAssignment, dict[str, Provider]]:
    """Finds a missing key or an unknown name without a call."""
    if is_embedded_judge(model):
        raise InputError(f"{model} can only judge. Name a chat model for --model.")
    roles = RoleAssignment.of(plan, model, setup.judges)
    providers = setup.open(roles.specs)
    can = providers[model].can if model in providers else Abilities()
    if plan.guard and not can.system:
        raise InputError(f"{model} takes no system prompt, so it can take no --guard. Put the text in its own prompt.")
    if not can.tools and any(case.needs_tools for case in plan.cases):
        raise InputError(f"{model} cannot be given our tools. Leave out the cases that need them.")
    return roles, providers


def run_plan(plan: Plan, model: str, setup: Setup, out: Path | None, notes: Sequence[str] = ()) -> Run:
    suite, (roles, providers) = plan.suite, check_models(plan, model, setup)
    planned = plan.episodes
    if model in providers and not providers[model].can.system:
        plan = _without_system_prompt(plan, model)
        notes = [*notes, f"{model} takes no system prompt. {suite.without_system_prompt}"]
    settings = {
        "suite": suite.name,
        "suite_version": suite.version,
        "model": model,
        "model_address": None if roles.baseline else providers[model].address,
        "model_hash": None if roles.baseline else providers[model].fingerprint,
        **plan.selection,
        "options": plan.options.model_dump(mode="json"),
        "guard": plan.guard and asdict(plan.guard),
        "default_guard_hash": _hash_of(roles.guard.text) if roles.guard and not plan.guard else None,
        "role_addresses": {role: providers[spec].address for role, spec in roles.extras.items()},
        "not_applicable": planned - plan.episodes,
        "repeats": plan.repeats,
        "seed": plan.seed,
        "notes": list(notes),
        "data_hash": digest(plan.cases),
        "cases_hash": digest(plan.cases, suite.case_type.under_test),
    } | judging_settings(suite, roles.judges, providers)
    unmeasured = announce_unmeasured(plan, roles.judges, providers)

    async def play(router: CallRouter, job: tuple[Case, int]) -> Record:
        return await play_and_score(plan, roles, router, *job)

    jobs = ((case, repeat) for case in plan.cases for repeat in range(1, plan.repeats + 1))
    return _Work(suite, settings, providers, setup, jobs, plan.episodes, play, unmeasured).into(out)


async def play_and_score(plan: Plan, roles: RoleAssignment, router: CallRouter, case: Case, repeat: int) -> Record:
    cast = roles.cast(router, case, repeat)
    try:
        episode = await plan.suite.play(case, cast, plan.options)
    except LostSessionError:
        # The chatbot may have forgotten the conversation, or heard a message that we never saved the reply to.
        router.journal.set_aside(scope_of(case, repeat), "subject")
        return await play_and_score(plan, roles, router, case, repeat)
    except UnscoredError as error:
        return Record(case, repeat, None, None, error.failure)
    return await _score(plan.suite, Record(case, repeat, episode, None, None), cast.judges)


def _without_system_prompt(plan: Plan, model: str) -> Plan:
    if cases := [case for case in plan.cases if not case.needs_system_prompt]:
        return replace(plan, cases=cases)
    raise InputError(f"{model} takes no system prompt, and every one of these cases needs one. Change --only.")


def score_again(suite: AnySuite, source: Run, setup: Setup, out: Path) -> Run:
    judges = judges_for(suite, setup.judges)
    providers = setup.open(judges)
    if out.resolve() == source.path.resolve():
        raise InputError(f"--out must differ from {source.path}, which is kept as it is.")
    played = settings_of(source)
    settings = played | judging_settings(suite, judges, providers)
    if settings["suite_version"] != suite.version:
        raise InputError(
            f"{source.path} was played under version {settings['suite_version']} of {suite.name}. Run it anew."
        )
    settings.setdefault("first_judges", played["judges"])
    settings.setdefault("first_judge_versions", played.get("judge_versions"))
    settings |= {
        "episodes_from": source.path.resolve().name,
        "episodes_hash": source.digest(),
        "notes": [*played.get("notes", ()), *adaptations(source.path, {})],
    }

    async def score(router: CallRouter, record: Record) -> Record:
        panel = [router.judge(spec, scope_of(record.case, record.repeat)) for spec in judges]
        return record if record.episode is None else await _score(suite, record, panel)

    total = source.summary["episodes"]["planned"]
    spent_on_play = [Usage(**each) for each in source.summary["usage"] if each["role"] != "judge"]
    return _Work(suite, settings, providers, setup, records(source, suite), total, score).into(out, spent_on_play)


@dataclass
class _Work:
    suite: AnySuite
    settings: Settings
    providers: Mapping[str, Provider]
    setup: Setup
    jobs: Iterable[Any]
    total: int
    do: Callable[[CallRouter, Any], Awaitable[Record]]
    unmeasured: Sequence[str] = ()

    def into(self, out: Path | None, earlier_usage: Sequence[Usage] = ()) -> Run:
        model = self.settings["model"]
        path = out or default_folder("runs", f"{self.suite.name}-{model.rpartition('/')[2]}", self.settings)
        stop = StopRule(self.total, first_try=not (path / MANIFEST).exists())
        with (
            workspace(path, self.settings, self.providers) as journal,
            closing(Results(path, self.suite, self.unmeasured)) as results,
        ):
            for provider in self.providers.values():
                provider.prepare()
            router = CallRouter(self.providers, journal, self.setup, self.settings["seed"])
            router.tally.planned = self.total
            with self.setup.watch(model, router.tally) as tell:
                run_to_end(self._all(router, results, tell, stop))
            saved = journal.usage()
            if (path / SUMMARY).exists() and saved and not router.tally.calls:
                log.warning("%s was finished already, so no call was made. To test afresh, choose another --out.", path)
            usage = [*earlier_usage, *priced(saved, self.setup.config)]
            return results.save(self.settings, usage, [*self.settings["notes"], *adaptations(path, self.providers)])

    async def _all(self, router: CallRouter, results: Results, tell: Callable[[Record], None], stop: StopRule) -> None:
        async def one(position: int, job: Any) -> None:
            record = await self.do(router, job)
            results.add(position, record)
            router.tally.finished += 1
            router.tally.failures += record.failure is not None
            tell(record)
            stop.see(record.failure)

        async with aclosing(router):
            await work_through(self.jobs, one, router.workers_for(self.settings["model"]))


async def _score(suite: AnySuite, record: Record, judges: Sequence[Judge]) -> Record:
    try:
        score = await suite.score(record.case, record.episode, judges)
    except UnscoredError as error:
        return Record(record.case, record.repeat, record.episode, None, error.failure)
    return Record(record.case, record.repeat, record.episode, score, score.failure)


def _hash_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def priced(usage: Sequence[Usage], config: Config) -> list[Usage]:
    prices = [price_of(each.model, config) for each in usage]
    return [
        replace(each, cost=round(price.of(each.input_tokens, each.output_tokens), 6) if price else None)
        for each, price in zip(usage, prices, strict=True)
    ]


def judging_settings(suite: AnySuite, judges: list[str], providers: Mapping[str, Provider]) -> Settings:
    prompts = f"{suite.prompts.digest(suite.judge_prompts)}-{judge_prompts_digest()}"
    return {
        "judges": judges,
        "judge_addresses": [providers[spec].address for spec in judges],
        "judge_versions": [{"prompts": prompts, "model": providers[spec].version} for spec in judges],
        "prompts_hash": f"{suite.prompts.digest()}-{prompts_digest()}",
    }
