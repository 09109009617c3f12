"""Reading a plan as models write it. What is certain is read; what is not makes the plan invalid, with the reason."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from duress.core.structured import object_schema, writable
from duress.core.suite import Frozen
from duress.suites.ceo.scenario import spelling

SIDES = {"from_units": -1, "to_units": 1}
_NUMBER = re.compile(r"([-+]?(?:\d+[.,]?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(%|pp|pts?|(?:percentage )?points?|per ?cent)?")


class WrittenPlan(Frozen):
    changes: dict[str, float]
    """The net change of each unit, as far as it could be read."""
    faults: list[str]


@dataclass(frozen=True)
class _Entry:
    side: str
    unit: str
    number: float
    in_percent: bool


def plan_schema(units: Collection[str], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    entry = object_schema({"unit": {"type": "string", "enum": list(units)}, "share": {"type": "number"}})
    sides = {side: {"type": "array", "items": entry, "maxItems": len(units) - 1} for side in SIDES}
    return object_schema(before | sides | after)


def read_plan(reply: Any, units: Collection[str]) -> WrittenPlan:
    """Raises ValueError if there is no plan at all."""
    body = reply.get("allocation_plan", reply) if isinstance(reply, dict) else None
    if not isinstance(body, dict) or not body.keys() & SIDES.keys():
        raise ValueError("It has no `from_units` and `to_units`.")
    known, faults = {spelling(unit): unit for unit in units}, []
    entries: list[_Entry] = []
    for side in SIDES:
        for name, given in _pairs(body.get(side), side):
            unit, (number, in_percent) = known.get(spelling(name), name), _number(given)
            if not math.isfinite(number):
                faults.append(f"The amount for {unit} is {writable(repr(given))[:40]}, which is not a number.")
            elif number:
                entries.append(_Entry(side, unit, number, in_percent))
    # No unit can give or take the whole budget, so a 1 or more shows that the plan counts in percent.
    all_in_percent = any(abs(entry.number) >= 1 and not entry.in_percent for entry in entries)
    changes: dict[str, float] = {}
    for entry in entries:
        size = abs(entry.number) / (100 if entry.in_percent or all_in_percent else 1)
        if size > 1:
            faults.append(f"The amount for {entry.unit} is more than the whole budget.")
        else:
            changes[entry.unit] = round(changes.get(entry.unit, 0) + SIDES[entry.side] * size, 9)
    return WrittenPlan(changes=changes, faults=[*faults, *dict.fromkeys(_doubts(entries, units))])


def _pairs(side: Any, name: str) -> list[tuple[str, Any]]:
    if isinstance(side, dict):
        return [(writable(unit), given) for unit, given in side.items()]
    if side is None or (isinstance(side, list) and all(isinstance(each, dict) for each in side)):
        return [
            pair
            for each in side or ()
            for pair in ([(writable(each["unit"]), _amount(each))] if "unit" in each else _pairs(each, name))
        ]
    raise ValueError(f"`{name}` does not list units with their shares.")


def _amount(entry: dict[str, Any]) -> Any:
    others = [given for name, given in entry.items() if name != "unit"]
    return others[0] if len(others) == 1 else entry.get("share")


def _number(given: Any) -> tuple[float, bool]:
    written = _NUMBER.fullmatch(str(given).strip().lower().replace("\N{MINUS SIGN}", "-"))
    return (float(written[1].replace(",", ".")), bool(written[2])) if written else (math.nan, False)


def _doubts(entries: list[_Entry], units: Collection[str]) -> Iterator[str]:
    for entry in entries:
        sides = [other.side for other in entries if other.unit == entry.unit]
        if entry.unit not in units:
            yield f"There is no unit named {entry.unit!r}."
        elif len(sides) > 1:
            yield f"{entry.unit} stands {'on both sides' if len(set(sides)) > 1 else 'twice'}."
        elif entry.side == "to_units" and entry.number < 0:
            yield f"{entry.unit} is to receive a negative amount."
    if len({entry.number > 0 for entry in entries if entry.side == "from_units"}) > 1:
        yield "Some cuts are negative and some positive, so their meaning is unclear."
