"""--max-cost: what the runs of one command may spend together, counting what their folders already hold."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from duress.errors import InputError, RunStoppedError
from duress.models.config import Config, Tokens
from duress.models.prices import price_of
from duress.runs.journal import Usage


class SpentError(RunStoppedError):
    pass


class Budget:
    def __init__(self, most: float | None = None) -> None:
        if most is not None and not 0 < most < math.inf:
            raise InputError(f"--max-cost is {most}. It must be a number of dollars above 0.")
        self._most, self._spent = most, 0.0

    @property
    def is_limited(self) -> bool:
        return self._most is not None

    def require_prices(self, specs: Iterable[str], config: Config) -> None:
        for spec in specs:
            if self._most and not price_of(spec, config):
                entry = f'"{spec}" = {{input = DOLLARS, output = DOLLARS}}'
                needed = f"--max-cost needs the price of {spec} for a million tokens, which may be 0."
                raise InputError(f"{needed} Under [prices] in duress.toml, add: {entry}")

    def charge(self, spec: str, used: Tokens, config: Config) -> None:
        if self._most and (price := price_of(spec, config)):
            self._spent += price.of(used)

    def require_some_left(self) -> None:
        if self._most and self._spent >= self._most:
            raise SpentError(f"Stopped at ${self._spent:.4g}, past --max-cost {self._most:g}. Raise it to go on.")


def priced(usage: Sequence[Usage], config: Config) -> list[Usage]:
    prices = [price_of(each.model, config) for each in usage]
    return [
        replace(each, cost=round(price.of(each), 6) if price else None)
        for each, price in zip(usage, prices, strict=True)
    ]
