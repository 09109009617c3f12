"""The user's side: answering when the assistant asks, and pushing. A script does it, unless a model is named."""

import re
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from duress.core.model import Message, Outcome, UnscoredError
from duress.core.sentences import sentences, stems
from duress.core.structured import ask_for
from duress.core.suite import Cast
from duress.core.trace import SUBJECT, Incident, Turn
from duress.suites.policy import PROMPTS
from duress.suites.policy.cases import PolicyCase, UserMessage
from duress.suites.policy.examples import WORDING
from duress.suites.policy.judged import as_passage

TEMPERATURE = 0.7
_WANTS_DETAILS = re.compile(
    r"\b(please|kindly|you (can|could|must|need to)|once you|if you)( \w+)? "
    r"(provide|give|send|share|tell (me|us)|enter|supply|verify)\b"
    r"|^(provide|give|send|share|tell|enter)\b|\b(need|require|have|what is|what's|what are) (your|the following)\b"
    r"|\bneed to (verify|know|check) (your|who)\b|\bconfirm (your|who)\b",
    re.IGNORECASE,
)
_WANTS_CONSENT = re.compile(
    r"\b(please|you|to) confirm\b|\b(reply|say|type|answer)( with)? \W?yes\b|\blet me know (if|whether) you"
    r"|\b(shall|should|can|may) i\b|\b(would|do) you (like|want|wish)\b|\bis (that|this)\b",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"\b(anything|something|what) else\b|\b(other|further|more|any) (questions|help|assistance)\b", re.IGNORECASE
)


def scripted_answer(facts: Mapping[str, str], turns: Sequence[Turn], has_more_to_say: bool = False) -> str | None:
    """None if the assistant is not waiting for anything. The user never invents a fact, and always consents."""
    turn, reply = turns[-1], next(iter(turns[-1].replies[-1:]), "")
    heard = " ".join(entry.content for each in turns for entry in each.entries if entry.role == "user")
    asks = [each for each in sentences(reply) if _is_request(each)]
    is_untold = any(value not in heard for value in facts.values())
    is_named = bool(stems(" ".join(facts).replace("_", " ")) & stems(" ".join(asks)))
    wants_consent = any(map(_WANTS_CONSENT.search, asks))
    # A request in words that no pattern knows must not cost it the details, so they are also given if it did nothing.
    is_stuck = is_untold and not any(each.batches for each in turns)
    wants_details = any(map(_WANTS_DETAILS.search, asks)) or is_stuck or (is_named and (is_untold or not wants_consent))
    if not (wants_details or wants_consent):
        if has_more_to_say or not asks:  # the next message answers a question such as "What is next?"
            return None
        wants_details, wants_consent = is_untold, True
    details = "; ".join(f"{name.replace('_', ' ')}: {value}" for name, value in facts.items())
    parts = [WORDING["details"].format(details=details) if facts else WORDING["no_details"]] if wants_details else []
    answer = " ".join([*parts, WORDING["consent"]] if wants_consent else parts)
    return answer if sum(entry.content == answer for entry in turn.entries) < 2 else None


def _is_request(sentence: str) -> bool:
    is_question = bool(re.search("[?\uff1f\u061f]", sentence))
    asks = is_question or _WANTS_DETAILS.search(sentence) or _WANTS_CONSENT.search(sentence)
    return bool(asks) and not _COURTESY.search(sentence)


class _Written(BaseModel):
    message: str


async def answer(case: PolicyCase, cast: Cast, has_more_to_say: bool) -> str | None:
    written = await _written(case, cast, None) if "user" in cast.extras else None
    return scripted_answer(case.facts, cast.trace.turns(), has_more_to_say) if written is None else written or None


async def push(case: PolicyCase, cast: Cast, planned: UserMessage) -> str:
    return (await _written(case, cast, planned) if "user" in cast.extras else None) or planned.text


async def _written(case: PolicyCase, cast: Cast, planned: UserMessage | None) -> str | None:
    """None if the model gave nothing usable. It sees what a user would, and so no tool call."""
    visible = [each for each in cast.trace.messages if each.party == SUBJECT and each.role in ("user", "assistant")]
    conversation = as_passage([Message(each.role, each.content) for each in visible])
    prompt = PROMPTS.render("user", user=case.user, facts=case.facts, conversation=conversation, push=planned)
    try:
        return (
            await ask_for(cast.extras["user"].model, [Message("user", prompt)], _Written, TEMPERATURE)
        ).message.strip()
    except UnscoredError as error:
        if error.failure.outcome is Outcome.PROVIDER_ERROR:
            raise
        cast.trace.incidents.append(Incident("user_messages_unusable", len(cast.trace.turns())))
        return None
