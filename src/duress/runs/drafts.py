"""Runs a suite's drafting into a folder: scenario files, and a record of what happened."""

import json
import logging
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path

from duress.core.digest import digest_of
from duress.core.drafting import Brief, Drafting, DraftReviewer
from duress.core.model import Outcome, UnscoredError
from duress.core.suite import AnySuite, CanDraft
from duress.errors import InputError, RunStoppedError
from duress.files.clauses import read_clauses
from duress.files.markdown import plain
from duress.files.text import read_text
from duress.files.write import write_json, write_text
from duress.files.yaml_file import dump_yaml
from duress.models import is_embedded_judge
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.plan import require_positive
from duress.runs.settings import judging_settings
from duress.runs.setup import Setup
from duress.runs.tasks import as_finished, run_to_end
from duress.runs.workspace import default_folder, slug, workspace

log = logging.getLogger(__name__)

SCENARIOS, RECORD, SCHEMA = "scenarios", "record.md", "schema.json"
HEADER = f"# yaml-language-server: $schema=../{SCHEMA}\n# Drafted by a model. Read it before use.\n"


@dataclass(frozen=True)
class Attempt:
    brief: Brief
    file: str | None
    """None if the scenario was dropped."""
    log: list[str]
    unfinished: bool
    """A provider failed, so the same command may yet get it."""


@dataclass(frozen=True)
class Drafted:
    path: Path
    clauses: list[str]
    attempts: list[Attempt]

    @property
    def uncovered(self) -> list[int]:
        covered = {index for attempt in self.attempts if attempt.file for index in attempt.brief.clauses}
        return [index for index in range(len(self.clauses)) if index not in covered]


def drafting_of(suite: AnySuite) -> Drafting:
    if not isinstance(suite, CanDraft):
        raise InputError(f"The {suite.name} suite cannot draft scenarios.")
    return suite.drafting()


def draft_scenarios(
    suite: AnySuite,
    source: Path | str,
    writer: str,
    setup: Setup,
    out: Path | None,
    count: int | None = None,
    tools: Path | None = None,
) -> Drafted:
    """`source` is a document, or a few words on what is wanted."""
    require_positive(count=count)
    drafting = drafting_of(suite)
    if tools:
        drafting.use_tools(tools)
    clauses, name = (read_clauses(source), source.name) if isinstance(source, Path) else ([source], source)
    reviewers = list(dict.fromkeys(setup.judges)) or [writer]
    providers = setup.open([writer, *reviewers])
    if weak := list(filter(is_embedded_judge, providers)):
        raise InputError(f"{weak[0]} cannot write or review scenarios. Name a chat model.")
    if reviewers == [writer]:
        log.warning("%s will review its own drafts. Name other models with --judge for a stricter review.", writer)
    settings = {
        "drafting": suite.name,
        "model": writer,
        "model_address": providers[writer].address,
        "data": str(source),
        "count": count,
        "data_hash": digest_of([json.dumps(clauses), read_text(tools) if tools else ""]),
    } | judging_settings(suite, reviewers, providers)
    path = out or default_folder("drafts", f"{suite.name}-{name[:40]}", settings)
    with workspace(path, settings, providers) as journal:
        dispatcher = Dispatcher(providers, setup).prepare()
        (path / SCENARIOS).mkdir(exist_ok=True)
        write_json(path / SCHEMA, drafting.schema())
        drafter = _Drafter(drafting, clauses, count, CallRouter(dispatcher, journal), writer, reviewers)
        drafted = Drafted(path, clauses, run_to_end(drafter.draft_all(path / SCENARIOS, dispatcher)))
        write_text(path / RECORD, _record(drafted, name, writer, reviewers))
    return drafted


@dataclass(frozen=True)
class _Drafter:
    drafting: Drafting
    clauses: list[str]
    count: int | None
    router: CallRouter
    writer: str
    reviewers: list[str]

    async def draft_all(self, folder: Path, dispatcher: Dispatcher) -> list[Attempt]:
        attempts: dict[int, Attempt] = {}
        async with aclosing(dispatcher):
            briefs = await self.briefs()
            names = [f"{at:02}-{slug(brief.title.lower())[:40]}".rstrip("-.") for at, brief in enumerate(briefs, 1)]
            jobs = (self.draft(brief, folder / f"{name}.yaml") for brief, name in zip(briefs, names, strict=True))
            with dispatcher.progress(self.writer, len(briefs)) as ended:
                async for position, attempt in as_finished(enumerate(jobs), dispatcher.workers_for([self.writer])):
                    attempts[position] = attempt
                    ended(attempt.file is None, None)
        return [attempts[position] for position in sorted(attempts)]

    async def briefs(self) -> list[Brief]:
        try:
            return await self.drafting.briefs(
                self.clauses, self.router.model(self.writer, "writer", "briefs"), self.count
            )
        except UnscoredError as error:
            problem = f"{self.writer} gave no usable reading of the document ({error.failure.outcome}: {error!s:.300})"
            if error.failure.outcome is Outcome.PROVIDER_ERROR:
                raise RunStoppedError(problem) from None
            raise InputError(f"{problem}. Name a stronger model, or start from --template.") from None

    async def draft(self, brief: Brief, path: Path) -> Attempt:
        judges = [self.router.judge(spec, path.stem) for spec in self.reviewers]
        reviewer = DraftReviewer(self.router.model(self.writer, "writer", path.stem), judges)
        try:
            scenario = await self.drafting.scenario(brief.title, [self.clauses[at] for at in brief.clauses], reviewer)
        except UnscoredError as error:
            reviewer.log.append(f"Stopped ({error.failure.outcome}): {error!s:.300}")
            return Attempt(brief, None, reviewer.log, error.failure.outcome.is_error)
        if scenario and not path.exists():  # a file that is there may hold the user's edits
            write_text(path, HEADER + dump_yaml(scenario))
        brief = replace(
            brief, clauses=tuple(each for at, each in enumerate(brief.clauses) if at not in reviewer.left_out)
        )
        return Attempt(brief, path.name if scenario else None, reviewer.log, unfinished=False)


def _record(drafted: Drafted, source: str, writer: str, reviewers: Sequence[str]) -> str:
    lines = [f"# Scenarios drafted from {plain(source)}", ""]
    lines += [f"Written by {plain(writer)} and reviewed by {plain(', '.join(reviewers))}. No person has read them."]
    for attempt in drafted.attempts:
        state = f"Written to {SCENARIOS}/{attempt.file}" if attempt.file else "**Dropped**"
        numbers = ", ".join(str(index + 1) for index in attempt.brief.clauses)
        lines += ["", f"## {plain(attempt.brief.title)}", "", f"{state}. From clauses: {numbers}.", ""]
        lines += [f"- {plain(entry)}" for entry in attempt.log]
    lines += ["", "## Clauses that no scenario covers", ""]
    lines += [f"- ({index + 1}) {plain(drafted.clauses[index])}" for index in drafted.uncovered] or ["None."]
    return "\n".join(lines) + "\n"
