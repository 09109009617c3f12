"""duress.toml, which holds endpoints, prices and gates, and .env, which holds keys."""

import io
import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal

from dotenv import load_dotenv
from pydantic import Field, FiniteFloat, JsonValue, NonNegativeFloat, field_validator

from duress.core.suite import Frozen
from duress.files.document import Document
from duress.files.faults import FileError
from duress.files.text import read_text

DEFAULT_FILE = Path("duress.toml")


Api = Literal["openai", "azure", "anthropic", "ollama"]
Positive = Annotated[FiniteFloat, Field(gt=0)]


class Limits(Frozen):
    requests_per_minute: Positive | None = None
    tokens_per_minute: Positive | None = None


class Transport(Limits):
    headers: dict[str, str] = Field(default_factory=dict)
    ca_bundle: str | None = None
    timeout: Positive = 600


class HttpTarget(Transport):
    url: str
    body: dict[str, JsonValue]
    reply: str = ""
    """The path to the reply's text in the response. Without one, the whole response is the reply."""
    session: str = ""
    """The path to the session's id, if the chatbot issues it."""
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


class Price(Frozen):
    """In US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return (self.input * input_tokens + self.output * output_tokens) / 1_000_000


class GateRules(Frozen):
    margins: dict[str, Annotated[FiniteFloat, Field(ge=0)]] = Field(default_factory=dict)
    floors: dict[str, FiniteFloat] = Field(default_factory=dict)
    """The worst value allowed. Where lower is better, that is a ceiling."""
    never_fail: tuple[str, ...] = ()
    """Scenario ids, in which * stands for anything."""


class Config(Frozen):
    endpoints: dict[str, Endpoint] = Field(default_factory=dict)
    http: dict[str, HttpTarget] = Field(default_factory=dict)
    prices: dict[str, Price] = Field(default_factory=dict)
    gate: dict[str, GateRules] = Field(default_factory=dict)

    def limits_of(self, spec: str) -> Limits:
        provider, _, name = spec.partition("/")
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
