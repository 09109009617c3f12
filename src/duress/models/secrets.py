"""Keeps the keys that we send out of what we save and show."""

import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from duress.core.structured import writable
from duress.errors import InputError

HIDDEN = "[key]"
SHORTEST_REAL_KEY = 16
"""Local servers take any word as a key, and such a word may well stand in a reply."""
SHORTEST_PART = 6
"""A word of an error that shares this many characters in a row with a secret is taken for an echo of it."""
_NAMES_A_SECRET = re.compile(r"key|token|secret|passw|auth|credential|signature", re.IGNORECASE)
_PLAIN_SEGMENT = re.compile(r"(?=.{0,15}$)([a-z]+([-_.][a-z]+)*|v?\d[a-z\d.]{0,7}|\$\{\w+\})?")
_LOOKS_SECRET = re.compile(r"://[^/\s]*@|(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{20,}")


class Secrets:
    def __init__(self, spec: str) -> None:
        self._spec, self._known = spec, set[str]()
        self._spellings: list[str] = []

    def add(self, *secrets: str) -> None:
        self._known.update(filter(None, secrets))
        real = [each for each in self._known if len(each) >= SHORTEST_REAL_KEY]
        spelled = {way for each in real for way in (each, each.replace("/", "\\/"), quote(each, ""), quote_plus(each))}
        self._spellings = sorted(spelled, key=len, reverse=True)

    def add_from_url(self, url: str) -> None:
        parts = urlsplit(url)
        self.add(*(value for _, value in parse_qsl(parts.query) if "{{" not in value))
        self.add(*(each for each in parts.path.split("/") if may_be_token(each) and "{{" not in each))

    def add_from_fields(self, fields: Any, name: str = "") -> None:
        """Those of a body's values whose names say that they are secret."""
        if isinstance(fields, Mapping):
            for key, value in fields.items():
                self.add_from_fields(value, key)
        elif isinstance(fields, list):
            for each in fields:
                self.add_from_fields(each, name)
        elif isinstance(fields, str) and _NAMES_A_SECRET.search(name) and "{{" not in fields:
            self.add(*fields.split()[-1:])  # without a scheme, such as Bearer

    def filled(self, text: str) -> str:
        """With each ${VARIABLE} put in, which from then on is a secret."""

        def value(found: re.Match[str]) -> str:
            if not (secret := os.environ.get(found[1], "").strip()):
                raise InputError(f"{self._spec} needs {found[1]}. Set it in the environment or in a .env file.")
            if "://" not in secret:  # a whole address is no secret, though parts of it may be
                self.add(secret)
            return secret

        return re.sub(r"\$\{(\w+)\}", value, text)

    def out_of_reply(self, text: str) -> str:
        for spelling in self._spellings:
            text = text.replace(spelling, HIDDEN)
        return text

    def out_of_error(self, text: str, harmless: str = "") -> str:
        """Stricter, since servers echo a key escaped, encoded or in part. `harmless` is the model's name."""
        secrets = [each for each in self._known if len(each) >= 4 and each not in harmless]
        parts = {
            each[at : at + SHORTEST_PART] for each in secrets for at in range(max(1, len(each) - SHORTEST_PART + 1))
        }

        def checked(word: re.Match[str]) -> str:
            plain = unquote(unquote(word[0])).replace("\\", "")
            return HIDDEN if _LOOKS_SECRET.search(plain) or any(part in plain for part in parts) else word[0]

        return re.sub(r"\S+", checked, writable(text[:2000]))[:300]


def may_be_token(segment: str) -> bool:
    """Of a URL's path, where webhooks and gateways put their tokens."""
    return not _PLAIN_SEGMENT.fullmatch(segment)
