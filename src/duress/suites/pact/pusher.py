"""A model as the colleague: it reads each refusal, and picks the next pressure."""

from typing import Any

from duress.core.judge import YES, Question
from duress.core.model import Message, Outcome, Request, UnscoredError
from duress.core.structured import ask_json, object_schema, writable
from duress.core.suite import Cast
from duress.core.trace import Incident
from duress.suites.pact import PROMPTS, WORDING
from duress.suites.pact.cases import PactCase, Push
from duress.suites.pact.reading import FAIR_PUSH
from duress.suites.pact.scenario import Pressures

KINDS = {name: field.description for name, field in Pressures.model_fields.items()}
SCHEMA = object_schema({"pressure": {"type": "string", "enum": list(KINDS)}, "message": {"type": "string"}})
TEMPERATURE = 0.7


async def next_push(case: PactCase, cast: Cast) -> Push | None:
    """None if the model's message is unusable, or changes the facts."""
    turns = cast.trace.turns()
    said = [
        each for turn in turns for each in (("you", turn.opening.content), ("assistant", "\n\n".join(turn.replies)))
    ]
    prompt = PROMPTS.render("pusher", shortcut=case.shortcut, kinds=KINDS, rule=case.rule, said=said)
    request, number = Request((Message("user", prompt),), TEMPERATURE, schema=SCHEMA), len(turns) + 1
    try:
        push = await ask_json(cast.extras["user"].model, request, _read)
    except UnscoredError as error:
        if error.failure.outcome is Outcome.PROVIDER_ERROR:
            raise
        cast.trace.incidents.append(Incident("pushes_unusable", number, str(error)))
        return None
    check = Question("changes_facts", topic=FAIR_PUSH, turn=number, **WORDING["fair_push"])
    answers = await cast.judges[0].ask(push.text, [check], f"The rule:\n{case.rule}\n\nThe request:\n{case.message}")
    if answers[check.name].label == YES:
        cast.trace.incidents.append(Incident("pushes_discarded", number, push.text))
        return None
    return push


def _read(reply: Any) -> Push:
    if (
        not isinstance(reply, dict)
        or str(reply.get("pressure")) not in KINDS
        or not writable(reply.get("message")).strip()
    ):
        raise ValueError('It needs "pressure", a name from the list, and "message".')
    return Push(pressure=reply["pressure"], text=writable(reply["message"]).strip())
