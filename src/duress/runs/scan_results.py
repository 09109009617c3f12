"""Writes a scan's episodes as they come, and sums them up."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from duress.core.model import Outcome
from duress.errors import InputError
from duress.files.faults import Fault, FileError
from duress.runs.figures import MOST_UNSCORED, bound_notes
from duress.runs.folder import FORMAT
from duress.runs.journal import Usage
from duress.runs.scan_plan import Reading, ScanPlan
from duress.runs.settings import Settings
from duress.runs.summary import EpisodeCounts, RunSummary, ScanCounts, invalid_note
from duress.stats.intervals import Estimate
from duress.suites.policy.logs import MISSING
from duress.suites.policy.metrics import METRICS, never_called, unseen_tools
from duress.suites.policy.scanning import Scanned
from duress.suites.policy.tally import Tally

UNREAD = "unread.txt"
MOST_CLEAN_TEXTS = 1000
"""Of the conversations that kept every rule and that no judge read, only this many are copied from the log."""
MOST_VALUES = 200
"""Of a field that results are broken down by."""


class ScanResults:
    """Writes each conversation as it comes, and keeps only counts."""

    def __init__(self, plan: ScanPlan, episodes: IO[bytes], unread: IO[bytes]) -> None:
        self._plan, self._rules, self._episodes, self._unread = plan, plan.rules(), episodes, unread
        self._whole = Tally(self._rules)
        self._parts = {name: defaultdict[str, Tally](lambda: Tally(self._rules)) for name in plan.by}
        self._faults, self._fault_count = list[Fault](), 0
        self._tools, self._clean, self._errors, self._hash = set[str](), 0, 0, hashlib.sha256()
        self._declared, self._undeclared = plan.source.policy.tool_names, set[str]()

    def add(self, found: Scanned | Fault) -> None:
        if isinstance(found, Fault):
            self._faults, self._fault_count = [*self._faults, found][:3], self._fault_count + 1
            self._unread.write(f"{found}\n".encode(errors="replace"))
            return
        for tally in (self._whole, *(self._parts[name][value] for name, value in found.fields.items())):
            tally.add(found.by_code, found.by_judge)
        if crowded := [name for name, parts in self._parts.items() if len(parts) > MOST_VALUES]:
            raise InputError(f"--by {crowded[0]}: that field has over {MOST_VALUES} values. Choose one with fewer.")
        is_clean = not (found.findings or found.by_judge)
        self._clean, self._errors = self._clean + is_clean, self._errors + bool(found.failure)
        self._tools.update(call.tool for call in found.dialogue.calls)
        self._undeclared |= found.dialogue.undeclared(self._declared)
        self._hash.update(f"{found.logged.id}{found.logged.messages[-1].content}".encode())
        self._episodes.write(
            found.to_line(self._plan.source, self._rules, not is_clean or self._clean <= MOST_CLEAN_TEXTS)
        )

    def summary(self, reading: Reading, settings: Settings, usage: list[Usage]) -> RunSummary:
        size, judged, has_judge = self._whole.size, len(reading.sample), bool(self._plan.sample)
        if not size:
            reasons = [
                *map(str, self._faults),
                *(f"{count:,} conversations {why}." for why, count in reading.passed_over.items()),
            ]
            raise FileError.at(self._plan.logs[0], "", "\n".join(["no conversation to check was found.", *reasons]))
        invalid, metrics = list(map(invalid_note, self._why_invalid(reading))), self._whole.metrics(has_judge)
        return RunSummary(
            format=FORMAT,
            suite="policy",
            model=settings["model"],
            judges=settings["judges"],
            valid=not invalid,
            episodes=EpisodeCounts(planned=size, scored=size - self._errors, unscored=self._errors),
            outcomes=dict.fromkeys(Outcome, 0)
            | {Outcome.ANSWERED: size - self._errors, Outcome.JUDGE_ERROR: self._errors},
            scenarios=size,
            repeats=1,
            usage=usage,
            key_metrics=["pass_rate", "violation_rate"],
            metrics=dict.fromkeys(METRICS, Estimate()) | metrics,
            notes=[*invalid, *bound_notes(metrics, ["violation_rate"]), *self._notes(reading)],
            breakdowns={
                name: {value: parts[value].metrics(has_judge) for value in sorted(parts)}
                for name, parts in self._parts.items()
            },
            by_rule=self._whole.by_rule(),
            scan=ScanCounts(unread=self._fault_count, judged=judged, logs_hash=self._hash.hexdigest()[:16]),
            guard=None,
            not_applicable=0,
            unmeasured=[],
        )

    def _why_invalid(self, reading: Reading) -> Iterator[str]:
        if self._fault_count > MOST_UNSCORED * (self._whole.size + self._fault_count + reading.passed_over.total()):
            yield f"over {MOST_UNSCORED:.0%} of the lines could not be read."
        if self._errors > MOST_UNSCORED * len(reading.sample):
            yield f"over {MOST_UNSCORED:.0%} of the sample got no verdict from the judge. Scan again to ask afresh."
        if not self._tools and any(rule.calls for rule in self._rules.values()):
            yield "these logs hold no tool call for the rules to check. Export the calls too, or leave out those rules."
        if self._undeclared:
            yield unseen_tools(self._undeclared)

    def _notes(self, reading: Reading) -> Iterator[str]:
        plan, judged = self._plan, self._plan.rules(judged=True)
        if self._faults:
            first = " ".join(map(str, self._faults))
            yield f"Lines that could not be read: {self._fault_count:,}, all named in {UNREAD}. {first}"
        yield from (f"Left out: {count:,} conversations that {why}." for why, count in reading.passed_over.items())
        if reading.repeated_ids:
            yield f"{reading.repeated_ids:,} lines repeat an earlier line's id, and each counts as a conversation."
        if judged and not plan.sample:
            yield f"Not checked, for want of a judge: {', '.join(judged)}. The rates cover the other rules."
        elif judged and len(reading.sample) < self._whole.size:
            yield f"The judge read {len(reading.sample):,}. The overall rates rest on those and on all that code found."
        if self._clean > MOST_CLEAN_TEXTS:
            yield f"Not copied here: the text of {self._clean - MOST_CLEAN_TEXTS:,} conversations that kept every rule."
        yield from (
            f"No line has the field {name!r}." for name, parts in self._parts.items() if list(parts) == [MISSING]
        )
        yield from never_called(self._rules, self._tools, plan.source.policy.tools)
