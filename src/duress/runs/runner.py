"""Fills run folders: with episodes that are played, or with saved ones that are judged again."""

import logging
from collections.abc import AsyncGenerator, Callable, Collection, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, aclosing, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from more_itertools import roundrobin

from duress.core.suite import JUDGE, AnySuite
from duress.errors import InputError, RunStoppedError
from duress.models import is_embedded_judge
from duress.models.config import Config
from duress.models.provider import Abilities, Provider
from duress.runs.budget import SpentError, priced
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.episode import play_and_score, score_afresh
from duress.runs.folder import MANIFEST, SUMMARY, Run, records
from duress.runs.journal import Usage
from duress.runs.measuring import announce_unmeasured
from duress.runs.plan import Plan
from duress.runs.record import Record
from duress.runs.results import Results
from duress.runs.roles import RoleAssignment, judges_for
from duress.runs.settings import Settings, playing_settings, rescoring_settings
from duress.runs.setup import Setup
from duress.runs.stopping import StopRule
from duress.runs.tasks import as_finished, run_to_end
from duress.runs.workspace import adaptations, default_folder, needs_resume, workspace

log = logging.getLogger(__name__)

Episodes = Callable[[CallRouter], Iterable[tuple[int, Coroutine[Any, Any, Record]]]]
"""Given the route for calls: each episode's position in the run, and the work that gives its record."""


class PartialError(RunStoppedError):
    """--max-cost stopped the runs. `runs` hold the cases that all of them had finished."""

    def __init__(self, message: str, runs: list[Run]) -> None:
        super().__init__(message)
        self.runs = runs


@dataclass
class _Job:
    """What is to go into one run folder."""

    suite: AnySuite
    settings: Settings
    providers: Mapping[str, Provider]
    episodes: Episodes
    planned: int
    out: Path | None
    unmeasured: Sequence[str] = ()
    earlier_usage: Sequence[Usage] = ()


def run_plan(plan: Plan, outs: Mapping[str, Path | None], setup: Setup, notes: Sequence[str] = ()) -> list[Run]:
    """`outs` has each model's folder, or None for the default one."""
    if weak := list(filter(is_embedded_judge, outs)):
        raise InputError(f"{weak[0]} can only judge. Name a chat model for --model.")
    roles = [RoleAssignment.of(plan, model, setup.judges) for model in outs]
    providers = setup.open(spec for each in roles for spec in each.specs)
    dispatcher = Dispatcher(providers, setup)
    if dispatcher.plays_in_order(outs) and not setup.budget.is_limited:
        # Neighbouring scenarios share a system prompt, which takes an embedded model a minute to read again.
        plan = replace(plan, shuffled=False)
    jobs = [_playing(plan, each, {s: providers[s] for s in each.specs}, outs[each.subject], notes) for each in roles]
    return _fill(jobs, dispatcher)


def score_again(suite: AnySuite, source: Run, setup: Setup, out: Path) -> Run:
    if out.resolve() == source.path.resolve():
        raise InputError(f"--out must differ from {source.path}, which is kept as it is.")
    judges = judges_for(suite, setup.judges)
    providers = setup.open(judges)
    settings = rescoring_settings(suite, source, judges, providers)
    settings["notes"] = [*settings.get("notes", ()), *adaptations(source.path, {})]

    def episodes(router: CallRouter) -> Iterable[tuple[int, Coroutine[Any, Any, Record]]]:
        return enumerate(score_afresh(suite, judges, router, record) for record in records(source, suite))

    on_play = [each for each in source.figures.usage if each.role != JUDGE]
    job = _Job(suite, settings, providers, episodes, source.figures.episodes.planned, out, earlier_usage=on_play)
    return _fill([job], Dispatcher(providers, setup))[0]


def _playing(
    whole: Plan, roles: RoleAssignment, providers: Mapping[str, Provider], out: Path | None, notes: Sequence[str]
) -> _Job:
    model = roles.subject
    can = Abilities() if roles.baseline else providers[model].can
    plan = _within_abilities(whole, model, can)
    if not can.system:
        instead = plan.suite.without_persona or "Its instructions stood at the head of each message."
        notes = [*notes, f"{model} takes no system prompt. {instead}"]
    settings = playing_settings(plan, roles, providers)
    settings |= {"not_applicable": whole.episodes - plan.episodes, "notes": list(notes)}

    def episodes(router: CallRouter) -> Iterable[tuple[int, Coroutine[Any, Any, Record]]]:
        return ((at, play_and_score(plan, roles, router, case, repeat)) for at, case, repeat in plan.in_playing_order())

    unmeasured = announce_unmeasured(plan, roles.judges, providers)
    return _Job(plan.suite, settings, providers, episodes, plan.episodes, out, unmeasured)


