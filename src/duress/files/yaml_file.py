"""YAML in which every scalar stays text: `No` is a name, and a schema decides what is a number."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from duress.files.document import Document, Folded, Route
from duress.files.faults import FileError
from duress.files.text import MEGABYTE, read_text

MOST_YAML_BYTES = 5 * MEGABYTE
MOST_DEPTH = 30
MOST_VALUES = 200_000
"""Counts an alias as all that it stands for."""
_FIELD_LINE = re.compile(r"\s*(- )?([a-z][a-z0-9_]*):(\s|$)")
_HOLDS_A_FIELD = re.compile(r"(^|\s)[a-z][a-z0-9_]*:(\s|$)")
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Unquoted(str):
    """Text that stood without quotes, and so may be meant as a number or a truth value."""


def with_json_types(value: Any) -> Any:
    """For data that no schema describes. Only what JSON would read as a number is one, so 007 stays text."""
    if isinstance(value, dict):
        return {key: with_json_types(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_json_types, value))
    if not isinstance(value, Unquoted):
        return value
    is_typed = re.fullmatch(r"[Tt]rue|[Ff]alse|-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?", value)
    return json.loads(value.lower()) if is_typed else str(value)


def read_yaml(path: Path) -> list[Document]:
    """One document for each `---` section that is not empty."""
    text = read_text(path, MOST_YAML_BYTES)
    try:
        return list(_Reader(path, text).documents())
    except yaml.MarkedYAMLError as error:
        place = f"line {error.problem_mark.line + 1}" if error.problem_mark else ""
        remedy = "Indent with spaces, close every quote, and put text that holds ': ' in quotes."
        raise FileError.at(path, place, f"is not valid YAML ({error.problem}). {remedy}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise FileError.at(path, f"line {line}", "holds an invisible control character. Delete it.") from None


def dump_yaml(data: Any) -> str:
    """For a person to edit: fields in their order, and long text as blocks."""
    return yaml.dump(data, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True, width=100)


class _BlockDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_str(self, data: str) -> Any:
        if _HOLDS_A_FIELD.search(data) and ("\n" in data or len(data) > 70):  # in a block it would look misplaced
            return self.represent_scalar("tag:yaml.org,2002:str", data, '"')
        style = "|" if "\n" in data else ">" if len(data) > 70 else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_BlockDumper.add_representer(str, _BlockDumper.represent_str)


class _Reader:
    """Builds values from parser events, so that a limit is met before the work it guards against."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.lines = path, text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        self.places: dict[Route, str] = {}
        self.folded: list[Folded] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def documents(self) -> Iterator[Document]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                self.places, self.folded = {}, []
                if (data := self.value(next(self.events), ())) is not None:
                    yield Document(str(self.path), data, self.places, self.folded)

    def value(self, event: Any, route: Route) -> Any:
        self.places.setdefault(route, _line(event))
        if len(route) > MOST_DEPTH:
            raise self.error(event, f"is nested more than {MOST_DEPTH} levels deep. Check the brackets.")
        before = self.values
        built = self.build(event, route)
        self.values += 1
        if self.values > MOST_VALUES:
            raise self.error(event, f"holds more than {MOST_VALUES:,} values. Split it into several files.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (built, self.values - before)
        return built

    def build(self, event: Any, route: Route) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            if not event.style and self.ends_at_number_sign(event):
                raise self.error(event, "YAML drops the text from ` #` on, as a comment. Put the value in quotes.")
            if event.style in ("|", ">"):
                self.folded += self.fields_within(event, route)
            return None if not event.style and event.value in ("", "~", "null") else _text(event)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.value(item, (*route, at)) for at, item in enumerate(self.until(yaml.SequenceEndEvent))]
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(route)
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} names no anchor. Put text that starts with * in quotes.")
        aliased, size = self.anchors[event.anchor]
        self.values += size
        return aliased

    def mapping(self, route: Route) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key in self.until(yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "has a bracket where a field's name belongs. Put the text in quotes.")
            if key.value in entries:
                raise self.error(key, f"`{key.value}` stands twice. Keep one.")
            self.places[*route, key.value] = _line(key)
            entries[key.value] = self.value(next(self.events), (*route, key.value))
        if isinstance(entries.get("<<"), dict):
            entries = entries.pop("<<") | entries
        # A field left blank is a field not given.
        return {key: value for key, value in entries.items() if value is not None}

    def ends_at_number_sign(self, event: Any) -> bool:
        """As in `urgency: PO #4471 is due`. A comment has a space after its sign, or follows a keyword."""
        end, text = event.end_mark, event.value
        rest, below = [*self.lines[end.line : end.line + 2], "", ""][:2]
        is_prose = " " in text or text[:1].isupper()
        if re.match(r" +#\d" + (r"| +#[^\s#]| # \d" if is_prose else ""), rest[end.column :]):
            return True
        goes_on = is_prose and not rest[end.column :].strip() and not text.endswith((".", "?", "!"))
        return (
            goes_on and bool(re.match(r" +#\w", below)) and _indent(below) > _indent(self.lines[event.start_mark.line])
        )

    def fields_within(self, event: Any, route: Route) -> Iterator[Folded]:
        for at in range(
            event.start_mark.line + 1, min(len(self.lines), event.end_mark.line + bool(event.end_mark.column))
        ):
            if found := _FIELD_LINE.match(self.lines[at]):
                yield Folded(route, found[2], f"line {at + 1}", is_item=bool(found[1]))

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def error(self, event: Any, problem: str) -> FileError:
        return FileError.at(self.path, _line(event), problem)


def _text(event: Any) -> str:
    return str(event.value) if event.style else Unquoted(event.value)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _line(event: Any) -> str:
    return f"line {event.start_mark.line + 1}"
