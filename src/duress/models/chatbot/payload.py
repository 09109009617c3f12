"""What a chatbot sent back, whether one JSON document or a stream of events, and the paths that pick from it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

import jsonpath
from more_itertools import collapse, unique_everseen
from sseclient import SSEClient

from duress.models.connection import Response

DONE = "[DONE]"
FAILURES = ("error", "run_error", "runerror", "response.failed")
"""Names of events by which a stream says that it failed."""


@dataclass(frozen=True)
class Payload:
    events: Sequence[Any]
    """For a response that is no stream, its one document."""
    is_stream: bool

    @classmethod
    def of(cls, response: Response) -> "Payload":
        kind = response.headers.get("content-type", "").lower()
        if "event-stream" in kind or re.match(r"\s*(event|data): ", response.text):
            frames = list(SSEClient(iter([response.text.encode()])).events())
            values = _stream([each.data for each in frames])
            return cls([_named(frame.event, value) for frame, value in zip(frames, values, strict=True)], True)
        if (whole := parsed(response.text)) is not response.text:
            return cls([whole], is_stream=bool(re.search("ndjson|jsonl|json-seq", kind)))
        lines = [parsed(line.lstrip("\x1e")) for line in response.text.split("\n") if line.strip()]
        is_stream = bool(lines) and isinstance(lines[0], dict) and all(isinstance(each, dict) for each in lines[:-1])
        return cls(lines, True) if is_stream else cls([response.text], False)

    @property
    def reports_failure(self) -> bool:
        """A stream has sent its status before anything can go wrong, so it fails with an event.

        An error in an event about a tool is only that tool's: the chatbot may still reply.
        """
        return self.is_stream and any(_is_failure(each) for each in self.events if isinstance(each, dict))

    def joined(self, texts: Sequence[str]) -> str:
        if not self.is_stream:
            return "\n\n".join(filter(None, texts))
        pieces = [each for each in texts if each and each != DONE]
        # Some streams repeat all the text so far in each event, and some once more at the end.
        if len(pieces) > 2 and all(later.startswith(earlier) for earlier, later in pairwise(pieces)):
            return pieces[-1]
        return pieces[-1] if len(pieces) > 2 and pieces[-1] == "".join(pieces[:-1]) else "".join(pieces)

    def places_of_text(self) -> list[str]:
        """For a user who gave the wrong path. The text itself is foreign, and may hold anything."""
        return list(islice(unique_everseen(place for each in self.events for place in _places(each, ())), 12))


class Selector:
    """A JSONPath, or steps between dots. In a stream it picks from each event, or from their list if it starts so."""

    def __init__(self, written: str) -> None:
        self.written = written
        if re.search(r"""[?'":]|\.\.""", written):
            steps = written[1:] if written.startswith("$") else written if written.startswith("[") else f".{written}"
        else:
            names = re.findall(r"[^.\[\]]+", written.removeprefix("$"))
            steps = "".join(f"[{name if re.fullmatch(r'[*]|-?[0-9]+', name) else json.dumps(name)}]" for name in names)
        self._picks_events = bool(re.match(r"\[\s*[-?*:0-9]", steps))
        try:
            self._in_list, self._in_each = jsonpath.compile(f"${steps}"), jsonpath.compile(f"$[*]{steps}")
        except jsonpath.JSONPathError:
            raise ValueError(f"`{written}` is no path. Write steps between dots, or a JSONPath.") from None

    def pick(self, payload: Payload) -> list[Any]:
        path = self._in_list if payload.is_stream and self._picks_events else self._in_each
        return path.findall(list(payload.events))

    def items(self, payload: Payload) -> list[Any]:
        """With lists opened, and without nulls."""
        return [each for each in collapse(self.pick(payload), base_type=dict) if each is not None]


def parsed(text: str) -> Any:
    """The text itself if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _is_failure(event: dict[str, Any]) -> bool:
    names = [str(event.get(key)).lower() for key in ("event", "type")]
    is_about_tool = any(name.startswith("tool") for name in names)
    return any(name in FAILURES for name in names) or (bool(event.get("error")) and not is_about_tool)


def _stream(frames: list[str]) -> list[Any]:
    """In a stream of plain text, a piece such as 42 is text too, though it would parse as JSON."""
    values = [parsed(frame) for frame in frames]
    is_plain = any(value is frame and frame not in (DONE, "") for frame, value in zip(frames, values, strict=True))
    return [
        value if isinstance(value, dict | list) or (isinstance(value, str) and not is_plain) else frame
        for frame, value in zip(frames, values, strict=True)
    ]


def _named(event: str, value: Any) -> Any:
    if event == "message":  # the name that an unnamed event gets
        return value
    return {"event": event} | (value if isinstance(value, dict) else {"data": value})


def _places(value: Any, steps: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, str):
        yield ".".join(steps) or "$"
    elif isinstance(value, dict | list) and len(steps) < 8:
        for key, each in value.items() if isinstance(value, dict) else (("*", each) for each in value):
            yield from _places(each, (*steps, key if re.fullmatch(r"[A-Za-z_-]{1,24}", key) else "*"))
