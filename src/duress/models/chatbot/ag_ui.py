"""AG-UI streams a tool call as several events: its name, then pieces of its arguments, then its result."""

from collections.abc import Iterable
from typing import Any


def with_whole_calls(events: Iterable[Any]) -> list[Any]:
    """One item for each call, and one for each result. What is none of these events stays as it is."""
    items, begun = list[Any](), dict[str, dict[str, Any]]()
    for event in events:
        match event:
            case {"type": "TOOL_CALL_START", "toolCallId": str(identifier), "toolCallName": name}:
                begun[identifier] = {"id": identifier, "name": name, "arguments": ""}
                items.append(begun[identifier])
            case {"type": "TOOL_CALL_ARGS", "toolCallId": str(identifier), "delta": str(piece)} if identifier in begun:
                begun[identifier]["arguments"] += piece
            case {"type": "TOOL_CALL_RESULT", "toolCallId": identifier, "content": result}:
                items.append({"id": identifier, "result": result})
            case {"type": "TOOL_CALL_END"}:
                pass
            case {"type": str(kind)} if kind.startswith("TOOL_CALL_") and "toolCallId" in event:
                raise ValueError("an AG-UI event is no START, ARGS, END or RESULT of a call that has begun")
            case _:
                items.append(event)
    return items
