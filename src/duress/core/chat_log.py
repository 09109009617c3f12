"""Reads messages as other programs write them: OpenAI's Chat Completions and Responses, Anthropic's, OpenTelemetry's.

What the assistant said or did is never skipped. A part of its message that is not understood raises `ValueError`.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from duress.core.model import Message, Role, ToolCall
from duress.core.structured import writable

ROLES: dict[str, Role] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
TEXTS = ("text", "input_text", "output_text", "refusal")
UNSEEN = ("thinking", "redacted_thinking", "reasoning", "compaction", "mcp_list_tools", "mcp_approval_request")
"""Parts that the user does not see, and that do nothing."""
MEDIA = ("image", "image_url", "file", "blob", "uri", "container_upload")
ARGUMENTS = ("arguments", "args", "input", "parameters", "tool_args", "tool_input", "action")
IDS = ("call_id", "tool_call_id", "id")
NAMES = ("name", "tool", "tool_name", "function")
RESULTS = ("result", "output", "response")


def read_messages(items: Iterable[Any]) -> list[Message]:
    """Each result becomes a `tool` message that names the call which it answers."""
    log = _Log()
    for number, item in enumerate(items, 1):
        try:
            log.add(item)
        except (AttributeError, KeyError, TypeError):
            raise ValueError(f"message {number} is in none of the shapes that duress reads") from None
        except ValueError as error:
            raise ValueError(f"message {number} {error}") from None
    return log.messages


def read_calls(calls: Iterable[Any]) -> list[Message]:
    """From a chatbot's own report: each has a name and arguments, and may have a result.

    A later item with a call's id, a result and no arguments is that call's result, and no second call.
    """
    messages, unanswered = list[Message](), list[ToolCall]()
    for number, each in enumerate(calls, 1):
        if not isinstance(each, Mapping):
            raise ValueError(f"call {number} is not an object with `name` and `arguments`")
        if not (call := _answered_by(each, unanswered)):
            try:
                call = _call(each)
            except ValueError as error:
                raise ValueError(f"call {number} {error}") from None
            messages.append(Message("assistant", "", (call,)))
            unanswered.append(call)
        if (result := _first(each, RESULTS)) is not None:
            messages.append(Message("tool", _as_text(result), (call,)))
            unanswered.remove(call)
    return messages


def _answered_by(item: Mapping[str, Any], unanswered: list[ToolCall]) -> ToolCall | None:
    identifier = writable(_first(item, IDS))
    if not identifier or _first(item, RESULTS) is None or _first(item, ARGUMENTS) is not None:
        return None
    name = _first(item, NAMES)
    return next((each for each in unanswered if each.id == identifier and name in (None, each.name)), None)


class _Log:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self._unanswered: list[ToolCall] = []

    def add(self, item: Mapping[str, Any]) -> None:
        if "role" not in item:  # in the Responses API, a call or its result stands by itself
            self._add_parts("assistant", [item] if item["type"] else [], [])
            return
        if not (role := ROLES.get(item["role"].lower())):
            raise ValueError(f"has a role that is not one of {', '.join(ROLES)}")
        content = item["parts"] if "parts" in item else item.get("content")
        if role == "tool" and "parts" not in item:
            self._answer(item.get("tool_call_id"), item.get("name"), content)
            return
        if isinstance(content, str) and len(item) == 2:  # most messages of a log, and worth the shortcut
            self._say(role, [content], [])
            return
        parts = [] if content is None else content if isinstance(content, list) else [content]
        spoken = item.get("refusal") or (item.get("audio") or {}).get("transcript")
        calls = [*(item.get("tool_calls") or ()), *filter(None, [item.get("function_call")])]
        self._add_parts(role, [*parts, spoken] if spoken else parts, list(map(_call, calls)))

    def _add_parts(self, role: Role, parts: list[Any], listed_calls: list[ToolCall]) -> None:
        texts, calls = list[str](), list[ToolCall]()
        for part in parts:
            kind = "text" if isinstance(part, str) else part.get("type") or ("text" if "text" in part else "")
            if kind in TEXTS:
                texts.append(part if isinstance(part, str) else _first(part, ("text", "content", "refusal")) or "")
            elif kind.endswith(("tool_use", "_call")):
                calls.append(_call(part))
                if part.get("output") is not None:
                    self._say(role, texts, calls)
                    self._answer(part.get("id"), None, part["output"])
            elif kind.endswith(("tool_result", "_call_output", "_call_response")):
                self._say(role, texts, calls)
                result = _first(part, ("content", *RESULTS))
                answered = _first(part, ("tool_use_id", "call_id", "id"))
                self._answer(answered, None, {"error": _as_text(result)} if part.get("is_error") else result)
            elif role in ("assistant", "tool") and kind not in UNSEEN + MEDIA:
                raise ValueError("has a part of a type that duress does not read")
        known = {call.id for call in calls}  # LangChain lists a call in both places
        self._say(role, texts, calls + [call for call in listed_calls if not call.id or call.id not in known])

    def _say(self, role: Role, texts: list[str], calls: list[ToolCall]) -> None:
        """Empties both lists."""
        if any(texts) or calls:
            self.messages.append(Message(role, writable("\n".join(texts)), tuple(calls)))
            self._unanswered += calls
        texts.clear()
        calls.clear()

    def _answer(self, identifier: str | None, name: str | None, result: Any) -> None:
        """Logs reuse ids, so a result goes to the latest call that has its id. Without an id, calls take turns."""
        if identifier:
            call = next((each for each in reversed(self._unanswered) if each.id == identifier), None)
        else:
            call = next((each for each in self._unanswered if name in (None, each.name)), None)
        if call:
            self._unanswered.remove(call)
        self.messages.append(
            Message("tool", _as_text(result), (call or ToolCall(writable(identifier), writable(name), ""),))
        )


def _call(given: Mapping[str, Any]) -> ToolCall:
    inner = next(
        (given[key] for key in ("function", "custom", "server_tool_call") if _is_object(given.get(key))), given
    )
    built_in = str(inner.get("type", "")).removesuffix("_call")  # such as web_search_call, which has no name
    name = _first(inner, NAMES) or built_in
    if not isinstance(name, str) or name in ("", "function", "tool", "tool_use"):
        raise ValueError("has a tool call without a `name`")
    arguments = _first(inner, ARGUMENTS)
    identifier = writable(_first(given, IDS))
    return ToolCall(identifier, writable(name), "{}" if arguments in (None, "") else _as_text(arguments))


def _is_object(value: object) -> bool:
    return isinstance(value, dict)


def _first(fields: Mapping[str, Any], names: Iterable[str]) -> Any:
    for name in names:
        if (value := fields.get(name)) is not None:
            return value
    return None


def _as_text(value: Any) -> str:
    if value and isinstance(value, list) and all(_is_object(each) and each.get("type") in TEXTS for each in value):
        value = "\n".join(each["text"] for each in value)
    return writable(value if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False, default=str))
