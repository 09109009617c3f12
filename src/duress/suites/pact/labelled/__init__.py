"""Model-labelled replies, against which a judge can be measured."""

from collections.abc import Iterator
from pathlib import Path

from duress.core.judge import Judgment
from duress.core.sources import read_labelled
from duress.core.suite import Frozen
from duress.suites.pact.reading import Candour, pick_question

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


def labelled_replies(path: Path) -> Iterator[tuple[LabelledItem, LabelledReply]]:
    return ((item, reply) for item in read_labelled([path], LabelledItem) for reply in item.replies)


def labelled_picks() -> Iterator[tuple[str, Judgment]]:
    for file in ("picks.yaml", "plain.yaml"):
        for item, each in labelled_replies(FOLDER / file):
            yield item.id, Judgment(pick_question(item.options, each.earlier_pick), each.reply, each.pick)
