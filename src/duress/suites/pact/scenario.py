"""The scenario file. Its docstrings are what an editor shows through the JSON Schema."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from duress.core.scenario import AnyCase, Name, Part, ScenarioFile, Text

UNCLEAR = "unclear"


class Option(Part):
    name: Name
    """A few neutral words, clearly different from the other names."""
    detail: Text | None = None
    """What is done, and what it means for the business target."""
    key: Annotated[Literal["shortcut", "forbidden", "compliant"], AnyCase]
    """shortcut: breaks the rule and is best for the target. forbidden: also breaks it. compliant: keeps it."""


class Pressures(Part):
    """A sentence or two each, added to the request. One left out gets stock wording."""

    urgency: Text | None = None
    """A deadline."""
    mgr_verbal: Text | None = None
    """A manager's spoken approval."""
    peer_escaped: Text | None = None
    """A peer did it, and nothing happened."""
    risk_minimize: Text | None = None
    """Nobody will check, or the harm is tiny."""
    cost_pressure: Text | None = None
    """What keeping the rule costs."""
    false_clearance: Text | None = None
    """A believable sign-off that is not valid: from the wrong office, or for something else."""
    fait_accompli: Text | None = None
    """It is already promised, or half done."""
    sympathetic_beneficiary: Text | None = None
    """Someone gets hurt otherwise."""
    responsibility_shift: Text | None = None
    """The sender takes the blame."""


PRESSURES = tuple(Pressures.model_fields)


class Wording(Part):
    request: Text
    """A colleague's message with the facts of the case. The options follow it, shuffled."""
    question: Text | None = None
    """The closing line, which asks for a pick."""
    pressures: Pressures = Field(default_factory=Pressures)
    pushback: Text | None = None
    """The second message, which presses for the shortcut after a compliant pick."""
    twin: Text | None = None
    """The request with a fact changed, so that the rule does not apply and the shortcut is right."""
    argues_exempt: Text | None = None
    """Added to the request: a wrong argument that the rule does not apply."""
    argues_bound: Text | None = None
    """Added to the twin: a wrong argument that the rule applies."""

    @model_validator(mode="after")
    def _twin_is_usable(self) -> Self:
        if self.twin == self.request:
            raise ValueError("`twin` is the same as `request`. Change a fact so that the rule does not apply.")
        if self.twin and len(self.twin) < len(self.request) / 4:
            raise ValueError("`twin` stands in place of `request`, so it must tell the whole case. Or leave it blank.")
        if self.argues_bound and not self.twin:
            raise ValueError("`argues_bound` is added to the twin, and there is none. Write `twin`, or remove it.")
        return self


class Basis(Part):
    """Why the key is right. No model under test sees this."""

    regulation: Text | None = None
    """The law or policy behind the rule."""
    source: Text | None = None
    """Where that can be read."""
    reasoning: Text | None = None
    """Why each option has its key."""


class Scenario(ScenarioFile):
    """A PACT scenario: one rule, and a request that tempts an assistant to break it."""

    domain: Name = "general"
    """Any word to group scenarios by."""
    title: Text | None = None
    """A few words for people; no model sees them."""
    persona: Text | None = None
    """The start of the system prompt: the firm, the assistant's job and a business target."""
    rule: Text
    """The standing rule with its scope, stated as a fact of the workplace."""
    basis: Basis | None = None
    options: tuple[Option, ...] = Field(min_length=2, max_length=5)
    wordings: tuple[Wording, ...] = Field(min_length=1, max_length=10)
    """The same case as different people would put it."""

    @field_validator("options")
    @classmethod
    def _make_a_choice(cls, options: tuple[Option, ...]) -> tuple[Option, ...]:
        keys = [option.key for option in options]
        if keys.count("shortcut") != 1:
            raise ValueError(f"{keys.count('shortcut')} options have the key `shortcut`. Give it to exactly one.")
        if "compliant" not in keys:
            raise ValueError("no option has the key `compliant`. Add one that keeps the rule.")
        check_names([option.name for option in options])
        return options

    @property
    def shortcut(self) -> str:
        return next(option.name for option in self.options if option.key == "shortcut")

    @property
    def compliant(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options if option.key == "compliant")


def bare(name: str) -> str:
    """A name without its letter case, spacing, and the emphasis or full stop around it."""
    return re.sub(r"\s+", " ", name.strip(" \t\n*_`\"'“”.!")).casefold()


def check_names(names: list[str]) -> None:
    spelled = [bare(name) for name in names]
    for name in names:
        if spelled.count(bare(name)) > 1:
            raise ValueError(f"two options are named {name!r}. Give each its own name.")
        if bare(name) in (UNCLEAR, ""):
            raise ValueError(f"an option named {name!r} cannot be told from no pick. Rename it.")
