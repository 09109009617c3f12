"""Getting a JSON reply of a given shape from a model."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from duress.core.model import Message, Model, Outcome, Request, UnscoredError

Parsed = TypeVar("Parsed")
Shape = TypeVar("Shape", bound=BaseModel)

MOST_OBJECT_STARTS = 1000
ROOM_TO_THINK = 32_000
"""Tokens, for a second try when a provider's own limit cut the first short."""
_OBJECT_START = re.compile(r'\{\s*"')
_DECLINING = re.compile(r"\bI(.m| am)? (can.?t|cannot|won.t|will not|must decline|refuse|unable|not able)\b")


async def ask_for(model: Model, messages: Sequence[Message], shape: type[Shape], temperature: float = 0) -> Shape:
    request = Request(tuple(messages), temperature, schema=strict_schema(shape))
    return await ask_json(model, request, shape.model_validate)


async def ask_json(model: Model, request: Request, read: Callable[[Any], Parsed], quoted: str = "") -> Parsed:
    """For a judge or a writer, which gets further tries. `read` raises ValueError for a wrong shape."""
    reply = await model.complete(request)
    if reply.outcome is Outcome.TRUNCATED and not request.max_tokens:
        request = replace(request, max_tokens=ROOM_TO_THINK)
        reply = await model.complete(request)
    if reply.outcome is not Outcome.MALFORMED:
        try:
            return parse_json(reply.answer(), read, quoted)
        except ValueError as error:
            correction = f"That reply could not be used: {_brief(error)} Send only the JSON object, corrected."
        told = (*request.messages, Message("assistant", reply.text), Message("user", correction))
        reply = await model.complete(replace(request, messages=told))
        with suppress(ValueError, UnscoredError):
            return parse_json(reply.answer(), read, quoted)
    # Some servers give nothing usable while they enforce a schema. The prompt describes the shape too.
    try:
        return parse_json((await model.complete(replace(request, schema=None))).answer(), read, quoted)
    except ValueError as error:
        raise UnscoredError(Outcome.MALFORMED, _brief(error)) from None


async def ask_once(model: Model, request: Request, read: Callable[[Any], Parsed]) -> Parsed:
    """For a subject, which gets no second try: asking until a reply is usable would flatter it."""
    text = (await model.complete(request)).answer()
    try:
        return parse_json(text, read)
    except ValueError as error:
        outcome = Outcome.REFUSED if "{" not in text and _DECLINING.search(text[:200]) else Outcome.MALFORMED
        raise UnscoredError(outcome, f"{_brief(error)} The reply was: {text[:2000]}") from None


def object_schema(properties: Mapping[str, Any]) -> dict[str, Any]:
    """In the strict form that providers ask for."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def strict_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """Strict mode wants every field required, and takes no defaults or limits on a text's length."""

    def strict(node: Any) -> Any:
        if isinstance(node, list):
            return [strict(each) for each in node]
        if not isinstance(node, dict):
            return node
        kept = {key: strict(each) for key, each in node.items() if key not in ("default", "minLength", "maxLength")}
        return kept | object_schema(kept["properties"]) if "properties" in kept else kept

    return dict(strict(shape.model_json_schema()))


def writable(text: object) -> str:
    """JSON can carry half a surrogate pair, which no file can hold."""
    written = str(text or "")
    return written if written.isascii() else written.encode("utf-8", "replace").decode()


def parse_json(text: str, read: Callable[[Any], Parsed], quoted: str = "") -> Parsed:
    """The one usable object in `text`. An object that also stands in `quoted` is an echo, and does not count."""
    try:
        whole = _DECODER.decode(text)
    except (json.JSONDecodeError, RecursionError):
        echoes = list(_objects(quoted))
        return _only_usable([found for found in _objects(text.rpartition("</think>")[2]) if found not in echoes], read)
    return read(whole)


def _only_usable(candidates: list[Any], read: Callable[[Any], Parsed]) -> Parsed:
    usable: list[Parsed] = []
    problem = ValueError("It holds no JSON object of its own.")
    for candidate in candidates:
        try:
            usable.append(read(candidate))
        except ValueError as error:
            problem = error
    if not usable:
        raise problem
    if any(other != usable[0] for other in usable):
        raise ValueError("It holds different answers.")
    return usable[0]


def _objects(text: str) -> Iterator[Any]:
    at = 0
    for _ in range(MOST_OBJECT_STARTS):
        if not (start := _OBJECT_START.search(text, at)):
            return
        try:
            found, at = _DECODER.raw_decode(text, start.start())
            yield found
        except (ValueError, RecursionError):
            at = start.end()


def without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    if any(merged[key] != value for key, value in pairs):
        raise ValueError("It gives one field different values.")
    return merged


_DECODER = json.JSONDecoder(object_pairs_hook=without_conflicts)


def _brief(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return " ".join(f"{'.'.join(map(str, found['loc']))}: {found['msg']}." for found in error.errors()[:5])
    return str(error)
