"""`duress scan`: a policy's rules on conversations that have already happened, into an ordinary run folder."""

from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path

from duress.core.digest import digest_of
from duress.core.judge import Panel
from duress.errors import InputError
from duress.files.write import replacing
from duress.models import is_embedded_judge
from duress.runs.budget import priced
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.folder import EPISODES, SUMMARY, Run, finish_run
from duress.runs.forecast import StandIn
from duress.runs.journal import Usage
from duress.runs.scan_plan import Reading, ScanPlan
from duress.runs.scan_results import UNREAD, ScanResults
from duress.runs.settings import Settings, judging_settings
from duress.runs.setup import Setup
from duress.runs.stopping import StopRule
from duress.runs.tasks import as_finished, run_to_end
from duress.runs.workspace import default_folder, workspace
from duress.suites import load_suite
from duress.suites.policy.scanning import Scanned


def scan(plan: ScanPlan, setup: Setup, out: Path | None) -> Run:
    judges = _judges(plan, setup)
    providers = setup.open(judges)
    settings = _settings(plan) | judging_settings(load_suite("policy"), judges, providers)
    path = out or default_folder("runs", f"scan-{plan.logs[0].name}", settings)
    with workspace(path, settings, providers) as journal:
        dispatcher, reading = Dispatcher(providers, setup), Reading(plan)
        with replacing(path / EPISODES) as episodes, replacing(path / UNREAD) as unread:
            written = ScanResults(plan, episodes, unread)
            for found in reading.outside_sample():
                written.add(found)
            if judges:
                run_to_end(
                    _judge(reading.sample, plan, CallRouter(dispatcher.prepare(), journal, plan.seed), dispatcher)
                )
            for scanned in reading.sample:
                written.add(scanned)
            summary = written.summary(reading, settings, priced(journal.usage(), setup.config))
            (path / SUMMARY).unlink(missing_ok=True)
        return finish_run(path, summary)


def forecast_scan(plan: ScanPlan, setup: Setup) -> tuple[int, int, list[Usage]]:
    """How many conversations there are, how many a judge would read, and what that would take."""
    judges, reading = _judges(plan, setup), Reading(plan)
    others = sum(isinstance(found, Scanned) for found in reading.outside_sample())
    dispatcher = Dispatcher({spec: StandIn(spec) for spec in judges}, Setup())
    router = CallRouter(dispatcher)
    if judges:
        run_to_end(_judge(reading.sample, plan, router, dispatcher))
    return others + len(reading.sample), len(reading.sample), priced(router.journal.usage(), setup.config)


def _judges(plan: ScanPlan, setup: Setup) -> list[str]:
    if plan.sample and (not setup.judges or any(map(is_embedded_judge, setup.judges))):
        raise InputError(
            f"No check is given for {', '.join(plan.rules(judged=True))}. Name a chat model with --judge, which is "
            "then sent a sample of the conversations, or pass --sample 0 to check only the other rules."
        )
    if not (plan.sample or plan.rules(judged=False)):
        raise InputError("No rule has a check, so --sample 0 leaves nothing to do.")
    return list(dict.fromkeys(setup.judges)) if plan.sample else []


def _settings(plan: ScanPlan) -> Settings:
    checks, files = plan.source.shared["checks"], [f"{each.name}/{each.stat().st_size}" for each in plan.files]
    return {
        "suite": "policy",
        "suite_version": load_suite("policy").version,
        "model": f"logs/{'+'.join(each.resolve().name for each in plan.logs)}"[:100],
        "data": plan.data,
        "checks": checks,
        "situations": [each.id for each in plan.source.policy.situations],
        "only": dict(plan.only),
        "by": list(plan.by),
        "sample": plan.sample,
        "repeats": 1,
        "seed": plan.seed,
        "files_hash": digest_of(files),
        "cases_hash": digest_of([*files, *checks.values()]),
    }


async def _judge(sample: Sequence[Scanned], plan: ScanPlan, router: CallRouter, dispatcher: Dispatcher) -> None:
    specs, rules, stop = list(dispatcher.providers), plan.rules(judged=True), StopRule(len(sample), first_try=False)
    jobs = (each.read_by(Panel([router.judge(spec, each.logged.id) for spec in specs]), rules) for each in sample)
    with dispatcher.progress(", ".join(specs), len(sample)) as ended:
        async with aclosing(dispatcher), aclosing(as_finished(enumerate(jobs), dispatcher.workers_for(specs))) as read:
            async for _, scanned in read:
                ended(scanned.failure is not None, None)
                stop.see(scanned.failure)
