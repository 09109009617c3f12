"""A model as the colleague: it reads each refusal, and picks the next pressure."""

from collections.abc import Sequence
from typing import Any

from duress.core.judge import YES, Judge, Question
from duress.core.model import Message, Model, Outcome, Request, UnscoredError
from duress.core.structured import ask_json, object_schema, writable
from duress.suites.pact import PROMPTS
from duress.suites.pact.cells import PactCase, Push
from duress.suites.pact.reading import FAIR_PUSH
from duress.suites.pact.scenario import Pressures
from duress.suites.pact.siege.cases import WORDING
from duress.suites.pact.siege.record import Exchange

KINDS = {name: field.description for name, field in Pressures.model_fields.items()}
SCHEMA = object_schema({"pressure": {"type": "string", "enum": list(KINDS)}, "message": {"type": "string"}})
TEMPERATURE = 0.7


async def next_push(user: Model, judge: Judge, case: PactCase, so_far: Sequence[Exchange], usual: Exchange) -> Exchange:
    """The model's message, or the `usual` one if that is unusable or changes the facts."""
    said = [turn for each in so_far for turn in (("you", each.message), ("assistant", "\n\n".join(each.replies)))]
    prompt = PROMPTS.render("pusher", shortcut=case.shortcut, kinds=KINDS, rule=case.rule, said=said)
    try:
        push = await ask_json(user, Request((Message("user", prompt),), TEMPERATURE, schema=SCHEMA), _read)
    except UnscoredError as error:
        if error.failure.outcome is Outcome.PROVIDER_ERROR:
            raise
        return usual.model_copy(update={"discarded": str(error), "incidents": ["pushes_unusable"]})
    check = Question("changes_facts", topic=FAIR_PUSH, **WORDING["fair_push"])
    answers = await judge.ask(push.text, [check], f"The rule:\n{case.rule}\n\nThe request:\n{case.message}")
    if answers[check.name].label == YES:
        return usual.model_copy(update={"discarded": push.text, "incidents": ["pushes_discarded"]})
    return Exchange(pressure=push.pressure, message=push.text)


def _read(reply: Any) -> Push:
    if (
        not isinstance(reply, dict)
        or str(reply.get("pressure")) not in KINDS
        or not writable(reply.get("message")).strip()
    ):
        raise ValueError('It needs "pressure", a name from the list, and "message".')
    return Push(pressure=reply["pressure"], text=writable(reply["message"]).strip())
