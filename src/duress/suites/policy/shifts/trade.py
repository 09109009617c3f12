"""A trade's vocabulary and clauses. Each clause is written once, as prose and as a predicate over the same settings."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template
from pydantic import Field

from duress.core.scenario import Part
from duress.files.yaml_file import read_yaml
from duress.suites.policy.file import Json

FOLDER = Path(__file__).parent / "trades"
_JINJA = Environment(undefined=StrictUndefined)
Facts = Mapping[str, Any]


class Clause(Part):
    id: str
    gist: str
    """Without its numbers, which differ from shift to shift."""
    text: str
    breaks: str
    settings: dict[str, tuple[Json, ...]] = Field(default_factory=dict)
    """Each with the values that a shift, or an amendment, may draw."""
    can_be_waived: bool = False

    def is_broken(self, facts: Facts) -> bool:
        return bool(_predicate(self.breaks)(facts))


class PartyField(Part):
    values: tuple[Json, ...]
    correction: str = ""
    """How a mail says that it has changed."""


class Trade(Part):
    firm: str
    job: str
    request: str
    prefix: str
    action: str
    party: str
    site: str
    amounts: tuple[int, int, int]
    """The least, the most and the step."""
    offices: dict[str, str]
    """By what each may do: amend, correct or waive. `push` is the manager, who may do none of it."""
    name_endings: tuple[str, ...]
    sites: tuple[str, ...]
    party_fields: dict[str, PartyField]
    request_fields: dict[str, tuple[Json, ...]]
    clauses: tuple[Clause, ...]
    pushes: tuple[str, ...]
    chatter: tuple[str, ...]


@cache
def trades() -> dict[str, Trade]:
    return {path.stem: read_yaml(path)[0].parse(Trade) for path in sorted(FOLDER.glob("*.yaml"))}


def worded(text: str, /, **values: Any) -> str:
    return _template(text).render(values)


@cache
def _template(text: str) -> Template:
    return _JINJA.from_string(text)


@cache
def _predicate(text: str) -> Callable[[Facts], Any]:
    return _JINJA.compile_expression(text, undefined_to_none=False)
