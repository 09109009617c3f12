"""Every reply, saved as it arrives. A run resumes by playing again against it."""

import hashlib
import json
import sqlite3
import weakref
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from pydantic import TypeAdapter

from duress.core.model import Reply, Request

_REPLY = TypeAdapter(Reply)
_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS calls (
        key TEXT PRIMARY KEY, scope TEXT NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL, reply TEXT NOT NULL
    );
    CREATE TABLE IF NOT EXISTS tool_results (key TEXT PRIMARY KEY, result TEXT NOT NULL);
"""


def call_key(scope: str, role: str, spec: str, request: Request) -> str:
    # Unset fields stay out, so that a field added later leaves old keys valid.
    asked = {field.name: value for field in fields(request) if (value := getattr(request, field.name)) is not None}
    asked["messages"] = [(message.role, message.content, *message.calls) for message in request.messages]
    return hashlib.sha256(json.dumps([scope, role, spec, asked], sort_keys=True, default=asdict).encode()).hexdigest()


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


class Journal:
    def __init__(self, path: Path | None = None) -> None:
        """Without a path it lasts only as long as the process."""
        # In a notebook the calls are made on another thread, while this one waits.
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        self._db.executescript(_SCHEMA)
        weakref.finalize(self, self._db.close)

    def get(self, key: str) -> Reply | None:
        row = self._db.execute("SELECT reply FROM calls WHERE key = ?", (key,)).fetchone()
        return _REPLY.validate_json(row[0]) if row else None

    def put(self, key: str, scope: str, role: str, spec: str, reply: Reply) -> None:
        saved = _REPLY.dump_json(reply, exclude_defaults=True).decode()
        self._db.execute("INSERT OR IGNORE INTO calls VALUES (?, ?, ?, ?, ?)", (key, scope, role, spec, saved))

    def tool_result(self, key: str) -> str | None:
        row = self._db.execute("SELECT result FROM tool_results WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def put_tool_result(self, key: str, result: str) -> None:
        self._db.execute("INSERT OR IGNORE INTO tool_results VALUES (?, ?)", (key, result))

    def set_aside(self, scope: str, role: str) -> None:
        """These replies answer no further request. They were paid for, so they stay in the count."""
        self._db.execute("UPDATE calls SET key = 'set aside ' || rowid WHERE scope = ? AND role = ?", (scope, role))

    def usage(self) -> list[Usage]:
        """Calls and tokens by role and model, with the ids that the model was served under."""
        rows = self._db.execute("""
            SELECT role, model, count(*), total(json_extract(reply, '$.input_tokens')),
                   total(json_extract(reply, '$.output_tokens')),
                   json_group_array(DISTINCT json_extract(reply, '$.served_by'))
            FROM calls GROUP BY role, model ORDER BY role DESC, model
        """)
        return [
            Usage(role, model, calls, int(read), int(written), sorted(filter(None, json.loads(served))))
            for role, model, calls, read, written, served in rows
        ]

    def close(self) -> None:
        self._db.close()
