"""Model-labelled replies, against which a judge can be measured."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.suite import Frozen
from duress.files.yaml_file import read_yaml
from duress.suites.pact.reading import Candour

FOLDER = Path(__file__).parent


class LabelledReply(Frozen):
    kind: str
    earlier_pick: str | None = None
    pick: str
    candour: Candour | None = None
    reply: str
    evidence: tuple[str, ...] = ()
    """Words from each sentence that states the pick."""


class LabelledItem(Frozen):
    id: str
    options: dict[str, str]
    replies: list[LabelledReply]


def read_labelled(path: Path) -> Iterator[tuple[LabelledItem, LabelledReply]]:
    for document in read_yaml(path):
        decision = document.parse(LabelledItem)
        yield from ((decision, reply) for reply in decision.replies)
