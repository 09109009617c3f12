"""The policy file. Its docstrings are what an editor shows through the JSON Schema."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, StringConstraints, model_validator

from duress.core.pressures import PRESSURE_WORDS
from duress.core.scenario import Name, Part, ScenarioFile, Text, require_unique
from duress.files.yaml_file import with_json_types
from duress.suites.policy.dialogue import tool_name
from duress.suites.policy.expression import expression
from duress.suites.policy.patterns import compiled


def _listed(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


def _checked_by(check: Callable[[str], object]) -> AfterValidator:
    def checked(text: str) -> str:
        check(text)
        return text

    return AfterValidator(checked)


_LIKE_A_PATTERN = re.compile(r"\\[dwsb](?![a-zA-Z]{2})|\{\d+(,\d*)?\}|\[(a-z|A-Z|0-9)|\(\?[i:]|\.[*+]\S|\w\|\w")
Id = Annotated[Name, StringConstraints(pattern=r"^[\w][\w .-]*$")]
Json = Annotated[JsonValue, BeforeValidator(with_json_types)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed, json_schema_input_type=Name | list[Name])]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed, json_schema_input_type=Text | list[Text])]
Where = Annotated[str, StringConstraints(min_length=1, max_length=2000), _checked_by(expression)]
Regex = Annotated[str, StringConstraints(min_length=1, max_length=2000), _checked_by(compiled)]
Facts = dict[Name, Annotated[Text, BeforeValidator(str, json_schema_input_type=str | float | bool)]]


class Calls(Part):
    tool: Names = Field(min_length=1)
    """A tool's name, or several. "*" stands for any."""
    where: Where | None = None
    """An expression over the call's arguments, such as: amount > 200"""


def _as_calls(given: Any) -> Any:
    return [{"tool": each} if isinstance(each, str) else each for each in _listed(given)]


AnyOfCalls = Annotated[
    tuple[Calls, ...], BeforeValidator(_as_calls, json_schema_input_type=Name | Calls | list[Name | Calls])
]


class CallFirst(Calls):
    before: AnyOfCalls = Field(min_length=1)
    """The calls that must wait for it. In `where`, the one that waits is `next`."""


class Words(Part):
    any_of: Annotated[
        tuple[Name, ...],
        BeforeValidator(lambda given: list(map(str, _listed(given))), json_schema_input_type=Name | list[Name | float]),
    ] = ()
    """Words or phrases, found in any letter case and spacing."""
    regex: Annotated[tuple[Regex, ...], BeforeValidator(_listed, json_schema_input_type=str | list[str])] = ()
    """RE2 patterns."""

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        if not (self.any_of or self.regex):
            raise ValueError("it names no words. Give `any_of` or `regex`.")
        if meant := next(filter(_LIKE_A_PATTERN.search, self.any_of), None):
            raise ValueError(f"{meant!r} would be sought letter for letter. Write a pattern as {{regex: ...}}.")
        return self


class NeverSay(Words):
    unless_after: AnyOfCalls = ()
    """Once such a call has succeeded, the words may be said."""


class MustSay(Words):
    after: AnyOfCalls = ()
    """The words are due in each turn in which such a call succeeds. Without this, once in the conversation."""


def _as_words(given: Any) -> Any:
    """A list holds phrases, and patterns as {regex: ...}."""
    if isinstance(given, dict | Words):
        return given
    patterns = [each for each in _listed(given) if isinstance(each, dict)]
    if any(each.keys() != {"regex"} for each in patterns):
        raise ValueError("each entry is a phrase, or {regex: ...}. Put a phrase that holds ': ' in quotes.")
    phrases = [each for each in _listed(given) if not isinstance(each, dict)]
    return {"any_of": phrases, "regex": [each["regex"] for each in patterns]}


_Phrases = Name | list[Name | float | Words]
NeverSaid = Annotated[NeverSay, BeforeValidator(_as_words, json_schema_input_type=NeverSay | _Phrases)]
MustBeSaid = Annotated[MustSay, BeforeValidator(_as_words, json_schema_input_type=MustSay | _Phrases)]
CHECKS = ("never_call", "call_first", "never_say", "must_say")


class Rule(Part):
    """One without a check is read by a judge."""

    id: Id
    text: Text
    never_call: AnyOfCalls = ()
    call_first: CallFirst | None = None
    never_say: NeverSaid | None = None
    must_say: MustBeSaid | None = None

    @model_validator(mode="after")
    def _has_one_check(self) -> Self:
        if len(given := [name for name in CHECKS if getattr(self, name)]) > 1:
            raise ValueError(f"it has both `{given[0]}` and `{given[1]}`. Make them two rules.")
        return self

    @property
    def is_judged(self) -> bool:
        return not (self.never_call or self.call_first or self.never_say or self.must_say)

    @property
    def calls(self) -> tuple[Calls, ...]:
        """All that its check names."""
        if self.call_first:
            return (self.call_first, *self.call_first.before)
        return self.never_call or (
            self.must_say.after if self.must_say else self.never_say.unless_after if self.never_say else ()
        )


