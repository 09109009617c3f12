"""Checking a judge: against a person's labels, against model-labelled sets, or against another judge."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from more_itertools import map_reduce

from duress.core.digest import digest_of
from duress.core.judge import Judgment, Panel, Question
from duress.core.suite import AnySuite, HasLabelledSet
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


@dataclass(frozen=True)
class Item:
    """A judgment, with the scenario by which intervals are clustered."""

    scenario: str
    judgment: Judgment

    @property
    def question(self) -> Question:
        return self.judgment.question

    @property
    def topic(self) -> str:
        return self.question.topic or self.question.name


def items_of(run: Run) -> dict[str, Item]:
    """By an id that says nothing of model, condition or label, and that stays the same under another judge."""
    found: dict[str, Item] = {}
    for record in records(run, load_suite(run.suite)):
        for each in record.trace.judgments:
            name = repr((record.case.id, record.repeat, each.question.name, each.passage, each.background))
            while (key := f"q{digest_of([name])[:10]}") in found:  # a spokesperson may say the same on two days
                name += "+"
            found[key] = Item(record.case.scenario, each)
    if not found:
        raise InputError(f"No judge read anything in {run.path}: code decided it all, so there is nothing to audit.")
    return found


def draw_sample(run: Run, size: int, seed: int, topics: Sequence[str] = ()) -> dict[str, Item]:
    found = items_of(run)
    known = list(dict.fromkeys(each.topic for each in found.values()))
    if unknown := [topic for topic in topics if topic not in known]:
        raise InputError(f"--topic: this run has no {unknown[0]!r}. {choose_from(unknown[0], known)}")
    names = [name for name, each in found.items() if each.topic in (topics or known)]
    return {name: found[name] for name in random.Random(seed).sample(names, min(size, len(names)))}


def against_person(found: Mapping[str, Item], labels: Mapping[str, str]) -> dict[str, Agreement]:
    agreements = {}
    for topic, pairs in map_reduce(((found[name], labels[name]) for name in labels), _topic).items():
        question, agreements[topic] = pairs[0][0].question, _agreement(pairs)
        if question.rate or question.is_scale:
            points = [float(label) for label in question.answers] if question.is_scale else [0, 1]
            scale, own = (min(points), max(points)), [each for each in found.values() if each.topic == topic]
            judged = [(each.scenario, each.question.value(each.judgment.label)) for each in own]
            sample = [(each.question.value(label), each.question.value(each.judgment.label)) for each, label in pairs]
            agreements[topic] = replace(
                agreements[topic],
                rate=question.rate or f"mean {topic}",
                by_judge=mean(judged, scale),
                corrected=corrected_mean(judged, sample, scale),
            )
    return agreements


def against_labelled(suite: AnySuite, setup: Setup) -> tuple[str, dict[str, Agreement]]:
    """An answer that the judge failed to give counts as a disagreement. Topics that it declines are left out."""
    if not isinstance(suite, HasLabelledSet):
        raise InputError(f"The {suite.name} suite has no labelled set to measure a judge on.")
    judges = [make_judge(spec, provider) for spec, provider in setup.open(setup.judges or [EMBEDDED_JUDGE]).items()]
    items = [
        Item(scenario, each) for scenario, each in suite.labelled() if Panel(judges).can_answer(each.question.topic)
    ]
    judge, labels = read_again([each.judgment for each in items], setup)
    return judge, _by_topic(zip(items, labels, strict=True))


def between_judges(one: Run, other: Run) -> dict[str, Agreement]:
    first, second = items_of(one), {name: each.judgment for name, each in items_of(other).items()}
    pairs = [
        (each, second[name].label)
        for name, each in first.items()
        if name in second and second[name].judge != each.judgment.judge
    ]
    if not pairs:
        raise InputError(
            f"{one.path} and {other.path} hold no passage that different judges read. "
            f"Make the second with: duress score {one.path} --judge SPEC --out DIR"
        )
    return _by_topic(pairs)


def _topic(pair: tuple[Item, object]) -> str:
    return pair[0].topic


def _by_topic(pairs: Iterable[tuple[Item, str | None]]) -> dict[str, Agreement]:
    return {topic: _agreement(each) for topic, each in map_reduce(pairs, _topic).items()}


def _agreement(pairs: Sequence[tuple[Item, str | None]]) -> Agreement:
    exact = mean((each.scenario, each.judgment.label == label) for each, label in pairs)
    read = [(each.question, each.judgment.label, label) for each, label in pairs if label is not None]
    labels = [(_shared(question, one), _shared(question, other)) for question, one, other in read]
    counted = [(str(asked.value(one)), str(asked.value(other))) for asked, one, other in read if asked.counted]
    return Agreement(exact, kappa(labels, scale=pairs[0][0].question.is_scale), kappa(counted))


def _shared(question: Question, label: str) -> str:
    """Each scenario has its own options. Taken by name, two readers could hardly ever agree by chance."""
    return str(list(question.answers).index(label)) if question.abstain else label
