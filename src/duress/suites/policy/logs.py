"""The conversations in a user's logs, one at a time."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from duress.core.chat_log import read_messages
from duress.core.model import Message
from duress.core.spans import SpanStore, is_telemetry, messages_of
from duress.core.structured import writable
from duress.files.faults import Fault
from duress.files.json_lines import read_json_lines

ID_FIELDS = ("id", "conversation_id", "session_id", "thread_id")
MISSING = "(none)"
SHAPE = 'Each line is {"id": ..., "messages": [...]}, a list of messages, or a GenAI span.'
_WRONG_SHAPE = (ValueError, TypeError, AttributeError, LookupError, RecursionError)


@dataclass(frozen=True, slots=True)
class Logged:
    id: str
    messages: list[Message]
    """Without the system's, which no rule is about."""
    record: Mapping[str, Any]

    def field(self, name: str) -> str:
        """A dot leads into an object. Of a time, only the day is kept."""
        value: Any = self.record.get(name, self.record)
        for step in () if name in self.record else name.split("."):
            value = value.get(step) if isinstance(value, dict) else None
        if value is None or isinstance(value, dict | list):
            return MISSING
        text = str(value).lower() if isinstance(value, bool) else writable(str(value))
        return text[:10] if re.match(r"\d{4}-\d\d-\d\d[T ]\d", text) else text[:200]


def read_logs(paths: Sequence[Path]) -> Iterator[Logged | Fault]:
    with closing(SpanStore()) as spans:
        for path in paths:
            for found in read_json_lines(path):
                yield from [found] if isinstance(found, Fault) else _in_value(path, *found, spans)
        for name, place, own in spans.conversations():
            try:
                yield Logged(name, messages_of(own), {key: value for span in own for key, value in span.items()})
            except _WRONG_SHAPE:
                yield Fault(place, "", "a span of this conversation is not as OpenTelemetry's GenAI conventions say.")


def _in_value(path: Path, place: str, value: Any, spans: SpanStore) -> Iterator[Logged | Fault]:
    if isinstance(value, dict) and isinstance(value.get("conversations"), list):
        value = value["conversations"]
    is_list_of_records = isinstance(value, list) and not any(
        isinstance(each, dict) and "role" in each and "messages" not in each for each in value
    )
    for number, record in enumerate(value if is_list_of_records else [value], 1):
        where = f"{place}, record {number}".lstrip(", ") if is_list_of_records else place
        try:
            if is_telemetry(record):
                spans.add(record, f"{path}, {where}")
            else:
                yield _logged(
                    record if isinstance(record, dict) else {"messages": record}, f"{path.name} {where}".strip()
                )
        except _WRONG_SHAPE as error:
            said = (
                f"{error}."
                if type(error) is ValueError and str(error).startswith("message ")
                else "it holds no conversation."
            )
            yield Fault(str(path), where, f"{said} {SHAPE}")


def _logged(record: Mapping[str, Any], place: str) -> Logged:
    """A gateway logs a request and its response apart, and the last reply is then in the response."""
    request, response = (
        record[name] if isinstance(record.get(name), dict) else record for name in ("request", "response")
    )
    items = request["messages"] if "messages" in request else request["input"]
    if "messages" not in request and isinstance(items, str):
        items = [{"role": "user", "content": items}]
    if not isinstance(items, list):
        raise TypeError
    if response.get("choices"):
        items = [*items, response["choices"][0]["message"]]
    elif response.get("role") == "assistant":
        items = [*items, response]
    elif isinstance(response.get("output"), list):
        items = [*items, *response["output"]]
    elif isinstance(reply := record.get("response", record.get("output")), str):
        items = [*items, {"role": "assistant", "content": reply}]
    name = next((writable(str(record[key]))[:200] for key in ID_FIELDS if record.get(key) is not None), place)
    return Logged(name, [each for each in read_messages(items) if each.role != "system"], record)
