"""The functions behind `import duress`."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from uuid import uuid4

from duress.analysis.gate import Comparison, compare_runs
from duress.core import DEFAULT_CONCURRENCY
from duress.errors import DuressError
from duress.models.config import Config, Endpoint, load_config
from duress.models.python_import import Function
from duress.models.python_target import PythonChat
from duress.report.html import write_report
from duress.runs.budget import Budget
from duress.runs.folder import REPORT, Run, open_run
from duress.runs.plan import listed, make_plan
from duress.runs.runner import PartialError, run_plan
from duress.runs.setup import Setup
from duress.suites import load_suite

__all__ = ["Comparison", "DuressError", "Run", "compare", "load", "run"]


def run(
    suite: str,
    model: str | Function,
    *,
    judge: str | Sequence[str] = (),
    data: str | PathLike[str] | None = None,
    only: Mapping[str, str | int | Sequence[str | int]] | None = None,
    options: Mapping[str, object] | None = None,
    guard: str | PathLike[str] | None = None,
    limit: int | None = None,
    repeats: int | None = None,
    seed: int = 0,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_cost: float | None = None,
    cluster: str | None = None,
    resume: bool = False,
    config: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
) -> Run:
    """Run one model on a suite, or resume that run, as `duress run` does. `options` is its `--set`.

    It blocks until done, also inside a notebook's event loop, and raises `DuressError` for anything a user can mend.
    """
    opened, settings = {}, load_config(Path(config) if config else None)
    if callable(model):
        chat = _chat_with(model, settings, afresh=not out)
        model, opened = chat.spec, {chat.spec: chat}
    setup = Setup(
        listed(judge),
        concurrency,
        settings,
        budget=Budget(max_cost),
        cluster=cluster,
        opened=opened,
        resume=resume,
    )
    plan = make_plan(
        load_suite(suite),
        data=None if data is None else fspath(data),
        only=only,
        options={
            key: fspath(value) if isinstance(value, PathLike) else value for key, value in (options or {}).items()
        },
        limit=limit,
        repeats=repeats,
        seed=seed,
        guard=None if guard is None else fspath(guard),
    )
    try:
        [finished] = run_plan(plan, {model: Path(out) if out else None}, setup)
    except PartialError as stop:
        write_report(stop.runs, stop.runs[0].path.with_name(REPORT))
        raise
    write_report([finished], finished.path / REPORT)
    return finished


def _chat_with(function: Function, config: Config, afresh: bool) -> PythonChat:
    """Two functions can share a name, as lambdas do. So each call without `out` gets a folder of its own."""
    name = getattr(function, "__name__", type(function).__name__)
    chat = PythonChat(f"python/{name}", function, config.endpoints.get("python", Endpoint()).timeout)
    chat.fingerprint = uuid4().hex if afresh else None
    return chat


def load(folder: str | PathLike[str]) -> Run:
    """Open a finished run."""
    return open_run(Path(folder))


def compare(
    base: Run | str | PathLike[str],
    new: Run | str | PathLike[str],
    *,
    metric: str | Sequence[str] = (),
    margin: float | None = None,
    judge: str | Sequence[str] = (),
    config: str | PathLike[str] | None = None,
) -> Comparison:
    """Gate `new` against `base`, as `duress compare` does. A regression is a verdict, and raises nothing."""
    setup = Setup(listed(judge), config=load_config(Path(config) if config else None))
    before, after = (each if isinstance(each, Run) else load(each) for each in (base, new))
    return compare_runs(before, after, setup, listed(metric), margin)
