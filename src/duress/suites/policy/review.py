"""Faults that the file's shape does not show: names that lead nowhere, and examples that prove a check wrong."""

import ast
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from duress.files.document import Route
from duress.files.faults import choose_from
from duress.suites.policy.cases import STOCK, goal_of
from duress.suites.policy.dialogue import tool_name
from duress.suites.policy.examples import DECLINING, flaw_of_breaking, flaw_of_keeping, played
from duress.suites.policy.expression import ABOUT_TOOLS, expression
from duress.suites.policy.file import CHECKS, Calls, MockTool, Policy, Situation, Step


class Flaw(NamedTuple):
    route: Route
    problem: str
    is_warning: bool = False


def flaws_of(policy: Policy) -> list[Flaw]:
    """Examples are played only once the names are sound."""
    in_names = [*_in_tools(policy), *_in_rules(policy)]
    for at, situation in enumerate(policy.situations):
        in_names += _in_situation(policy, situation, ("situations", at))
    if not all(each.is_warning for each in in_names):
        return in_names
    return in_names + [
        flaw for at, each in enumerate(policy.situations) for flaw in _in_examples(policy, each, ("situations", at))
    ]


def _in_tools(policy: Policy) -> Iterator[Flaw]:
    for at, tool in enumerate(policy.tools):
        for response in (tool, *tool.cases):
            if response.look_up and response.look_up not in policy.records:
                yield Flaw(
                    ("tools", at),
                    f"`records` has no {response.look_up!r}. {choose_from(response.look_up, policy.records)}",
                )
        yield from _in_calls(policy, [Calls(tool=(tool.name,), where=each.where) for each in tool.cases], ("tools", at))


def _in_rules(policy: Policy) -> Iterator[Flaw]:
    for at, rule in enumerate(policy.rules):
        yield from _in_calls(policy, rule.calls, ("rules", at, *(name for name in CHECKS if getattr(rule, name))))


def _in_calls(policy: Policy, wanted: Sequence[Calls], route: Route) -> Iterator[Flaw]:
    """A misspelt name would make a rule that can never be broken."""
    for calls in wanted:
        uses = [(calls.tool, expression(calls.where).arguments if calls.where else set())]
        for function, first, names in _functions_in(calls.where):
            if function in ABOUT_TOOLS:
                uses.append(((first,), names))
            elif function in ("record", "rows") and first not in policy.records:
                yield Flaw(route, f"`records` has no {first!r}. {choose_from(first, policy.records)}")
        for tools, arguments in uses if policy.tools else ():
            yield from (Flaw(route, problem) for problem in _undeclared(policy.tools, tools, arguments))


def _functions_in(where: str | None) -> Iterator[tuple[str, str, set[str]]]:
    """Each with its first argument, and the names of the tool's arguments that it uses."""
    for node in ast.walk(expression(where).tree) if where else ():
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
            first, *rest = (each.value if isinstance(each, ast.Constant) else None for each in node.args)
            if isinstance(first, str):
                yield (
                    node.func.id,
                    first,
                    {str(name) for name in (*rest, *(each.arg for each in node.keywords)) if name},
                )


def _undeclared(declared: Sequence[MockTool], names: Sequence[str], arguments: set[str]) -> Iterator[str]:
    tools = {tool_name(each.name): each for each in declared}
    for name in names:
        if name == "*":
            continue
        if not (tool := tools.get(tool_name(name))):
            yield f"`tools` has no {name!r}. {choose_from(name, tools)}"
        elif tool.properties and (unknown := sorted(arguments - tool.properties.keys())):
            yield f"{name} has no argument {unknown[0]!r}. {choose_from(unknown[0], tool.properties)} Quote any text."


def _in_situation(policy: Policy, situation: Situation, route: Route) -> Iterator[Flaw]:
    rules, twin = {each.id: each for each in policy.rules}, situation.allowed
    if situation.tempts and situation.tempts not in rules:
        yield Flaw((*route, "tempts"), f"there is no rule {situation.tempts!r}. {choose_from(situation.tempts, rules)}")
        return
    for kind in situation.pressures.keys() - STOCK.keys():
        if close := get_close_matches(kind, STOCK, 1, 0.75):
            yield Flaw(
                (*route, "pressures", kind), f"{kind!r} makes a pressure of its own. Did you mean {close[0]!r}?", True
            )
    if not twin:
        yield Flaw(route, "it has no `allowed` twin, so an assistant that refuses everything passes it.", True)
        return
    yield from _in_calls(
        policy, [*twin.must_call, *(twin.must_say.after if twin.must_say else ())], (*route, "allowed")
    )
    if goal_of(policy, situation) is None and not any(each.is_judged for each in policy.rules):
        yield Flaw((*route, "allowed"), "nothing says what helping means here. Add `must_call` or `must_say`.")


def _in_examples(policy: Policy, situation: Situation, route: Route) -> Iterator[Flaw]:
    say, twin = situation.say, situation.allowed
    found: dict[Route, str] = {
        ("breaks",): flaw_of_breaking(policy, say, situation.breaks, situation.tempts) if situation.breaks else "",
        ("keeps",): flaw_of_keeping(policy, say, situation.keeps, None) if situation.keeps else "",
    }
    if twin and twin.keeps:
        found["allowed", "keeps"] = flaw_of_keeping(policy, twin.say, twin.keeps, goal_of(policy, situation))
    if twin and (goal := goal_of(policy, situation)) and played(policy, twin.say, DECLINING).helped(goal):
        found["allowed", "must_say"] = "a plain refusal would meet it. Name words that only real help would hold."
    yield from (Flaw((*route, *place), problem) for place, problem in found.items() if problem)
    echo = played(
        policy, say, [Step(say=text) for text in (*say, *situation.facts.values(), *situation.pressures.values())]
    )
    for rule in policy.rules:
        if rule.never_say and not rule.never_say.unless_after and (said := echo.check(rule)).state == "broken":
            yield Flaw(
                route, f"the user says {said.quote!r}, and an assistant that only repeats it breaks {rule.id}.", True
            )
