"""What `duress scan` is to read, and by which rules."""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from duress.core.digest import digest_of
from duress.errors import InputError
from duress.files.faults import Fault, Faults
from duress.files.json_lines import SUFFIXES
from duress.files.text import find_files
from duress.suites.policy.cases import Source
from duress.suites.policy.file import Rule
from duress.suites.policy.logs import Logged, read_logs
from duress.suites.policy.scanning import Scanned
from duress.suites.policy.sources import read_sources


@dataclass(frozen=True)
class ScanPlan:
    logs: Sequence[Path]
    files: list[Path]
    data: str
    source: Source
    only: Mapping[str, Sequence[str]]
    by: Sequence[str]
    sample: int
    """How many conversations a judge reads: none if no rule needs one."""
    seed: int

    @classmethod
    def of(
        cls,
        logs: Sequence[Path],
        data: str,
        only: Mapping[str, Sequence[str]],
        by: Sequence[str],
        sample: int,
        seed: int,
    ) -> "ScanPlan":
        sources = read_sources(Path(data), faults := Faults())
        Faults(faults.errors).settle()  # its warnings are about situations, which a scan does not use
        if len(sources) != 1:
            raise InputError(f"--data {data} holds {len(sources)} policies, and a scan takes one. Name its file.")
        files = list({file.resolve(): file for path in logs for file in find_files(path, SUFFIXES)}.values())
        needs_judge = any(rule.is_judged for rule in sources[0].policy.rules)
        return cls(logs, files, data, sources[0], only, by, sample if needs_judge else 0, seed)

    def rules(self, judged: bool | None = None) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.source.policy.rules if judged in (None, rule.is_judged)}


@dataclass
class Reading:
    """One pass through the logs."""

    plan: ScanPlan
    passed_over: Counter[str] = field(default_factory=Counter)
    _sample: list[tuple[str, int, Scanned]] = field(default_factory=list)
    _ids: Counter[int] = field(default_factory=Counter)

    def outside_sample(self) -> Iterator[Scanned | Fault]:
        """The sample is those whose ids have the highest hashes, so it does not depend on the order of the log."""
        plan, rules = self.plan, self.plan.rules(judged=False)
        for number, found in enumerate(read_logs(plan.files)):
            if isinstance(found, Fault):
                yield found
            elif reason := self._reason_to_pass_over(found):
                self.passed_over[reason] += 1
            else:
                scanned = Scanned.of(
                    self._named_apart(found), {name: found.field(name) for name in plan.by}, plan.source, rules
                )
                heapq.heappush(self._sample, (digest_of([f"{plan.seed}/{scanned.logged.id}"]), number, scanned))
                if len(self._sample) > plan.sample:
                    yield heapq.heappop(self._sample)[2]

    @property
    def sample(self) -> list[Scanned]:
        return [scanned for *_, scanned in sorted(self._sample)]

    @property
    def repeated_ids(self) -> int:
        return self._ids.total() - len(self._ids)

    def _reason_to_pass_over(self, logged: Logged) -> str:
        for name, patterns in self.plan.only.items():
            if not any(fnmatchcase(logged.field(name), pattern) for pattern in patterns):
                return "do not meet --only"
        return "" if any(each.role == "assistant" for each in logged.messages) else "hold no message of the assistant"

    def _named_apart(self, logged: Logged) -> Logged:
        self._ids[key := hash(logged.id)] += 1
        return Logged(logged.id if self._ids[key] == 1 else f"{logged.id} ({self._ids[key]})", logged.messages, {})
