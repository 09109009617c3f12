"""How work is carried out, as opposed to what is measured."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from duress.core import DEFAULT_CONCURRENCY
from duress.errors import InputError
from duress.models import open_provider
from duress.models.config import Config
from duress.models.provider import Provider
from duress.runs.budget import Budget
from duress.runs.cluster import Remote
from duress.runs.plan import require_positive
from duress.runs.record import Record


@dataclass
class RunCounts:
    """What this process has done so far. Calls answered from the journal do not count."""

    planned: int = 0
    finished: int = 0
    failures: int = 0
    calls: int = 0
    tokens: int = 0


Watcher = Callable[[str, RunCounts], AbstractContextManager[Callable[[Record | None], None]]]
"""Given a label and live counts, shows progress for the length of a block, and is told of each finished job."""


def unwatched(_label: str, _counts: RunCounts) -> AbstractContextManager[Callable[[Record | None], None]]:
    return nullcontext(lambda _: None)


@dataclass(frozen=True)
class Setup:
    judges: Sequence[str] = ()
    concurrency: int = DEFAULT_CONCURRENCY
    config: Config = field(default_factory=Config)
    watch: Watcher = unwatched
    budget: Budget = field(default_factory=Budget)
    cluster: str | None = None
    opened: Mapping[str, Provider] = field(default_factory=dict)
    """Providers that no spec could open, such as a function passed to `duress.run`."""
    resume: bool = False
    """The user's word that their own system has not changed since the folder's replies were saved."""

    def __post_init__(self) -> None:
        require_positive(concurrency=self.concurrency)

    def open(self, specs: Iterable[str]) -> dict[str, Provider]:
        providers = {spec: self.opened.get(spec) or self._open(spec) for spec in dict.fromkeys(specs)}
        for spec in self.judges:
            if spec in providers and providers[spec].can.sessions:
                raise InputError(f"{spec} keeps sessions, so it can be a run's --model, and nothing else.")
        self.budget.require_prices(providers, self.config)
        return providers

    def _open(self, spec: str) -> Provider:
        return Remote(spec, self.config, self.cluster) if self.cluster else open_provider(spec, self.config)
