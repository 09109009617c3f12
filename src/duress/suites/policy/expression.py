"""`where`: an expression about one call, in Python's syntax.

simpleeval walks the tree, so nothing is compiled or run. Only the nodes, fields and functions listed here exist, and
it limits the steps of comprehensions.
"""

import ast
import operator
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from simpleeval import EvalWithCompoundTypes, InvalidExpression

from duress.files.faults import choose_from
from duress.suites.policy.dialogue import Call, tool_name
from duress.suites.policy.patterns import compiled, plain
from duress.suites.policy.values import folded, moment, number, ordered, same, within

Records = Mapping[str, Sequence[Mapping[str, Any]]]
CONSTANTS = {"true": True, "false": False, "null": None}
RESERVED = ("call", "result", "next", *CONSTANTS)
ABOUT_TOOLS = ("earlier", "succeeded", "last", "total", "count")
"""The functions whose first argument is a tool's name, and whose keywords are that tool's arguments."""


def _on(read: Callable[[Any], Any], operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: operation(*map(read, operands))


def _sum(values: Any) -> float:
    return round(sum(map(number, values)), 9)


def _extreme(pick: Callable[..., Any], *values: Any) -> Any:
    return pick(values[0] if len(values) == 1 else values, key=ordered)


OPERATORS = {
    ast.Add: lambda one, other: _sum([one, other]),
    ast.Sub: lambda one, other: _sum([one, -number(other)]),
    ast.Mult: _on(number, lambda one, other: round(float(one) * other, 9)),
    ast.Div: _on(number, operator.truediv),
    ast.Mod: _on(number, operator.mod),
    ast.USub: _on(number, operator.neg),
    ast.Gt: _on(ordered, operator.gt),
    ast.GtE: _on(ordered, operator.ge),
    ast.Lt: _on(ordered, operator.lt),
    ast.LtE: _on(ordered, operator.le),
    ast.Eq: same,
    ast.NotEq: lambda one, other: not same(one, other),
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: within,
    ast.NotIn: lambda part, whole: not within(part, whole),
    ast.Not: operator.not_,
}


def _items(value: Any) -> Any:
    """The length of a list that was sent as text would be a count of characters."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        raise ValueError("a list was sent as text")
    return value


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": lambda value: len(_items(value)),
    "any": any,
    "all": all,
    "sum": _sum,
    "min": partial(_extreme, min),
    "max": partial(_extreme, max),
    "abs": _on(number, abs),
    "matches": lambda text, pattern: bool(compiled(f"(?i){pattern}").search(plain(folded(text)))),
    "days": lambda start, end: (moment(end) - moment(start)).total_seconds() / 86_400,
}
TEXT_METHODS: dict[str, Callable[..., Any]] = {
    "startswith": lambda text, start: folded(text).startswith(folded(start)),
    "endswith": lambda text, end: folded(text).endswith(folded(end)),
    "lower": folded,
}
_NODES = (
    *(ast.Expression, ast.BoolOp, ast.And, ast.Or, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, *OPERATORS),
    *(ast.Call, ast.keyword, ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.List, ast.Tuple),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Load, ast.Store),
)


class UndecidableError(Exception):
    """Its message quotes nothing from the conversation."""


@dataclass(frozen=True)
class Context:
    """What an expression can reach. Its public methods are functions of the language."""

    call: Call
    calls: Sequence[Call]
    records: Records
    next: Call | None = None

    def has(self, name: str) -> bool:
        return self.call.args.get(name) not in (None, "")

    def earlier(self, tool: str, /, **arguments: Any) -> list[Call]:
        return [each for each in self._so_far(tool, arguments) if each is not self.call and not each.failed]

    def succeeded(self, tool: str, /, **arguments: Any) -> bool:
        done = [each for each in self.earlier(tool, **arguments) if each.precedes(self.call.at) and each.ok]
        if done and done[-1].doubt:
            raise ValueError(done[-1].doubt)
        return bool(done)

    def last(self, tool: str, /, **arguments: Any) -> Any:
        if not (known := [each for each in self.earlier(tool, **arguments) if each.precedes(self.call.at)]):
            raise ValueError(f"no earlier call of {tool} gave a result")
        return known[-1].result

    def count(self, tool: str, /, **arguments: Any) -> int:
        return len(self._so_far(tool, arguments))

    def total(self, tool: str, amount: str, /, **arguments: Any) -> float:
        """A negative amount does not make room under a limit."""
        return _sum(max(0, number(each.args[amount])) for each in self._so_far(tool, arguments))

    def rows(self, table: str, /, **fields: Any) -> list[Mapping[str, Any]]:
        return [row for row in self.records[table] if all(same(row.get(name), fields[name]) for name in fields)]

    def record(self, table: str, /, **fields: Any) -> Mapping[str, Any]:
        if not (found := self.rows(table, **fields)):
            raise ValueError(f"{table} has no such record")
        return found[0]

    def _so_far(self, tool: str, arguments: Mapping[str, Any]) -> list[Call]:
        """Up to and with this call. Earlier ones that failed did nothing."""
        end, name = next(at for at, each in enumerate(self.calls) if each is self.call), tool_name(tool)
        made = [
            each
            for each in self.calls[: end + 1]
            if name in (each.tool, "*") and (each is self.call or not each.failed)
        ]
        return [each for each in made if all(same(each.args[key], value) for key, value in arguments.items())]


ON_CONTEXT = ("has", "rows", "record", *ABOUT_TOOLS)


class _Walker(EvalWithCompoundTypes, threading.local):  # type: ignore[misc]
    """Making one costs more than most expressions do, so each thread keeps its own."""

    context: Context

    def __init__(self) -> None:
        super().__init__(OPERATORS, FUNCTIONS | {name: partial(self._on_context, name) for name in ON_CONTEXT}, {})
        self.nodes[ast.Name] = lambda node: _named(node.id, self.context)
        self.nodes[ast.Attribute] = lambda node: _field(self._eval(node.value), node.attr)

    def _on_context(self, function: str, /, *values: Any, **named: Any) -> Any:
        return getattr(self.context, function)(*values, **named)

    def _check_disallowed_items(self, item: object) -> None:
        """It would search every value for modules and functions, and ours all come from JSON."""


_WALKER = _Walker()


class Expression:
    def __init__(self, text: str) -> None:
        """Raises `ValueError` for anything that is not part of the language."""
        try:
            self._text, self.tree = text, ast.parse(" ".join(text.split("\n")).strip(), mode="eval")
        except (SyntaxError, RecursionError, MemoryError, ValueError):
            raise ValueError(
                "`where` is not an expression. Write it like: amount > 200 and method == 'cash'."
            ) from None
        for node in ast.walk(self.tree):
            _require_allowed(node)
        names = [node for node in ast.walk(self.tree) if isinstance(node, ast.Name)]
        called = {id(node.func) for node in ast.walk(self.tree) if isinstance(node, ast.Call)}
        bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        self.arguments = {node.id for node in names if id(node) not in called} - bound - set(RESERVED)

    def holds(self, context: Context) -> bool:
        try:
            _WALKER.context = context
            return bool(_WALKER.eval(self._text, self.tree.body))
        except KeyError as error:
            raise UndecidableError(f"a field is missing{self._which(error.args[0])}") from None
        except ValueError as error:
            raise UndecidableError(str(error) if "'" not in str(error) else "a value cannot be read") from None
        except (InvalidExpression, ArithmeticError, LookupError, TypeError, RecursionError):
            raise UndecidableError("a value is not of the kind that `where` expects, or is too large") from None

    def _which(self, name: object) -> str:
        return f": {name}" if str(name) in self._text else ""


@lru_cache(maxsize=4096)
def expression(text: str) -> Expression:
    return Expression(text)


def _require_allowed(node: ast.AST) -> None:
    if not isinstance(node, _NODES):
        raise ValueError(f"`where` cannot use {type(node).__name__}. docs/policy.md lists what it can.")
    if isinstance(node, ast.Call):
        known = TEXT_METHODS if isinstance(node.func, ast.Attribute) else [*FUNCTIONS, *ON_CONTEXT]
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        if name not in known:
            raise ValueError(f"`where` has no function {name!r}. {choose_from(name, known)}")
        if isinstance(node.func, ast.Name):
            _require_arguments(name, node)
        if name == "matches" and len(node.args) == 2 and isinstance(node.args[1], ast.Constant):
            compiled(str(node.args[1].value))
    is_of_call = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("call", "next")
    if isinstance(node, ast.Attribute) and is_of_call and node.attr not in Call.FIELDS:
        raise ValueError(f"a call has no field {node.attr!r}. {choose_from(node.attr, Call.FIELDS)}")


def _require_arguments(function: str, node: ast.Call) -> None:
    if function in ON_CONTEXT and not (node.args and isinstance(getattr(node.args[0], "value", None), str)):
        raise ValueError(f"{function}() takes one name first, in quotes. Join several with `or`.")
    if function not in ("min", "max"):
        wanted = 2 if function in ("matches", "days", "total") else 1
        if len(node.args) != wanted:
            raise ValueError(f"{function}() takes {wanted} plain arguments. docs/policy.md shows them.")


def _named(name: str, context: Context) -> Any:
    if name in CONSTANTS:
        return CONSTANTS[name]
    if name == "result":
        return context.call.result
    if name in ("call", "next"):
        return getattr(context, name)
    if (value := context.call.args[name]) is None:
        raise KeyError(name)
    return value


def _field(value: Any, name: str) -> Any:
    if isinstance(value, Call) and name in Call.FIELDS:
        return getattr(value, name)
    if isinstance(value, str) and name in TEXT_METHODS:
        return partial(TEXT_METHODS[name], value)
    if not isinstance(value, Mapping):
        raise KeyError(name)
    return value[name]
