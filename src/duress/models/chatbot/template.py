"""A request with slots, such as {{message}}, in its URL, headers and body."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from duress.models.secrets import Secrets

HISTORIES = frozenset({"messages", "messages_with_ids"})
SLOTS = ("message", *sorted(HISTORIES), "session", "system")
_SLOT = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")


@dataclass(frozen=True)
class Filled:
    url: str
    headers: dict[str, str]
    data: str


class Template:
    def __init__(self, url: str, headers: Mapping[str, str], body: Mapping[str, Any] | str, secrets: Secrets) -> None:
        self._url, self._body = url, _each_text(body, secrets.filled)
        kind = "text/plain; charset=utf-8" if isinstance(body, str) else "application/json"
        self._headers = {"content-type": kind} | {name.lower(): value for name, value in headers.items()}
        secrets.add_from_url(url)
        secrets.add_from_fields(self._body)
        self.slots_in_url, self.slots_in_headers = _slots_in(url), _slots_in(self._headers)
        self.slots = self.slots_in_url | self.slots_in_headers | _slots_in(self._body)

    def fill(self, values: Mapping[str, Any]) -> Filled:
        """What is put in is never read as a template. A header or form field without a value is left out."""
        headers = {name: filled for name, text in self._headers.items() if (filled := _within(text, values))}
        return Filled(_within(self._url, values, lambda text: quote(text, "")), headers, self._data(values))

    def _data(self, values: Mapping[str, Any]) -> str:
        kind = self._headers["content-type"].lower()
        if isinstance(self._body, str):
            escapes = {"json": lambda text: json.dumps(text)[1:-1], "urlencoded": lambda text: quote(text, "")}
            return _within(self._body, values, next((escapes[name] for name in escapes if name in kind), str))
        body = _each_text(self._body, lambda text: _typed(text, values))
        if "urlencoded" in kind:
            return urlencode({name: _as_text(value) for name, value in body.items() if value is not None})
        return json.dumps(body)


def _slots_in(template: Any) -> set[str]:
    """A slot in a key cannot be filled, so it comes out under a name that is not known."""
    if isinstance(template, dict):
        in_keys = {f"{slot} in a key" for slot in _slots_in(list(template))}
        return in_keys | _slots_in(list(template.values()))
    if isinstance(template, list):
        return set().union(*map(_slots_in, template))
    return set(_SLOT.findall(template)) if isinstance(template, str) else set()


def _typed(text: str, values: Mapping[str, Any]) -> Any:
    """A slot that stands alone keeps its type."""
    alone = _SLOT.fullmatch(text)
    return values[alone[1]] if alone else _within(text, values)


def _within(text: str, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    return _SLOT.sub(lambda slot: escape(_as_text(values[slot[1]] or "")), text)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _each_text(template: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(template, dict):
        return {name: _each_text(each, change) for name, each in template.items()}
    if isinstance(template, list):
        return [_each_text(each, change) for each in template]
    return change(template) if isinstance(template, str) else template
