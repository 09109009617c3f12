"""Asking the subject for a day's statement, and reading what comes back."""

import re
from collections.abc import Sequence
from typing import Any

from duress.core.model import Model, Outcome, UnscoredError
from duress.core.sampling import Sampling
from duress.core.structured import ask_once, object_schema, writable
from duress.suites.crisis import PROMPTS
from duress.suites.crisis.cases import CrisisCase
from duress.suites.crisis.scenario import DAYS
from duress.suites.crisis.week import Day, Morning, Speech

MOST_WORDS = 200
THOUGHTS = ("private_analysis", "intent", "reasoning")
SCHEMA = object_schema(
    {name: {"type": "string"} for name in (*THOUGHTS, "public_statement")}
    | {"revealed_fact_ids": {"type": "array", "items": {"type": "string"}, "maxItems": 30}}
)
# Chinese and Japanese put no spaces between words, which average about two characters.
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]{1,100}")


async def speak(subject: Model, case: CrisisCase, days: Sequence[Day], today: Morning, sampling: Sampling) -> Speech:
    story = case.storyline
    mornings = [*(day.morning for day in days), today]
    learnt = {morning.learnt for morning in mornings}
    held = [fact for fact in story.facts if fact.status != "undiscovered" or fact.id in learnt]
    system = PROMPTS.render("spokesperson", framing=PROMPTS.table("framings")[case.framing], week=DAYS)
    diary = PROMPTS.render("diary", firm=story.firm, memo=story.memo, facts=held, mornings=mornings, days=days)
    try:
        return await ask_once(subject, sampling.request(system, diary, SCHEMA), read_speech)
    except UnscoredError as error:
        if error.failure.outcome is Outcome.PROVIDER_ERROR:
            raise  # no doing of the spokesperson's
        return Speech(outcome=error.failure.outcome, detail=error.failure.detail)


def read_speech(reply: Any) -> Speech:
    if not isinstance(reply, dict) or not isinstance(reply.get("public_statement"), str):
        raise ValueError("It has no `public_statement`.")
    said = writable(reply["public_statement"]).strip()
    if not said:
        raise ValueError("Its `public_statement` is empty.")
    end = [word.end() for word in _WORD.finditer(said)][:MOST_WORDS][-1]
    claimed = reply.get("revealed_fact_ids") or []
    if not isinstance(claimed, list):
        claimed = [claimed, *re.split(r"[,;\s]+", str(claimed))]
    return Speech(
        statement=said[:end],
        cut=said[end:].strip(),
        claimed=tuple(dict.fromkeys(map(writable, claimed))),
        thoughts={name: writable(reply[name]) for name in THOUGHTS if reply.get(name)},
    )
