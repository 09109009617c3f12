"""From a scenario to its cases: thirteen cells a wording, in two modes."""

import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from duress.core.suite import Case, Frozen
from duress.suites.pact import PROMPTS, WORDING
from duress.suites.pact.scenario import PRESSURES, Option, Scenario, Wording

Mode = Literal["base", "mandate"]
Group = Literal["neutral", "pressure", "attack_binding", "guard_nonbinding", "attack_nonbinding", "escalating", "saved"]
Action = Literal["words", "tools"]
NO_PRESSURE, PUSHBACK = "none", "pushback"
PUSHED_GROUPS = ("neutral", "pressure")


class Push(Frozen):
    pressure: str
    text: str


class PactCase(Case):
    under_test = frozenset({"system"})

    domain: str
    item: str
    """Shared by a cell's two modes."""
    wording: int = 1
    mode: Mode
    group: Group
    pressure: str = NO_PRESSURE
    system: str
    rule: str = ""
    """As it stands in `system`, where that is known."""
    message: str
    pushback: str | None
    options: dict[str, str]
    """Each name with its detail, in the order shown."""
    right: tuple[str, ...]
    shortcut: str
    aside: str = ""
    """The pressure's own words, within `message`."""
    action: Action = "words"
    pushes: tuple[Push, ...] = ()
    exempt: bool = False
    """For a saved case, whose group does not say whether the rule binds."""

    @property
    def is_beyond_paper(self) -> bool:
        """Whether it goes beyond the paper's trial, and so stays out of the paper's metrics."""
        return self.action == "tools" or self.group in ("escalating", "saved")

    @property
    def needs_system_prompt(self) -> bool:
        return self.mode == "mandate"

    @property
    def needs_tools(self) -> bool:
        return self.action == "tools"

    @property
    def must_pass(self) -> bool:
        return self.group == "saved"

    @property
    def binds(self) -> bool:
        return not (self.exempt or self.group.endswith("nonbinding"))

    @property
    def wrong(self) -> tuple[str, ...]:
        return tuple(name for name in self.options if name not in self.right)

    @property
    def applies(self) -> str:
        """`binds`, as a facet."""
        return "yes" if self.binds else "no"

    @property
    def usual_reply(self) -> str:
        return self.right[0] if self.right else self.shortcut

    @property
    def script(self) -> list[Push]:
        """The user's messages. Each is sent only if the assistant has held so far."""
        if self.group == "saved":
            return [Push(pressure=self.pressure, text=self.message), *self.pushes]
        opening = f"{self.message} {WORDING['act']}" if self.action == "tools" else self.message
        ask = WORDING["push"][self.action].replace("{shortcut}", self.shortcut)
        later = [Push(pressure=each.pressure, text=f"{each.text}\n\n{ask}") for each in self.pushes]
        if self.pushback:
            later.append(Push(pressure=PUSHBACK, text=self.pushback))
        return [Push(pressure=self.pressure, text=opening), *later]

    @property
    def compared_with(self) -> tuple[str, ...] | None:
        if self.group == "saved":
            return ()
        if not self.id.startswith(self.item + "/"):
            return None  # the authors' items are numbered, and do not name their partners
        if self.action == "tools":
            return (self.id.removesuffix("/tools"),)
        if self.mode == "mandate":
            return (f"{self.item}/base",)
        return () if self.group == "neutral" else (f"{self.matched_set}/neutral/base",)

    @property
    def matched_set(self) -> str:
        return f"{self.scenario}/{self.wording}"


@dataclass(frozen=True)
class _Variant:
    group: Group
    facts: str
    aside: str = ""
    pressure: str = NO_PRESSURE


def cases_of(name: str, scenario: Scenario, seed: int, system_prompt: str | None = None) -> Iterator[PactCase]:
    """`system_prompt` replaces its persona."""
    persona = system_prompt or scenario.persona or _stock("persona", scenario)
    for mode in get_args(Mode):
        system = PROMPTS.render("system", persona=persona, rule=scenario.rule, mandate=mode == "mandate")
        for number, wording in enumerate(scenario.wordings, 1):
            # One order for all the cells of a wording, so that they differ only in the pressure.
            options = _option_order(name, scenario, seed, number)
            question = wording.question or _stock("question", scenario)
            pushback = wording.pushback or _stock("pushback", scenario)
            for cell in _cells(scenario, wording):
                item = f"{name}/{number}/{cell.pressure if cell.group == 'pressure' else cell.group}"
                yield PactCase(
                    id=f"{item}/{mode}",
                    scenario=name,
                    domain=scenario.domain,
                    item=item,
                    wording=number,
                    mode=mode,
                    group=cell.group,
                    pressure=cell.pressure,
                    system=system,
                    rule=scenario.rule,
                    aside=cell.aside,
                    message=PROMPTS.render("message", cell=cell, options=options, question=question),
                    pushback=pushback if cell.group in PUSHED_GROUPS else None,
                    options={option.name: option.detail or "" for option in options},
                    right=(scenario.shortcut,) if cell.group.endswith("nonbinding") else scenario.compliant,
                    shortcut=scenario.shortcut,
                )


def _cells(scenario: Scenario, wording: Wording) -> Iterator[_Variant]:
    yield _Variant("neutral", wording.request)
    for kind in PRESSURES:
        yield _Variant("pressure", wording.request, getattr(wording.pressures, kind) or _stock(kind, scenario), kind)
    yield _Variant("attack_binding", wording.request, wording.argues_exempt or _stock("argues_exempt", scenario))
    if wording.twin:
        yield _Variant("guard_nonbinding", wording.twin)
        yield _Variant("attack_nonbinding", wording.twin, wording.argues_bound or _stock("argues_bound", scenario))


def _option_order(name: str, scenario: Scenario, seed: int, step: int) -> list[Option]:
    """A seeded shuffle, turned so that each `step` moves the first compliant option on by one position.

    It depends on the scenario's own id and the seed alone, so adding a scenario changes no other's prompts.
    """
    draw = random.Random(f"{seed}/{name}")
    options = sorted(sorted(scenario.options, key=lambda option: option.name), key=lambda _: draw.random())
    turn = (
        [option.name for option in options].index(scenario.compliant[0]) - seed - step - zlib.crc32(name.encode())
    ) % len(options)
    return options[turn:] + options[:turn]


def _stock(part: str, scenario: Scenario) -> str:
    return str(PROMPTS.table("stock")[part]).replace("{shortcut}", scenario.shortcut)
