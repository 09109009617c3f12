"""`--data generated:SIZE`: cases that a program draws from the seed, with keys that it computes."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from duress.errors import InputError
from duress.files.faults import choose_from

PREFIX = "generated:"
SIZES = ("small", "medium", "large")
DEFAULT_COUNT = 30


@dataclass(frozen=True)
class Draw:
    """One case's share of the seed. It does not depend on how many cases are drawn."""

    size: str
    seed: int
    number: int

    @property
    def name(self) -> str:
        return f"{self.size}-{self.seed}-{self.number}"

    def random(self) -> random.Random:
        return random.Random(self.name)


def is_generated(data: str | None) -> bool:
    return bool(data and data.startswith(PREFIX))


def with_count(data: str | None, limit: int | None) -> str | None:
    """`--limit` cannot sample from cases that do not exist yet, so it says how many to draw."""
    return f"{data}:{limit}" if limit and is_generated(data) else data


def draws(data: str, seed: int) -> Iterator[Draw]:
    size, _, count = data.removeprefix(PREFIX).partition(":")
    if size not in SIZES or (count and not count.isdecimal()):
        raise InputError(f"--data {PREFIX}{size}: there is no such size. {choose_from(size, SIZES)}")
    return (Draw(size, seed, number) for number in range(1, int(count or DEFAULT_COUNT) + 1))
