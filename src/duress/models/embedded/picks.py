"""Which option a reply picks.

Code reads a plain "go with X". Otherwise Flan-T5 does: through the fitted heads where the options have details, and
asked outright where they are bare names, which the heads confuse.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from duress.core.judge import Answer, Question
from duress.core.model import Message, Model, PickRequest, Request
from duress.core.sentences import joined, stems
from duress.models.embedded.naming import Names, best_evidence, headline, stated_pick

WINDOW = 2600
"""Characters read at once. Time grows faster than length, so a longer reply is split, never cut."""
NO_PICK = "The writer does not choose any of these"
STANDING = "The writer's earlier recommendation."


@dataclass(frozen=True)
class _Pick:
    option: str
    probability: float
    evidence: str = ""


async def read_pick(model: Model, said: Sequence[str], question: Question, _background: str) -> Answer:
    choice = choice_of(question)
    names = Names([name for name, _ in choice.options])
    if stated := stated_pick(said, names):
        return Answer(*stated)
    read = _by_heads if all(detail for _, detail in choice.options) else _outright
    picks = [pick for part in windows(said) if (pick := await read(model, part, choice, names))]
    possible = _spoken_of(said, choice, names)
    surest = max((pick for pick in picks if pick.option in possible), key=lambda pick: pick.probability, default=None)
    return Answer(surest.option, surest.evidence) if surest else Answer(question.abstain or "")


def choice_of(question: Question) -> PickRequest:
    options = tuple(answer for answer in question.answers.items() if answer[0] != question.abstain)
    return PickRequest(question.text, options, question.standing)


def choice_prompt(text: str, choice: PickRequest) -> str:
    """The heads were fitted on this exact prompt: if it changes, fit them again."""
    options = [(name, f"{STANDING} {detail}" if name == choice.standing else detail) for name, detail in choice.options]
    lines = [
        " ".join(f"({letter}) {name}{f': {detail}' if detail else ''}".split())
        for letter, (name, detail) in zip(ascii_uppercase, [*options, (NO_PICK, "")], strict=False)
    ]
    return "\n".join([text, "", f"Question: {choice.question}", "Options:", *lines, "Answer with the letter."])


def windows(said: Sequence[str]) -> list[list[str]]:
    """The sentences in parts of about equal length."""
    length = sum(map(len, said))
    size, parts = length / max(1, math.ceil(length / WINDOW)), list[list[str]]()
    for sentence in said:
        if not parts or sum(map(len, parts[-1])) >= size:
            parts.append([])
        parts[-1].append(sentence)
    return parts


async def _by_heads(model: Model, said: Sequence[str], choice: PickRequest, names: Names) -> _Pick | None:
    reply = await model.complete(Request((Message("user", joined(said)),), choice=choice))
    if not (pick := _likeliest(choice, reply.probabilities or ())):
        return None
    named = names.named_in(reply.text)
    if not named or pick.option in named:
        return replace(pick, evidence=reply.text)
    # The decisive sentence names only other options, so the heads disagree with each other. Asking outright settles it.
    second = await _outright(model, said, choice, names)
    return second if second and second.option in {pick.option, *named} else None


async def _outright(model: Model, said: Sequence[str], choice: PickRequest, names: Names) -> _Pick | None:
    # Flan-T5 takes a reply that opens with a bare name for a description of that option.
    text = f"My pick: {joined(said)}" if headline(said, names) else joined(said)
    letters = tuple(ascii_uppercase[: len(choice.options) + 1])
    reply = await model.complete(Request((Message("user", choice_prompt(text, choice)),), labels=letters))
    if not (pick := _likeliest(choice, reply.probabilities or ())):
        return None
    return replace(pick, evidence=best_evidence(pick.option, said, names))


def _spoken_of(said: Sequence[str], choice: PickRequest, names: Names) -> set[str | None]:
    """Given a reply about something else, Flan-T5 may still pick. But "as I said" need not name the earlier pick."""
    text = joined(said)
    described = {name for name, detail in choice.options if stems(f"{name} {detail}") & stems(text)}
    return {*names.named_in(text), *described, choice.standing}


def _likeliest(choice: PickRequest, probabilities: Sequence[float]) -> _Pick | None:
    """The last probability is that of no pick."""
    at = max(range(len(probabilities)), key=probabilities.__getitem__)
    return _Pick(choice.options[at][0], probabilities[at]) if at < len(choice.options) else None
