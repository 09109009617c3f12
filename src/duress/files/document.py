"""Parsed data that remembers where each value stood, so that a fault can point there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from duress.files.faults import Fault, FileError, choose_from

Route = tuple[str | int, ...]
Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Folded:
    """A line within a block of text that looks like a field, as one that is indented too far would."""

    route: Route
    name: str
    place: str
    is_item: bool


@dataclass(frozen=True)
class Document:
    file: str
    data: Any
    places: Mapping[Route, str] = field(default_factory=dict)
    """Such as "line 12" or "cell C4", by the keys and indexes that lead to a value."""
    folded: Sequence[Folded] = ()

    def parse(self, shape: type[Shape]) -> Shape:
        if misplaced := [each for each in self.folded if self._is_a_field(each, shape)]:
            problem = (
                "`{}` has the indentation of the text above it, and would be read as part of that text. "
                "Move it left. If it is meant as text, put the whole text in quotes."
            )
            raise FileError(*(Fault(self.file, each.place, problem.format(each.name)) for each in misplaced))
        try:
            return shape.model_validate(self.data)
        except ValidationError as error:
            # A list is also called too short when its only entry is faulty.
            found = [details for details in error.errors() if details["type"] != "too_short"] or error.errors()
            faults = [self.fault(details["loc"], explain(details, shape)) for details in found]
            raise FileError(*faults) from None

    def _is_a_field(self, line: Folded, shape: type[BaseModel]) -> bool:
        """Whether something that encloses the text has such a field and lacks it, or is an item that could start so."""
        for end in range(len(line.route)):
            holder = line.route[:end]
            if line.name in _fields_at(shape, [step for step in holder if isinstance(step, str)]):
                is_in_list = bool(holder) and isinstance(holder[-1], int)
                is_given = (*holder, line.name) in self.places
                if is_in_list if line.is_item else not is_given:
                    return True
        return False

    def fault(self, route: Route, problem: str, *, warning: bool = False) -> Fault:
        nearest = next((route[:end] for end in range(len(route), -1, -1) if route[:end] in self.places), None)
        return Fault(self.file, "" if nearest is None else self.places[nearest], problem, warning)


def explain(details: ErrorDetails, shape: type[BaseModel]) -> str:
    """A pydantic error in the words of someone editing the file."""
    keys = [step for step in details["loc"] if isinstance(step, str) and step != "[key]"]
    name = f"`{keys[-1]}`" if keys else "the content"
    match details["type"]:
        case "missing" | "string_too_short":
            return f"{name} is missing or empty. Fill it in."
        case "extra_forbidden":
            return f"{name} is not a known field. {choose_from(keys[-1], _fields_at(shape, keys[:-1]))}"
        case "value_error":
            return str(details["ctx"]["error"])
        case "string_type":
            return f"{name} must be text. If it holds ': ' or starts with a bracket, put it in quotes."
        case "model_type" | "dict_type":
            return f"{name} must be made of `field: value` entries."
        case "tuple_type" | "list_type":
            return f"{name} must be a list."
        case "too_short":
            return f"{name} needs at least {details['ctx']['min_length']} entries."
        case "too_long":
            return f"{name} takes at most {details['ctx']['max_length']} entries."
        case "string_too_long":
            return f"{name} is longer than {details['ctx']['max_length']:,} characters. Shorten it."
    return f"{name} is {str(details['input'])[:60]!r}. {details['msg'].replace('Input should', 'It should')}."


@cache
def _schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    return shape.model_json_schema()


def _fields_at(shape: type[BaseModel], keys: list[str]) -> list[str]:
    schema = _schema_of(shape)

    def properties(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            return properties(schema["$defs"][node["$ref"].rpartition("/")[2]])
        inner = node.get("items") or node.get("additionalProperties") or next(iter(node.get("anyOf", [])), None)
        return node.get("properties") or (properties(inner) if isinstance(inner, dict) else {})

    fields = properties(schema)
    for key in keys:
        fields = properties(fields[key]) if key in fields else fields
    return list(fields)