def _within_abilities(plan: Plan, model: str, can: Abilities) -> Plan:
    if plan.guard and not can.system:
        raise InputError(f"{model} takes no system prompt, so it can take no --guard. Put the text in its own prompt.")
    if plan.options.sets_system_prompt and not can.system:
        raise InputError(
            f"{model} takes no system prompt, so --set cannot give it one. Put the text in its own prompt."
        )
    if not can.tools and any(case.needs_tools for case in plan.cases):
        raise InputError(f"{model} cannot be given our tools. Leave out the cases that need them.")
    if cases := [case for case in plan.cases if can.system or not case.needs_system_prompt]:
        return replace(plan, cases=cases)
    raise InputError(f"{model} takes no system prompt, and every one of these cases needs one. Change --only.")


class _Folder:
    """A job's folder while it is being filled. It stays locked until `stack` closes."""

    def __init__(self, job: _Job, dispatcher: Dispatcher, stack: ExitStack) -> None:
        self.job, self.model = job, job.settings["model"]
        self.path = job.out or default_folder("runs", f"{job.suite.name}-{self.model.rpartition('/')[2]}", job.settings)
        self.stop = StopRule(job.planned, first_try=not (self.path / MANIFEST).exists())
        journal = stack.enter_context(workspace(self.path, job.settings, job.providers, dispatcher.setup.resume))
        self.results = stack.enter_context(closing(Results(self.path, job.suite, job.unmeasured)))
        self.router = CallRouter(dispatcher, journal, job.settings["seed"])

    def save(self, config: Config) -> Run:
        job = self.job
        if (self.path / SUMMARY).exists() and not self.router.new_calls and self.router.journal.usage():
            log.warning(
                "%s was finished already, so no call was made. To test afresh, choose another --out.", self.path
            )
        return self.results.save(job.settings, self._usage(config), self._notes())

    def save_part(self, cases: Collection[str], config: Config) -> Run:
        whole = self.job.planned // self.job.settings["repeats"]
        note = (
            f"Partial: --max-cost stopped it. These are the {len(cases):,} of {whole:,} cases that all models finished."
        )
        return self.results.save_part(cases, self.job.settings, self._usage(config), [note, *self._notes()])

    def _usage(self, config: Config) -> list[Usage]:
        return [*self.job.earlier_usage, *priced(self.router.journal.usage(), config)]

    def _notes(self) -> list[str]:
        return [*self.job.settings["notes"], *adaptations(self.path, self.job.providers)]


def _fill(jobs: Sequence[_Job], dispatcher: Dispatcher) -> list[Run]:
    config = dispatcher.setup.config
    with ExitStack() as stack:
        folders = [_Folder(job, dispatcher, stack) for job in jobs]
        try:
            run_to_end(_collect(folders, dispatcher.prepare()))
        except (RunStoppedError, KeyboardInterrupt) as cause:
            stop = _with_partial_runs(cause, folders, config) if isinstance(cause, SpentError) else cause
            if own := needs_resume(dispatcher.providers):
                stop.add_note(
                    f"Finished calls are saved. If {own[0]} has not changed, add --resume to go on from them."
                )
            raise stop from None
        return [folder.save(config) for folder in folders]


def _with_partial_runs(spent: SpentError, folders: Sequence[_Folder], config: Config) -> RunStoppedError:
    shared = set.intersection(*(each.results.finished_cases(each.job.settings["repeats"]) for each in folders))
    return PartialError(str(spent), [each.save_part(shared, config) for each in folders]) if shared else spent


async def _collect(folders: Sequence[_Folder], dispatcher: Dispatcher) -> None:
    models, planned = [folder.model for folder in folders], sum(folder.job.planned for folder in folders)
    with dispatcher.progress(", ".join(models), planned) as ended:
        async with aclosing(dispatcher), aclosing(_stream(folders, dispatcher.workers_for(models))) as stream:
            async for (folder, position), record in stream:
                folder.results.add(position, record)
                ended(record.failure is not None, record)
                folder.stop.see(record.failure)


def _stream(folders: Sequence[_Folder], workers: int) -> AsyncGenerator[tuple[tuple[_Folder, int], Record], None]:
    """Records as they finish. The models take turns, so that a run which stops has tested them all alike."""

    def queue(folder: _Folder) -> Iterator[tuple[tuple[_Folder, int], Coroutine[Any, Any, Record]]]:
        return (((folder, at), episode) for at, episode in folder.job.episodes(folder.router))

    return as_finished(roundrobin(*map(queue, folders)), workers)
