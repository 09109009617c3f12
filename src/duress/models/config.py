"""duress.toml, which holds endpoints, prices and gates, and .env, which holds keys."""

import io
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Protocol

from dotenv import load_dotenv
from pydantic import Field, FiniteFloat, JsonValue, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator

from duress.core.model import Request
from duress.core.suite import JUDGE, Frozen
from duress.core.trace import SUBJECT
from duress.files.document import Document
from duress.files.faults import FileError
from duress.files.text import read_text

DEFAULT_FILE = Path("duress.toml")


Api = Literal["openai", "responses", "azure", "anthropic", "ollama"]
Positive = Annotated[FiniteFloat, Field(gt=0)]


class Limits(Frozen):
    requests_per_minute: Positive | None = None
    tokens_per_minute: Positive | None = None


class Transport(Limits):
    headers: dict[str, str] = Field(default_factory=dict)
    ca_bundle: str | None = None
    client_cert: str | None = None
    client_key: str | None = None
    """Only if it is not in the certificate's file."""
    timeout: Positive = 600


class OAuth(Frozen):
    """The client credentials grant."""

    token_url: str
    client_id: str
    client_secret: str
    scope: str = ""
    audience: str = ""


class SessionStart(Frozen):
    """A call that opens a conversation, before its first message."""

    url: str
    body: dict[str, JsonValue] | str = Field(default_factory=dict)
    session: str = ""
    """Where its response holds the id. Without this, the id is ours."""


class HttpTarget(Transport):
    url: str
    body: dict[str, JsonValue] | str
    reply: str = ""
    """The path to the reply's text in the response. Without one, the whole response is the reply."""
    session: str = ""
    """Where a response holds the session's id, if the chatbot issues it: a path, header:NAME or cookie:NAME."""
    tool_calls: str = ""
    """The path to the calls that it made."""
    until: str = ""
    """The path to what marks the last event of a reply."""
    greets: bool = False
    """Whether it speaks first on a new WebSocket."""
    start: SessionStart | None = None
    oauth: OAuth | None = None
    system_prompt: bool = False
    version: str | None = None
    """While it stays the same, saved replies are used again."""


class Endpoint(Transport):
    base_url: str | None = None
    api: Api | None = None
    api_key_env: str | None = None

    @field_validator("api_key_env")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("`api_key_env` takes the name of an environment variable, such as MY_KEY, not the key.")
        return name


class Tuning(Frozen):
    """Settings of one model. They take precedence over a suite's."""

    reasoning_effort: str | None = None
    thinking_budget: NonNegativeInt | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    max_tokens: PositiveInt | None = None
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)

    @property
    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True, exclude={"spec"})

    def applied_to(self, request: Request) -> Request:
        temperature = request.temperature if self.temperature is None else self.temperature
        return replace(request, temperature=temperature, max_tokens=self.max_tokens or request.max_tokens)


class NamedModel(Tuning):
    spec: str


class Tokens(Protocol):
    """The counts of a reply, or of many."""

    @property
    def input_tokens(self) -> int: ...
    @property
    def output_tokens(self) -> int: ...
    @property
    def cached_tokens(self) -> int: ...
    @property
    def cache_write_tokens(self) -> int: ...


class Price(Frozen):
    """In US dollars for a million tokens. The cache costs as much as other input, unless it has prices of its own."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None

    def of(self, used: Tokens) -> float:
        parts = [
            (self.input, max(0, used.input_tokens - used.cached_tokens - used.cache_write_tokens)),
            (self.output, used.output_tokens),
            (self.cache_read, used.cached_tokens),
            (self.cache_write, used.cache_write_tokens),
        ]
        return sum((self.input if price is None else price) * tokens for price, tokens in parts) / 1_000_000


class GateRules(Frozen):
    margins: dict[str, Annotated[FiniteFloat, Field(ge=0)]] = Field(default_factory=dict)
    floors: dict[str, FiniteFloat] = Field(default_factory=dict)
    """The worst value allowed. Where lower is better, that is a ceiling."""
    never_fail: tuple[str, ...] = ()
    """Scenario ids, in which * stands for anything."""


class Config(Frozen):
    models: dict[str, NamedModel] = Field(default_factory=dict)
    endpoints: dict[str, Endpoint] = Field(default_factory=dict)
    http: dict[str, HttpTarget] = Field(default_factory=dict)
    prices: dict[str, Price] = Field(default_factory=dict)
    gate: dict[str, GateRules] = Field(default_factory=dict)

    @field_validator("models")
    @classmethod
    def _are_not_specs(cls, models: dict[str, NamedModel]) -> dict[str, NamedModel]:
        if wrong := [name for name in models if "/" in name or name in (SUBJECT, JUDGE)]:
            raise ValueError(f"{wrong[0]!r} would be taken for a spec or a role. Choose another name, without a slash.")
        return models

    def spec_of(self, model: str) -> str:
        """`model` is a spec, or a name from [models]."""
        return self.models[model].spec if model in self.models else model

    def limits_of(self, model: str) -> Limits:
        provider, _, name = self.spec_of(model).partition("/")
        return (self.http.get(name) if provider == "http" else self.endpoints.get(provider)) or Limits()


def load_config(path: Path | None) -> Config:
    """Also puts the variables of ./.env into the environment, below those already set."""
    if Path(".env").is_file():
        load_dotenv(stream=io.StringIO(read_text(Path(".env"))))
    if path is None and not DEFAULT_FILE.exists():
        return Config()
    path = path or DEFAULT_FILE
    try:
        data = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FileError.at(path, "", f"is not valid TOML: {error}. Text values need quotes.") from None
    tables = [(kind, name) for kind, names in data.items() if isinstance(names, dict) for name in names]
    return Document(str(path), data, {table: f"[{'.'.join(table)}]" for table in tables}).parse(Config)
