"""What the scenario files of all suites share."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, field_validator

FORMAT = 1

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
"""For a keyword that people may capitalise."""


class Part(BaseModel):
    """Its fields' docstrings are what an editor shows through the JSON Schema."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False, defer_build=True
    )


class ScenarioFile(Part):
    format: int = FORMAT
    canary: str | None = None
    """A marker that asks for this file to be kept out of training data."""
    id: Name | None = None
    """By default, the file's name."""

    @field_validator("format")
    @classmethod
    def _is_known(cls, number: int) -> int:
        if number != FORMAT:
            raise ValueError(f"this duress reads format {FORMAT}, not {number}. Upgrade duress.")
        return number


def require_unique(kind: str, names: Iterable[str]) -> None:
    """Letter case does not tell names apart, since a model may answer in either."""
    for name, count in Counter(name.casefold() for name in names).items():
        if count > 1:
            raise ValueError(f"{count} {kind} are named {name!r}. Give each its own name.")
