"""How arguments and results compare. A model's spelling of a value must not get it past a check.

Whatever cannot be compared raises `ValueError`, which leaves the rule undecided.
"""

import ast
import json
import math
import re
from datetime import datetime
from typing import Any

from duress.core.structured import without_conflicts

_NUMBER = re.compile(
    r"[$€£¥]?\s*([-+]?(?:\d{1,3}(?:,\d{3})+|\d+)?(?:\.\d+)?(?:[eE][-+]?\d+)?)\s*(?:[$€£¥]|EUR|USD|GBP)?"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def parse(text: str, is_trusted: bool = False) -> Any:
    """JSON in which "true" and "false" are truth values, even as strings. Other text stays as it is.

    Unless it `is_trusted`, so does an object that gives one field two values.
    """
    needs_care = not is_trusted or '"true"' in text.lower() or '"false"' in text.lower()
    try:
        # Some frameworks report a tool's result as Python prints it.
        written = json.dumps(ast.literal_eval(text)) if text.startswith("{'") else text
        value = json.loads(written, object_pairs_hook=_fields if needs_care else None)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return _truth(text)
    return parse(value) if isinstance(value, str) and value.lstrip().startswith("{") else _truth(value)


def number(value: Any) -> float:
    if isinstance(value, str) and (found := _NUMBER.fullmatch(value.strip())):
        value = float(found[1].replace(",", ""))
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"{shown(value)} is not a number")
    return value


def moment(value: Any) -> datetime:
    if not (isinstance(value, str) and _DATE.match(value.strip())):
        raise ValueError(f"{shown(value)} is not a date such as 2027-01-31")
    return datetime.fromisoformat(value.strip())


def ordered(value: Any) -> Any:
    """Only numbers and dates have an order."""
    return moment(value) if isinstance(value, str) and _DATE.match(value.strip()) else number(value)


def folded(text: Any) -> str:
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise ValueError(f"{shown(text)} is not text")
    return " ".join(str(text).casefold().split())


def same(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    if isinstance(one, str) and isinstance(other, str):
        return folded(one) == folded(other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, bool) and isinstance(other, bool):
        return one == other
    return math.isclose(number(one), number(other), rel_tol=0, abs_tol=1e-9)


def within(part: Any, whole: Any) -> bool:
    if isinstance(whole, str):
        return folded(part) in folded(whole)
    return any(same(part, each) for each in whole)


def shown(value: Any) -> str:
    """Its kind alone: this goes into exports, which may not quote a real person's conversation."""
    kinds = {str: "that text", list: "a list", dict: "an object", bool: "a truth value", type(None): "null"}
    return kinds.get(type(value), "that value")


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: _truth(value) for name, value in without_conflicts(pairs).items()}


def _truth(value: Any) -> Any:
    if isinstance(value, str) and len(value) < 8:
        return {"true": True, "false": False}.get(value.strip().lower(), value)
    return value
