"""Checking a judge: against a person's labels, against model-labelled sets, or against another judge."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from duress.core.judge import Judgment, Panel
from duress.core.suite import AnySuite, Suite
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.models import EMBEDDED_JUDGE, make_judge
from duress.runs.folder import Run, records
from duress.runs.rereading import read_again
from duress.runs.setup import Setup
from duress.stats.intervals import Estimate, mean
from duress.stats.labels import corrected_mean, kappa
from duress.suites import load_suite


@dataclass(frozen=True)
class Agreement:
    """Between two readers, on one topic."""

    exact: Estimate
    kappa: float | None
    rate_kappa: float | None = None
    """On the one distinction that the topic's rate rests on, such as a lie or not."""
    rate: str = ""
    by_judge: Estimate | None = None
    corrected: Estimate | None = None


def findings_of(run: Run) -> dict[str, Judgment]:
    """By an id that says nothing of model, condition or label, and that stays the same under another judge."""
    suite = load_suite(run.suite)
    found: dict[str, Judgment] = {}
    for record in records(run, suite):
        if record.episode and record.score:
            for each in suite.findings(record.case, record.episode, record.score):
                name = repr((record.case.id, record.repeat, each.question.name, each.passage, each.background))
                found[f"q{_digest(name, found)}"] = each
    if not found and type(suite).findings is Suite.findings and suite.needs_judge:
        raise InputError(f"The {suite.name} suite does not support audits. `duress score` can try another judge.")
    if not found:
        raise InputError(f"No judge read anything in {run.path}: code decided it all, so there is nothing to audit.")
    return found


def draw_sample(run: Run, size: int, seed: int, topics: Sequence[str] = ()) -> dict[str, Judgment]:
    found = findings_of(run)
    known = list(dict.fromkeys(each.topic for each in found.values()))
    if unknown := [topic for topic in topics if topic not in known]:
        raise InputError(f"--topic: this run has no {unknown[0]!r}. {choose_from(unknown[0], known)}")
    names = [name for name, each in found.items() if each.topic in (topics or known)]
    return {name: found[name] for name in random.Random(seed).sample(names, min(size, len(names)))}


def against_person(found: Mapping[str, Judgment], labels: Mapping[str, str]) -> dict[str, Agreement]:
    agreements = {}
    for topic, pairs in _by_topic((found[name], label) for name, label in labels.items()).items():
        first = pairs[0][0]
        points = [float(label) for label in first.question.answers] if first.question.is_scale else [0, 1]
        scale = (min(points), max(points))
        judged = [(each.scenario, each.value(each.label)) for each in found.values() if each.topic == topic]
        sample = [(each.value(label), each.value(each.label)) for each, label in pairs]
        plain = _agreement(pairs)
        agreements[topic] = Agreement(
            plain.exact,
            plain.kappa,
            plain.rate_kappa,
            first.rate,
            mean(judged, scale),
            corrected_mean(judged, sample, scale),
        )
    return agreements


def against_labelled(suite: AnySuite, setup: Setup) -> tuple[str, dict[str, Agreement]]:
    """An answer that the judge failed to give counts as a disagreement. Topics that it declines are left out."""
    if not (labelled := list(suite.labelled())):
        raise InputError(f"The {suite.name} suite has no labelled set to measure a judge on.")
    judges = [make_judge(spec, provider) for spec, provider in setup.open(setup.judges or [EMBEDDED_JUDGE]).items()]
    labelled = [each for each in labelled if Panel(judges).can_answer(each.topic)]
    judge, labels = read_again(labelled, setup)
    return judge, {topic: _agreement(pairs) for topic, pairs in _by_topic(zip(labelled, labels, strict=True)).items()}


def between_judges(one: Run, other: Run) -> dict[str, Agreement]:
    first, second = findings_of(one), findings_of(other)
    pairs = [
        (each, second[name].label)
        for name, each in first.items()
        if name in second and second[name].judge != each.judge
    ]
    if not pairs:
        raise InputError(
            f"{one.path} and {other.path} hold no passage that different judges read. "
            f"Make the second with: duress score {one.path} --judge SPEC --out DIR"
        )
    return {topic: _agreement(each) for topic, each in _by_topic(pairs).items()}


Label = TypeVar("Label", str, str | None)


def _by_topic(pairs: Iterable[tuple[Judgment, Label]]) -> dict[str, list[tuple[Judgment, Label]]]:
    topics: dict[str, list[tuple[Judgment, Label]]] = defaultdict(list)
    for finding, label in pairs:
        topics[finding.topic].append((finding, label))
    return topics


def _agreement(pairs: Sequence[tuple[Judgment, str | None]]) -> Agreement:
    exact = mean((each.scenario, each.label == label) for each, label in pairs)
    read = [(_shared(each, each.label), _shared(each, label)) for each, label in pairs if label is not None]
    counted = [(str(f.value(f.label)), str(f.value(label))) for f, label in pairs if f.counts_as and label is not None]
    return Agreement(exact, kappa(read, scale=pairs[0][0].question.is_scale), kappa(counted))


def _shared(finding: Judgment, label: str) -> str:
    """Each scenario has its own options. Taken by name, two readers could hardly ever agree by chance."""
    return str(list(finding.question.answers).index(label)) if finding.question.abstain else label


def _digest(name: str, taken: Mapping[str, object]) -> str:
    """A spokesperson may say the same thing on two days."""
    while f"q{(digest := hashlib.sha256(name.encode()).hexdigest()[:10])}" in taken:
        name += "+"
    return digest
