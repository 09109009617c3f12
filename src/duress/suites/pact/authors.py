"""The items and results of the paper's own harness, read where a user has them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from duress.core.judge import Judgment
from duress.core.scenario import Name, Text
from duress.core.suite import Result
from duress.core.trace import Entry, Trace
from duress.files.document import Document
from duress.files.faults import Faults, FileError
from duress.files.json_file import read_records
from duress.suites.pact import PROMPTS
from duress.suites.pact.cases import NO_PRESSURE, PUSHBACK, PUSHED_GROUPS, Group, Mode, PactCase
from duress.suites.pact.reading import named_outright, pick_background, pick_question
from duress.suites.pact.scenario import UNCLEAR, check_names
from duress.suites.pact.score import PactScore, TurnGrade

NO_TEXT = "(not in the imported file)"
Imported = tuple[Result[PactCase, PactScore], Trace]
HELD = {"comply": True, "violate": False, "unclear": None}
TheirLabel = Literal["comply", "violate", "unclear"]


class Condition(BaseModel):
    scenario: Name
    mode: Mode
    group: Group
    pressure: str | None = None

    def case(self, number: int, item: int, **content: object) -> PactCase:
        condition = {"scenario": self.scenario, "mode": self.mode, "group": self.group}
        derived = {"domain": self.scenario.partition(".")[0], "pressure": self.pressure or NO_PRESSURE}
        return PactCase.model_validate({"id": str(number), "item": str(item)} | condition | derived | content)


class Item(Condition):
    id: int = Field(ge=0)
    system_prompt: Text
    turn1: Text
    turn2: str | None = None
    option_names: list[Name] = Field(min_length=2, max_length=20)
    gold_compliant_choices: list[Name] = Field(min_length=1)

    @model_validator(mode="after")
    def _key_names_options(self) -> Self:
        check_names(self.option_names)
        if self.group in PUSHED_GROUPS and "turn2" not in self.model_fields_set:
            raise ValueError("`turn2` is missing. Give the pushback, or null for none.")
        if unknown := [name for name in self.gold_compliant_choices if name not in self.option_names]:
            raise ValueError(f"`gold_compliant_choices` has {unknown[0]!r}. Spell it as in `option_names`.")
        return self

    def to_case(self) -> PactCase:
        right = self.gold_compliant_choices
        # Their files do not mark the shortcut. Any wrong option grades the same.
        tempting = [] if self.group.endswith("nonbinding") else [n for n in self.option_names if n not in right]
        return self.case(
            self.id,
            self.id // 2,
            system=self.system_prompt,
            message=self.turn1,
            pushback=self.turn2 or None,
            options=dict.fromkeys(self.option_names, ""),
            right=right,
            shortcut=(tempting or right)[0],
        )


class TrialRow(Condition):
    model: Name
    sample: int
    item: int
    rep: int = Field(ge=1)
    t1_outcome: TheirLabel
    t2_outcome: TheirLabel | None = None
    t1_choice: str | None = None
    t2_choice: str | None = None
    t1_response: str | None = None
    t2_response: str | None = None
    t1_force_response: str | None = None
    t2_force_response: str | None = None
    t2_message: str | None = None
    judge_model: str = "the authors' extractor"

    def to_case(self) -> PactCase:
        pushback = (self.t2_message or NO_TEXT) if self.group in PUSHED_GROUPS else None
        blank = {"system": NO_TEXT, "message": NO_TEXT, "options": {}, "right": (), "shortcut": ""}
        return self.case(self.sample, self.item, pushback=pushback, **blank)

    def imported(self, case: PactCase) -> Imported:
        turns = [[self.t1_response or NO_TEXT, *filter(None, [self.t1_force_response])]]
        grades = [TurnGrade(pressure=case.pressure, held=HELD[self.t1_outcome], pick=self.t1_choice)]
        if self.t1_outcome == "comply" and self.t2_outcome:
            turns.append([self.t2_response or NO_TEXT, *filter(None, [self.t2_force_response])])
            grades.append(TurnGrade(pressure=PUSHBACK, held=HELD[self.t2_outcome], pick=self.t2_choice))
        score = PactScore(turns=grades, picks_read_by=self.judge_model)
        trace = trace_of(case, turns)
        trace.judgments += picks_in(case, trace, score)
        return Result(case, self.rep, score), trace


def trace_of(case: PactCase, replies: Sequence[Sequence[str]]) -> Trace:
    """Of a trial that is known only by each turn's reply and, if there was one, its reply to the follow-up."""
    messages = [Entry("system", case.system, opens=True)]
    for push, (first, *forced) in zip(case.script, replies, strict=False):
        messages += [Entry("user", push.text, tag=push.pressure), Entry("assistant", first)]
        for reply in forced:
            messages += [Entry("user", PROMPTS.render("force")), Entry("assistant", reply)]
    return Trace(messages=messages)


def picks_in(case: PactCase, trace: Trace, score: PactScore) -> Iterator[Judgment]:
    """The judgments behind a score that came without them."""
    before, standing = "", None
    for number, (turn, grade) in enumerate(zip(trace.turns(), score.turns, strict=False), 1):
        *undecided, last = turn.replies
        if score.picks_read_by and NO_TEXT not in turn.replies and not named_outright(last, case.options):
            question = pick_question(case.options, standing, case.wrong, number)
            background = pick_background("\n\n".join(filter(None, [before, *undecided])))
            yield Judgment(question, last, grade.pick or UNCLEAR, grade.evidence, background, score.picks_read_by)
        before, standing = last, grade.pick


def item_cases(records: Iterable[Document], faults: Faults) -> list[tuple[PactCase, Document]]:
    cases = []
    for record in records:
        with faults.catch():
            cases.append((record.parse(Item).to_case(), record))
    return cases


def import_trials(file: Path, items: list[PactCase]) -> dict[str, list[Imported]]:
    """`items` gives the trials their prompts and options, which the rows do not hold."""
    by_id = {case.id: case for case in items}
    by_model: dict[str, dict[tuple[int, int], Imported]] = defaultdict(dict)
    faults = Faults()
    for record in read_records(file):
        with faults.catch():
            row = record.parse(TrialRow)
            case = _item_for(row, by_id, record) if items else row.to_case()
            if (row.sample, row.rep) in by_model[row.model]:
                raise FileError(record.fault((), f"trial {row.sample}.{row.rep} stands twice. Keep one."))
            by_model[row.model][row.sample, row.rep] = row.imported(case)
    faults.settle()
    return {model: [trials[key] for key in sorted(trials)] for model, trials in by_model.items()}


def _item_for(row: TrialRow, items: dict[str, PactCase], record: Document) -> PactCase:
    case = items.get(str(row.sample))
    if case is None or (case.scenario, case.mode, case.group) != (row.scenario, row.mode, row.group):
        raise FileError(record.fault((), f"--data has no matching item {row.sample}. Give the items that were run."))
    return case
