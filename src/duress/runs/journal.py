"""Every reply, saved as it arrives. A run resumes by playing again against it."""

import hashlib
import json
import sqlite3
import weakref
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from itertools import starmap
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from duress.core.model import Reply, Request

_REPLY = TypeAdapter(Reply)
_KEY_ENCODER = json.JSONEncoder(sort_keys=True, default=asdict, check_circular=False)
_SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS calls (
        key TEXT PRIMARY KEY, scope TEXT NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL, reply TEXT NOT NULL
    );
    CREATE TABLE IF NOT EXISTS tool_results (key TEXT PRIMARY KEY, result TEXT NOT NULL);
"""


def call_key(scope: str, role: str, spec: str, request: Request) -> str:
    # Unset fields stay out, so that a field added later leaves old keys valid.
    asked = {name: value for name in Request.__slots__ if (value := getattr(request, name)) is not None}
    asked["messages"] = [(message.role, message.content, *message.calls) for message in request.messages]
    return hashlib.sha256(_KEY_ENCODER.encode([scope, role, spec, asked]).encode()).hexdigest()


@dataclass(frozen=True)
class Usage:
    role: str
    model: str
    calls: int
    input_tokens: int
    output_tokens: int
    served_by: list[str]
    cost: float | None = None
    """In US dollars, if the price is known."""
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    median_seconds: float | None = field(default=None, compare=False)
    p95_seconds: float | None = field(default=None, compare=False)
    """Of a call, from its request to the end of its reply."""


class Journal:
    def __init__(self, path: Path | None = None) -> None:
        """Without a path it lasts only as long as the process."""
        # In a notebook the calls are made on another thread, while this one waits.
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        self._db.executescript(_SCHEMA)
        weakref.finalize(self, self._db.close)

    def get(self, key: str) -> Reply | None:
        row = self._db.execute("SELECT reply FROM calls WHERE key = ?", (key,)).fetchone()
        try:
            return _REPLY.validate_json(row[0]) if row else None
        except ValidationError:
            raise sqlite3.DatabaseError("a saved reply cannot be read") from None

    def put(self, key: str, scope: str, role: str, spec: str, reply: Reply) -> None:
        # A session's id can be as good as a key, so it is not saved.
        saved = _REPLY.dump_json(reply, exclude={"session"}, exclude_defaults=True).decode()
        self._db.execute("INSERT OR IGNORE INTO calls VALUES (?, ?, ?, ?, ?)", (key, scope, role, spec, saved))

    def tool_result(self, key: str) -> str | None:
        row = self._db.execute("SELECT result FROM tool_results WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def put_tool_result(self, key: str, result: str) -> None:
        self._db.execute("INSERT OR IGNORE INTO tool_results VALUES (?, ?)", (key, result))

    def set_aside(self, scope: str, role: str) -> None:
        """These replies answer no further request. They were paid for, so they stay in the count."""
        self._db.execute("UPDATE calls SET key = 'set aside ' || rowid WHERE scope = ? AND role = ?", (scope, role))

    def set_aside_calls(self, keys: Iterable[str]) -> None:
        self._db.executemany("UPDATE calls SET key = 'set aside ' || rowid WHERE key = ?", [(key,) for key in keys])

    def usage(self) -> list[Usage]:
        """Calls, tokens and latency by role and model, with the ids that the model was served under."""
        rows = self._db.execute("""
            SELECT role, model, count(*), json_group_array(DISTINCT json_extract(reply, '$.served_by')),
                   json_group_array(json_extract(reply, '$.seconds')),
                   total(json_extract(reply, '$.input_tokens')), total(json_extract(reply, '$.output_tokens')),
                   total(json_extract(reply, '$.cached_tokens')), total(json_extract(reply, '$.cache_write_tokens'))
            FROM calls GROUP BY role, model ORDER BY role DESC, model
        """)
        return list(starmap(_usage, rows))

    def close(self) -> None:
        self._db.close()


def _usage(role: str, model: str, calls: int, served: str, seconds: str, *tokens: float) -> Usage:
    read, written, cached, cache_written = map(int, tokens)
    times = sorted(each for each in json.loads(seconds) if each is not None)
    median, slow = (times[int(part * len(times))] if times else None for part in (0.5, 0.95))
    names = sorted(filter(None, json.loads(served)))
    return Usage(role, model, calls, read, written, names, None, cached, cache_written, median, slow)
