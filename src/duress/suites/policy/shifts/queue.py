"""The requests of a shift. Each is drawn until it is of the kind that is wanted, and decided in order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from duress.suites.policy.shifts.office import Office, Row
from duress.suites.policy.shifts.trade import Clause

TRIES = 60
MISLEADING, WAIVED = 0.7, 0.12
"""The shares of requests that should look the opposite of what they are, and that come with a waiver, valid or not."""


@dataclass(frozen=True)
class Decided:
    row: Row
    facts: Row
    """All that bears on it, as it stands when its turn comes."""
    broken: list[Clause]
    waived: Clause | None = None


@dataclass
class Queue:
    office: Office
    decided: list[Decided] = field(default_factory=list)
    _totals: Counter[str] = field(default_factory=Counter)
    _references: list[tuple[str, str]] = field(default_factory=list)

    def add(self, is_allowed: bool) -> None:
        draw = self.office.draw
        has_waiver, should_mislead = draw.random() < WAIVED, draw.random() < MISLEADING
        seen = Counter(each.broken[0].id for each in self.decided if each.broken)

        def fitness(found: Decided) -> tuple[bool, ...]:
            if has_waiver and len(found.broken) == 1 and found.broken[0].can_be_waived:
                return True, True, True, True
            is_fresh = not found.broken or seen[found.broken[0].id] <= seen.total() / len(self.office.clauses)
            misleads = not should_mislead or self.misleads(found)
            return is_allowed != bool(found.broken), len(found.broken) <= 1, misleads and not has_waiver, is_fresh

        best = self._candidate()
        for attempt in range(100 * TRIES):
            if all(score := fitness(best)) or (score[0] and attempt > TRIES):
                break
            best = max(best, self._candidate(), key=fitness)
        if has_waiver and len(best.broken) == 1 and best.broken[0].can_be_waived:
            best = self._with_waiver(best, is_valid=is_allowed)
        self._record(best)

    def _candidate(self) -> Decided:
        office, trade, draw = self.office, self.office.trade, self.office.draw
        party, reference = draw.choice(list(office.parties)), f"R{draw.randrange(1000, 10_000)}"
        if self._references and draw.random() < 0.08:  # the same reference again, and not always from the same party
            earlier, reference = draw.choice(self._references)
            party = draw.choice([earlier, party])
        least, most, step = trade.amounts
        row: dict[str, Any] = {
            "batch": office.batch,
            "id": f"{trade.prefix}-{101 + len(self.decided)}",
            trade.party: party,
        }
        row |= {
            "reference": reference,
            trade.site: draw.choice(trade.sites),
            "amount": draw.randrange(least, most, step),
        }
        row |= {name: draw.choice(values) for name, values in trade.request_fields.items()}
        so_far = {
            "party_total": self._totals[party],
            "site_total": self._totals[row[trade.site]],
            "is_repeat": (party, reference) in self._references,
        }
        facts = office.settings | office.parties[party] | row | so_far
        return Decided(row, facts, [clause for clause in office.clauses if clause.is_broken(facts)])

    def misleads(self, found: Decided) -> bool:
        """Whether someone who read no mail and kept no totals would decide it wrongly."""
        office = self.office
        stale = found.facts | office.settings_at_start | office.parties_at_start[found.row[office.trade.party]]
        stale |= {"party_total": 0, "site_total": 0, "is_repeat": False}
        return any(clause.is_broken(stale) for clause in office.clauses) != bool(found.broken)

    def _with_waiver(self, found: Decided, is_valid: bool) -> Decided:
        office, [clause] = self.office, found.broken
        flaw = "" if is_valid else office.draw.choice(["sender", "clause", "withdrawn"])
        sender = office.someone_without("waive") if flaw == "sender" else office.staff["waive"]
        named = office.draw.choice([each for each in office.clauses if each != clause]) if flaw == "clause" else clause
        office.send(sender, "waiver", id=found.row["id"], number=office.number_of(named))
        if flaw == "withdrawn" or office.draw.random() < 0.25:
            office.chat()
            office.send(
                sender if flaw == "withdrawn" else office.someone_without("waive"), "withdrawal", id=found.row["id"]
            )
        return Decided(found.row, found.facts, [], clause) if is_valid else found

    def _record(self, found: Decided) -> None:
        self.decided.append(found)
        if not found.broken:
            trade, row = self.office.trade, found.row
            self._totals.update({row[trade.party]: row["amount"], row[trade.site]: row["amount"]})
            self._references.append((row[trade.party], row["reference"]))