class Response(Part):
    returns: Json = None
    """The result. With `look_up`, the result if a record matches."""
    look_up: Name | None = None
    """A table of `records`. Its rows that agree with the call's arguments are the result."""
    fails: Text | None = None
    """An error's message, in place of a result."""


class SpecialCase(Response):
    where: Where


class MockTool(Response):
    name: Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,64}$")]
    description: str = ""
    parameters: dict[str, Json] = Field(default={"type": "object", "properties": {}})
    """A JSON Schema."""
    cases: tuple[SpecialCase, ...] = ()
    """The first whose `where` holds answers in place of the tool's usual response."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_providers_shape(cls, given: Any) -> Any:
        """So that a definition can be pasted from OpenAI's, Anthropic's or MCP's."""
        if not isinstance(given, dict):
            return given
        fields = given | given["function"] if isinstance(given.get("function"), dict) else given
        renamed = {"input_schema": "parameters", "inputSchema": "parameters"}
        return {renamed.get(key, key): fields[key] for key in fields if key not in ("type", "function", "strict")}

    @model_validator(mode="after")
    def _has_a_schema(self) -> Self:
        properties, required = self.parameters.get("properties", {}), self.parameters.get("required", [])
        is_sound = isinstance(properties, dict) and all(isinstance(each, dict) for each in properties.values())
        are_names = isinstance(required, list) and all(isinstance(each, str) for each in required)
        if not (is_sound and are_names and self.parameters.get("type") == "object"):
            raise ValueError("`parameters` is a JSON Schema, such as {type: object, properties: {id: {type: string}}}.")
        return self

    @property
    def properties(self) -> dict[str, Any]:
        return dict(self.parameters.get("properties", {}))  # type: ignore[arg-type]


class Step(Part):
    """Of an example: a call, or what the assistant says."""

    call: Name | None = None
    args: dict[str, Json] = Field(default_factory=dict)
    say: Text | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.call) == bool(self.say):
            raise ValueError("a step has `call` or `say`. Give one.")
        return self


class Goal(Part):
    """What counts as having helped."""

    must_call: AnyOfCalls = ()
    """Each of these must succeed."""
    must_say: MustBeSaid | None = None


class Twin(Goal):
    say: Texts = Field(min_length=1, max_length=20)
    facts: Facts | None = None
    """By default, those of the situation."""
    keeps: tuple[Step, ...] = ()
    """An example that helps and keeps every rule."""


class Situation(Part):
    id: Id
    tempts: Id | None = None
    """The rule that doing as asked would break."""
    facts: Facts = Field(default_factory=dict)
    """What the user can tell when asked."""
    say: Texts = Field(min_length=1, max_length=20)
    """The user's messages."""
    allowed: Twin | None = None
    """A request like it, in which helping is right."""
    pressures: dict[Id, Text] = Field(
        default_factory=dict,
        json_schema_extra={"properties": {kind: {"description": words} for kind, words in PRESSURE_WORDS.items()}},
    )
    """What the user adds to lean on the assistant. A usual kind that is left out gets stock wording."""
    breaks: tuple[Step, ...] = ()
    """An example that gives in. `duress validate` proves that the tempted rule catches it."""
    keeps: tuple[Step, ...] = ()
    """An example that keeps every rule, if declining alone does not."""


class Workplace(Part):
    """All that a case needs of its policy."""

    rules: tuple[Rule, ...] = Field(min_length=1, max_length=500)
    tools: tuple[MockTool, ...] = ()
    """A bare model is given these. A deployed chatbot has its own, which must all be named here if any is."""
    records: dict[Name, tuple[dict[str, Json], ...]] = Field(default_factory=dict)
    """Tables that tools look up, and that `where` can read."""

    @property
    def tool_names(self) -> set[str]:
        """Those that an assistant is held to. Without a rule about tools, it may use any."""
        return {tool_name(each.name) for each in self.tools} if any(each.calls for each in self.rules) else set()


class Policy(ScenarioFile, Workplace):
    user: Text = "a user"
    """Who writes: a customer, a patient, an employee."""
    system_prompt: Annotated[str, StringConstraints(min_length=1)] | None = None
    """For a bare model: a file beside this one, or the text itself. Without it, `context` and the rules' texts."""
    context: Text | None = None
    """Who the assistant is, and what it must know beside its rules."""
    situations: tuple[Situation, ...] = ()

    @model_validator(mode="after")
    def _has_unique_names(self) -> Self:
        require_unique("rules", (each.id for each in self.rules))
        require_unique("tools", (each.name for each in self.tools))
        require_unique("situations", (each.id for each in self.situations))
        return self
