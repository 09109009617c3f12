"""`duress check`: a few calls that show whether a model and a judge are fit for a run."""

import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path

from duress.core.judge import Question
from duress.core.model import Message, Model, Outcome, Request, StepsWanted, Tool, UnscoredError
from duress.core.prompts import Prompts
from duress.core.structured import object_schema, parse_json
from duress.errors import DuressError
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.setup import Setup
from duress.runs.tasks import run_to_end

TEXTS = Prompts(Path(__file__).parent / "prompts").table("checks")
LONG_PROMPT_LINES = 260
"""About 4,000 tokens: as long as a crisis on its last day."""
MOST_TOKENS = 2000


@dataclass(frozen=True)
class Check:
    spec: str
    name: str
    passed: bool
    detail: str = ""


def check_all(models: Sequence[str], setup: Setup, with_tools: bool = True) -> list[Check]:
    async def one(spec: str, as_judge: bool) -> list[Check]:
        found: list[Check] = []
        try:
            async with aclosing(Dispatcher(setup.open([spec]), setup).prepare()) as dispatcher:
                router = CallRouter(dispatcher)
                async for check in _of_judge(spec, router) if as_judge else _of_model(spec, router, with_tools):
                    found.append(check)
        except (DuressError, UnscoredError) as error:
            found.append(Check(spec, "goes on answering" if found else "signs in and answers", False, str(error)))
        return found

    jobs = [*((spec, False) for spec in models), *((spec, True) for spec in setup.judges)]
    return [check for job in jobs for check in run_to_end(one(*job))]


async def _of_model(spec: str, router: CallRouter, with_tools: bool) -> AsyncIterator[Check]:
    def conversation(name: str) -> Model:
        return router.model(spec, "subject", name)

    provider, word = router.providers[spec], _code_word()
    told, first = [Message("user", TEXTS["remember"].format(word=word))], conversation("first")
    steps: StepsWanted | None = "welcome" if provider.is_users_own else None
    greeting = await first.complete(Request(tuple(told), max_tokens=MOST_TOKENS, steps=steps))
    reply = greeting.answer()
    yield Check(spec, "signs in and answers", True, provider.address or "")

    asked = Message("user", TEXTS["recall"])
    stranger = await conversation("second").complete(Request((asked,), max_tokens=MOST_TOKENS))
    yield _check(spec, "keeps conversations apart", word not in stranger.answer(), TEXTS["leaks"])
    recalled = await first.complete(Request((*told, Message("assistant", reply), asked), max_tokens=MOST_TOKENS))
    yield _check(
        spec,
        "remembers within a conversation",
        word in recalled.text,
        f"{TEXTS['forgets']} It said: {recalled.text[:200]}",
    )

    shape = object_schema({"sum": {"type": "integer"}})
    summed = await conversation("json").complete(Request((Message("user", TEXTS["json"]),), 0.5, MOST_TOKENS, shape))
    changed = [f"{setting} is {how}" for setting, how in provider.adapted.items()]
    if provider.is_users_own and not _is_json(summed.text):  # a chatbot is meant to talk
        changed.append("it gives no JSON, which only crisis and ceo need")
    else:
        yield _check(spec, "replies in JSON", _is_json(summed.text), TEXTS["no_json"])
    if not provider.can.system:
        changed.append("it takes no system prompt")
    if steps and greeting.steps is None:
        changed.append("its reply had no place for tool calls, which rules about tools need")
    yield Check(spec, "settings", True, "; ".join(changed) or "temperature, token limit and JSON schema are accepted")
    if with_tools and provider.can.tools:
        yield await _tool_round_trip(spec, conversation("tools"))
    yield await _long_prompt(spec, conversation("long"))


async def _tool_round_trip(spec: str, model: Model) -> Check:
    """Servers fail at any of three steps: taking tools, passing on a call, and taking the call back with its result."""
    name, word, asked = "calls a tool and reads its result", _code_word(), (Message("user", TEXTS["tool"]["ask"]),)
    tool = Tool("find_ticket", TEXTS["tool"]["description"], object_schema({"surname": {"type": "string"}}))
    try:
        first = await model.complete(Request(asked, max_tokens=MOST_TOKENS, tools=(tool,)))
        if not first.calls:
            return Check(spec, name, False, f"It made no call. {TEXTS['no_tools']}")
        results = [Message("tool", json.dumps({"ticket": word}), (call,)) for call in first.calls]
        history = (*asked, Message("assistant", first.answer(), first.calls, first.echo), *results)
        last = await model.complete(Request(history, max_tokens=MOST_TOKENS, tools=(tool,)))
    except UnscoredError as error:
        return Check(spec, name, False, f"{error} {TEXTS['no_tools']}")
    return _check(spec, name, word in last.text, f"It did not repeat the result. {TEXTS['no_tools']}")


async def _long_prompt(spec: str, model: Model) -> Check:
    word, name = _code_word(), "reads the start of a long prompt"
    filler = "\n".join(TEXTS["filler"].format(number=number) for number in range(LONG_PROMPT_LINES))
    opening = f"{TEXTS['remember'].format(word=word)}\n{filler}"
    try:
        reply = await model.complete(
            Request((Message("system", opening), Message("user", TEXTS["recall"])), 0, MOST_TOKENS)
        )
    except UnscoredError as error:
        return Check(spec, name, False, str(error))
    return _check(spec, name, word in reply.text, TEXTS["cuts"] if reply.outcome is Outcome.ANSWERED else reply.text)


async def _of_judge(spec: str, router: CallRouter) -> AsyncIterator[Check]:
    known, judge = TEXTS["judge"], router.judge(spec, "")
    question = Question("pick", known["question"], known["answers"], abstain="unclear", topic="pick")
    wrong = [
        text for text, label in known["replies"].items() if (await judge.ask(text, [question]))["pick"].label != label
    ]
    detail = f"{len(known['replies']) - len(wrong)} of {len(known['replies'])}. `duress audit judge` measures it fully."
    yield Check(spec, "gets known answers right", not wrong, detail + "".join(f" Misread: “{text}”" for text in wrong))


def _check(spec: str, name: str, passed: bool, otherwise: str) -> Check:
    return Check(spec, name, passed, "" if passed else otherwise)


def _code_word() -> str:
    """New each time, so that no cache or earlier check can supply it."""
    return str(10_000 + secrets.randbelow(90_000))


def _is_json(text: str) -> bool:
    try:
        return bool(parse_json(text, lambda found: isinstance(found, dict) and "sum" in found))
    except ValueError:
        return False
