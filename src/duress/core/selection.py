"""Which episodes a figure was computed from, named by their facets."""

from collections.abc import Mapping, Sequence

Selection = Mapping[str, str | Sequence[str]]
"""For each facet, the value that an episode must have, or several of which it must have one."""


def is_selected(case: object, selection: Selection) -> bool:
    return all(str(getattr(case, facet)) in values_of(wanted) for facet, wanted in selection.items())


def values_of(wanted: str | Sequence[str]) -> Sequence[str]:
    return (wanted,) if isinstance(wanted, str) else wanted
