"""The built-in suites, and those that other packages register under the entry point `duress.suites`."""

from importlib.metadata import EntryPoint, entry_points

from duress.core.metric import PASS_RATE, PASSING
from duress.core.suite import AnySuite
from duress.errors import InputError
from duress.files.faults import choose_from

GROUP = "duress.suites"
BUILT_IN = {
    name: f"duress.suites.{name}.suite:{name.capitalize()}" for name in ("policy", "pact", "crisis", "ceo", "civic")
}


def suite_names() -> list[str]:
    return list(_registered())


def load_suite(name: str) -> AnySuite:
    registered = BUILT_IN if name in BUILT_IN else _registered()  # looking through every package takes a while
    if name not in registered:
        order = " The suite comes before the file, as in: policy FILE." if "." in name or "/" in name else ""
        raise InputError(f"There is no suite {name!r}. {choose_from(name, registered)}{order}")
    suite: AnySuite = EntryPoint(name, registered[name], GROUP).load()()
    if PASS_RATE not in suite.metrics:
        suite.metrics = {**suite.metrics, PASS_RATE: PASSING}
    return suite


def _registered() -> dict[str, str]:
    return BUILT_IN | {point.name: point.value for point in entry_points(group=GROUP) if point.name not in BUILT_IN}
