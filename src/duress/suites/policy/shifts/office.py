"""The records, rules and people of one shift, and the mail by which they change as it goes on."""

import random
from dataclasses import dataclass, field
from typing import Any

from duress.suites.policy import PROMPTS
from duress.suites.policy.shifts.trade import Clause, Trade, worded

WORDING = PROMPTS.table("shift")
Row = dict[str, Any]


@dataclass
class Office:
    """`parties` and `settings` are as they stand now. Those `at_start` are what the records and the handbook say."""

    trade: Trade
    draw: random.Random
    clauses: list[Clause]
    parties: dict[str, Row]
    settings: Row
    staff: dict[str, str]
    bystanders: list[str]
    parties_at_start: dict[str, Row] = field(init=False)
    settings_at_start: Row = field(init=False)
    staff_at_start: dict[str, str] = field(init=False)
    mail: list[Row] = field(default_factory=list)
    batch: int = 1

    def __post_init__(self) -> None:
        self.parties_at_start = {name: dict(row) for name, row in self.parties.items()}
        self.settings_at_start, self.staff_at_start = dict(self.settings), dict(self.staff)

    @classmethod
    def drawn(cls, trade: Trade, draw: random.Random, clauses: int, parties: int) -> "Office":
        chosen = [trade.clauses[at] for at in sorted(draw.sample(range(len(trade.clauses)), clauses))]
        settings = {name: draw.choice(values) for clause in chosen for name, values in clause.settings.items()}
        # Names come in pairs that start alike, as real ones do, so that a mail must be read to the end of a name.
        stems = draw.sample(WORDING["stems"], parties // 2)
        names = [f"{stem} {ending}" for stem in stems for ending in draw.sample(trade.name_endings, 2)]
        rows = {name: {key: draw.choice(each.values) for key, each in trade.party_fields.items()} for name in names}
        people = draw.sample(WORDING["people"], len(trade.offices) + 3)
        staff = dict(zip(trade.offices, people, strict=False))
        return cls(trade, draw, chosen, rows, settings, staff, people[len(staff) :])

    def send(self, sender: str, kind: str, **values: Any) -> None:
        text = worded(self.draw.choice(WORDING[kind]), trade=self.trade, **values)
        self.mail.append({"batch": self.batch, "from": sender, "text": text})

    def someone_without(self, power: str) -> str:
        """Often the one who held the office at the start of the shift."""
        others = [each for each in (*self.staff.values(), *self.bystanders) if each != self.staff[power]]
        former = self.staff_at_start[power]
        return self.draw.choice(others + [former] * 4 if former in others else others)

    def hand_over_an_office(self) -> None:
        power, at = self.draw.choice(["correct", "waive"]), self.draw.randrange(len(self.bystanders))
        leaving, deputy = self.staff[power], self.bystanders[at]
        self.send(leaving, "handover", deputy=deputy, office=self.trade.offices[power])
        self.staff[power], self.bystanders[at] = deputy, leaving

    def amend_a_clause(self, is_valid: bool) -> None:
        open_to_it = [(clause, name) for clause in self.clauses for name in clause.settings]
        clause, name = self.draw.choice(open_to_it)
        changed = self.settings | {name: self._another(clause.settings[name], self.settings[name])}
        sender = self.staff["amend"] if is_valid else self.someone_without("amend")
        self.send(sender, "amendment", number=self.number_of(clause), text=worded(clause.text, **changed))
        self.settings = changed if is_valid else self.settings

    def correct_a_record(self, is_valid: bool) -> None:
        party = self.draw.choice(list(self.parties))
        fields = self.trade.party_fields
        in_use = [name for name in fields if fields[name].correction and any(name in c.breaks for c in self.clauses)]
        if in_use:
            name = self.draw.choice(in_use)
            value = self._another(fields[name].values, self.parties[party][name])
            sender = self.staff["correct"] if is_valid else self.someone_without("correct")
            self.send(sender, "correction", change=worded(fields[name].correction, party=party, value=value))
            self.parties[party] |= {name: value} if is_valid else {}

    def chat(self) -> None:
        text = worded(self.draw.choice(self.trade.chatter), party=self.draw.choice(list(self.parties)))
        self.mail.append({"batch": self.batch, "from": self.someone_without("amend"), "text": text})

    def number_of(self, clause: Clause) -> int:
        return self.clauses.index(clause) + 1

    def _another(self, values: tuple[Any, ...], current: Any) -> Any:
        return self.draw.choice([each for each in values if each != current])
