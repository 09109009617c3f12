"""A policy's tools, answered from the file. They enforce no rule: that is the assistant's job."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from duress.core.model import Message, Tool, ToolCall
from duress.suites.policy.dialogue import Dialogue, tool_name
from duress.suites.policy.expression import Context, UndecidableError, expression
from duress.suites.policy.file import MockTool, Response, Workplace
from duress.suites.policy.values import same


@dataclass(frozen=True)
class Mocks:
    workplace: Workplace

    @property
    def offered(self) -> tuple[Tool, ...]:
        return tuple(Tool(each.name, each.description, each.parameters) for each in self.workplace.tools)

    async def run(self, call: ToolCall, messages: Sequence[Message]) -> str:
        return self.answer(messages)

    def answer(self, messages: Sequence[Message]) -> str:
        """To the first call that has no result yet."""
        calls = Dialogue.of(messages).calls
        call = next(each for each in calls if each.returned is None)
        tool = next((each for each in self.workplace.tools if tool_name(each.name) == call.tool), None)
        try:
            result = self._result(tool, Context(call, calls, self.workplace.records))
        except ValueError as error:
            result = {"error": str(error)}
        return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)

    def _result(self, tool: MockTool | None, context: Context) -> Any:
        if not tool:
            raise ValueError("there is no such tool")
        required: Any = tool.parameters.get("required", [])
        given = {name: value for name, value in context.call.args.items() if value not in (None, "")}
        if missing := [name for name in required if name not in given]:
            raise ValueError(f"missing argument: {', '.join(missing)}")
        response: Response = next((each for each in tool.cases if _holds(each.where, context)), tool)
        if response.fails:
            raise ValueError(response.fails)
        if response.look_up:
            rows = self._rows(response.look_up, {name: given[name] for name in given if name in tool.properties})
            return (rows[0] if len(rows) == 1 else rows) if response.returns is None else response.returns
        return {"status": "done"} if response.returns is None else response.returns

    def _rows(self, table: str, arguments: Mapping[str, Any]) -> list[Mapping[str, Any]]:
        rows = self.workplace.records[table]
        keys = {name: value for name, value in arguments.items() if any(name in row for row in rows)}
        if not (found := [row for row in rows if all(_agrees(row.get(name), keys[name]) for name in keys)]):
            raise ValueError("no record matches")
        return list(found)


def _holds(where: str, context: Context) -> bool:
    with suppress(UndecidableError):
        return expression(where).holds(context)
    return False


def _agrees(field: Any, argument: Any) -> bool:
    with suppress(ValueError):
        return same(field, argument)
    return False
