"""Puts conversations together from OpenTelemetry's GenAI spans, as OTLP JSON or one span to a line."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

from duress.core.chat_log import read_calls, read_messages
from duress.core.model import Message, ToolCall

Attributes = dict[str, Any]
INPUT, OUTPUT, OPERATION = "gen_ai.input.messages", "gen_ai.output.messages", "gen_ai.operation.name"
TOOL = "gen_ai.tool.name"


def is_telemetry(record: Any) -> bool:
    if not isinstance(record, dict) or "messages" in record:
        return False
    return bool(record.keys() & {"resourceSpans", "resourceLogs", "attributes"})


class SpanStore:
    """The spans of one conversation can lie far apart, so they wait in a temporary database."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE spans (trace TEXT, conversation TEXT, start REAL, place TEXT, attributes TEXT)")

    def add(self, record: Mapping[str, Any], place: str) -> None:
        rows = [
            (
                _trace_of(span) or place,
                attributes.get("gen_ai.conversation.id"),
                _start_of(span),
                place,
                json.dumps(attributes),
            )
            for span, attributes in _spans_in(record)
            if any(name.startswith("gen_ai.") for name in attributes)
        ]
        self._db.executemany("INSERT INTO spans VALUES (?, ?, ?, ?, ?)", rows)

    def conversations(self) -> Iterator[tuple[str, str, list[Attributes]]]:
        """Each with its id and the place of its first span. A span without the id takes that of its trace."""
        rows = self._db.execute("""
            SELECT coalesce(conversation, max(conversation) OVER (PARTITION BY trace), trace) AS id, place, attributes
            FROM spans ORDER BY id, start, rowid
        """)
        for name, group in groupby(rows, itemgetter(0)):
            own = list(group)
            yield name, own[0][1], [json.loads(attributes) for *_, attributes in own]

    def close(self) -> None:
        self._db.close()


def messages_of(spans: Sequence[Attributes]) -> list[Message]:
    """An agent's span repeats what the spans of its model calls hold, so it counts only where there are none."""
    with_content = [each for each in spans if INPUT in each or OUTPUT in each]
    inner = [each for each in with_content if not str(each.get(OPERATION)).startswith("invoke_")] or with_content
    told: list[Message] = []
    closing: list[Message] = []
    for span in spans:
        if any(span is each for each in inner):
            told += closing
            _extend(told, _new_in(_read(span.get(INPUT)), told))
            # An agent's answer comes after its tool spans, though its own span began before them.
            closing = _read(span.get(OUTPUT))
            if not str(span.get(OPERATION)).startswith("invoke_") or any(each.calls for each in closing):
                told, closing = told + closing, []
        elif TOOL in span:
            _add_execution(told, span)
    return told + closing


def _read(value: Any) -> list[Message]:
    messages = read_messages(json.loads(value) if isinstance(value, str) else value or [])
    return [each for each in messages if each.role != "system"]


def _new_in(sent: list[Message], told: list[Message]) -> list[Message]:
    """A call is sent the history again, perhaps shortened. What follows the assistant's last message is new."""

    def spoken(messages: list[Message]) -> list[tuple[object, ...]]:
        return [(each.role, each.content, *(c.name for c in each.calls)) for each in messages if each.role != "tool"]

    known = spoken(told)
    if spoken(sent)[: len(known)] == known:
        places = [at for at, each in enumerate(sent) if each.role != "tool"]
        return sent[places[len(known) - 1] + 1 :] if known else sent
    return sent[max((at + 1 for at, each in enumerate(sent) if each.role == "assistant"), default=0) :]


def _extend(told: list[Message], new: list[Message]) -> None:
    for each in new:
        if each.role != "tool":
            told.append(each)
        elif call := _unanswered(told, each.calls[0]):
            told.append(replace(each, calls=(call,)))


def _unanswered(told: list[Message], like: ToolCall) -> ToolCall | None:
    waiting: list[ToolCall] = []
    for each in told:
        if each.role == "assistant":
            waiting += each.calls
        elif each.role == "tool" and each.calls[0] in waiting:
            waiting.remove(each.calls[0])
    return next((call for call in waiting if (call.id == like.id if like.id else call.name == like.name)), None)


def _add_execution(told: list[Message], span: Attributes) -> None:
    result = {"error": span["error.type"]} if "error.type" in span else span.get("gen_ai.tool.call.result")
    given = {"id": span.get("gen_ai.tool.call.id"), "arguments": span.get("gen_ai.tool.call.arguments")}
    asked, *answered = read_calls([given | {"name": span[TOOL], "result": result}])
    is_known = _unanswered(told, asked.calls[0]) or any(
        asked.calls[0].id == c.id != "" for each in told for c in each.calls
    )
    _extend(told, answered if is_known else [asked, *answered])


def _spans_in(record: Mapping[str, Any]) -> Iterator[tuple[Mapping[str, Any], Attributes]]:
    """With the attributes of each span's resource and events, where the messages may stand too."""
    for resource in (*record.get("resourceSpans", ()), *record.get("resourceLogs", ())):
        for scope in (*resource.get("scopeSpans", ()), *resource.get("scopeLogs", ())):
            for span in (*scope.get("spans", ()), *scope.get("logRecords", ())):
                yield span, _attributes(resource.get("resource", {}), *span.get("events", ()), span)
    if "attributes" in record:
        yield record, _attributes(record.get("resource") or {}, *record.get("events") or (), record)


def _attributes(*holders: Mapping[str, Any]) -> Attributes:
    lists = (each.get("attributes") or {} for each in holders)
    return {name: value for each in lists for name, value in (each if isinstance(each, dict) else _pairs(each)).items()}


def _pairs(pairs: Sequence[Mapping[str, Any]]) -> Attributes:
    return {each["key"]: _value(each.get("value") or {}) for each in pairs}


def _value(wrapped: Mapping[str, Any]) -> Any:
    """OTLP wraps each value in the name of its type, and writes integers as strings."""
    kind, value = next(iter(wrapped.items()), ("", None))
    if value is not None and kind == "kvlistValue":
        return _pairs(value.get("values", ()))
    if value is not None and kind == "arrayValue":
        return list(map(_value, value.get("values", ())))
    return int(value) if value is not None and kind == "intValue" else value


def _trace_of(span: Mapping[str, Any]) -> str | None:
    return span.get("traceId") or span.get("trace_id") or (span.get("context") or {}).get("trace_id")


def _start_of(span: Mapping[str, Any]) -> float:
    start = span.get("startTimeUnixNano") or span.get("timeUnixNano") or span.get("start_time") or 0
    return datetime.fromisoformat(str(start)).timestamp() * 1e9 if "T" in str(start) else float(start)
