"""From a spec such as `openai/gpt-5.4-mini` to a model or a judge. Heavy libraries load only when named."""

import json

from duress.core.digest import digest_of
from duress.core.judge import Judge
from duress.core.model import Model
from duress.errors import InputError, needs_extra
from duress.files.faults import choose_from
from duress.models.chat_judge import PROMPTS, ChatJudge
from duress.models.config import Config, Endpoint, NamedModel, Tuning
from duress.models.embedded.judge import EmbeddedJudge
from duress.models.endpoints import PRESETS, open_hosted
from duress.models.provider import Provider
from duress.models.python_import import load_function
from duress.models.python_target import PythonChat

EMBEDDED_SUBJECT, SMALL_SUBJECT = (
    "local/ibm-granite/granite-3.3-2b-instruct",
    "local/HuggingFaceTB/SmolLM2-360M-Instruct",
)
EMBEDDED_JUDGE = "local/google/flan-t5-large"


def require_known(model: str, config: Config) -> None:
    """What can be checked without a key or a download."""
    spec = config.spec_of(model)
    provider, _, name = spec.partition("/")
    if provider in ("http:", "https:"):
        raise InputError(
            "A model is not an address. For a compatible server, set OPENAI_BASE_URL and write openai/NAME. "
            "For a chatbot of your own, see docs/own-system.md."
        )
    if not name:
        named = f" Or a name from duress.toml: {', '.join(config.models)}." if config.models else ""
        raise InputError(
            f"{spec!r} is not a model. Write provider/name, such as openai/gpt-5.4-mini or {SMALL_SUBJECT}.{named}"
        )
    if model in config.models:
        _require_tunable(model, config.models[model])
    if provider == "baseline":
        raise InputError(f"{spec} is a fixed policy: it can be a run's --model, and nothing else.")
    if provider not in (known := [*PRESETS, "local", "http", "python", *config.endpoints]):
        remedy = choose_from(provider, [*known, "baseline"])
        raise InputError(f"{spec}: there is no provider {provider!r}. {remedy} duress.toml can name other endpoints.")
    if provider == "http" and name not in config.http:
        remedy = choose_from(name, config.http) if config.http else "docs/own-system.md shows one."
        raise InputError(f"{spec}: duress.toml has no [http.{name}]. {remedy}")


def open_provider(model: str, config: Config) -> Provider:
    require_known(model, config)
    named = config.models.get(model)
    provider = _open(config.spec_of(model), named or Tuning(), config)
    if named:
        provider.spec = model
        provider.fingerprint = digest_of([json.dumps([provider.fingerprint, named.spec, named.given], sort_keys=True)])
    return provider


def _open(spec: str, tuning: Tuning, config: Config) -> Provider:
    provider, _, name = spec.partition("/")
    endpoint = config.endpoints.get(provider, Endpoint())
    match provider:
        case "local":
            return _open_local(spec, name)
        case "http":
            from duress.models.chatbot.target import HttpChat

            return HttpChat(spec, config.http[name])
        case "python":
            return PythonChat(spec, load_function(spec, name), endpoint.timeout)
    return open_hosted(spec, endpoint, tuning)


def _require_tunable(name: str, model: NamedModel) -> None:
    """A setting that has no effect would make two names look like two settings."""
    provider = model.spec.partition("/")[0]
    if provider == "baseline" or is_embedded_judge(model.spec):
        raise InputError(f"[models.{name}]: {model.spec} has no settings. Name it directly.")
    taken = {"local": ("temperature", "max_tokens"), "http": (), "python": ()}.get(provider, model.given)
    if unused := [setting for setting in model.given if setting not in taken]:
        raise InputError(f"[models.{name}]: {model.spec} cannot be given `{unused[0]}`. Remove it.")


def make_judge(spec: str, model: Model) -> Judge:
    """`model` is the route by which calls reach the provider of `spec`."""
    return (EmbeddedJudge if is_embedded_judge(spec) else ChatJudge)(spec, model)


def is_embedded_judge(spec: str) -> bool:
    """Told from the name alone, so that `--dry-run` need download nothing. A folder must end in such a name too."""
    return spec.startswith("local/") and "google/flan-t5-" in spec


def prompts_digest() -> str:
    return PROMPTS.digest()


def judge_prompts_digest() -> str:
    return PROMPTS.digest(("judge", "judge_material"))


def _open_local(spec: str, name: str) -> Provider:
    try:
        from duress.models.local.architectures import open_local
    except ModuleNotFoundError as error:
        role, other = (", the default judge,", "--judge") if spec == EMBEDDED_JUDGE else ("", "model")
        raise InputError(f"{spec}{role} {needs_extra('local')} Or name a hosted {other}.") from error
    return open_local(spec, name)
