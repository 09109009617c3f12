"""Where each provider's name leads, and how it signs in."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from duress.errors import InputError
from duress.models.config import Api, Endpoint, Tuning
from duress.models.connection import Connection
from duress.models.hosted import Access, address_of
from duress.models.ollama_chat import OllamaChat
from duress.models.openai_chat import OpenAIChat
from duress.models.openai_responses import OpenAIResponses
from duress.models.provider import Provider

OLLAMA_PORT = 11434
TAKE_A_BUDGET = ("gemini", "google", "openrouter")


@dataclass(frozen=True)
class Preset:
    """NAME_BASE_URL replaces `url`, and NAME_API_KEY holds the key, unless other variables are named here."""

    url: str = ""
    api: Api = "openai"
    prefix: str = ""
    url_variable: str = ""


_GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai"
PRESETS = {
    "openai": Preset("https://api.openai.com/v1"),
    "azure": Preset(api="azure", prefix="AZURE_OPENAI", url_variable="AZURE_OPENAI_ENDPOINT"),
    "anthropic": Preset("https://api.anthropic.com", "anthropic"),
    "ollama": Preset(f"http://localhost:{OLLAMA_PORT}", "ollama", url_variable="OLLAMA_HOST"),
    "gemini": Preset(_GEMINI),
    "google": Preset(_GEMINI),
    "openrouter": Preset("https://openrouter.ai/api/v1"),
    "groq": Preset("https://api.groq.com/openai/v1"),
    "together": Preset("https://api.together.xyz/v1"),
    "mistral": Preset("https://api.mistral.ai/v1"),
    "deepseek": Preset("https://api.deepseek.com"),
    "xai": Preset("https://api.x.ai/v1"),
    "vllm": Preset("http://localhost:8000/v1"),
    "llamacpp": Preset("http://localhost:8080/v1"),
}


def open_hosted(spec: str, settings: Endpoint, tuning: Tuning) -> Provider:
    provider, _, name = spec.partition("/")
    preset = PRESETS.get(provider)
    api = settings.api or (preset.api if preset else "openai")
    if tuning.thinking_budget is not None and api != "anthropic" and provider not in TAKE_A_BUDGET:
        raise InputError(f"{spec} takes no `thinking_budget`. Use reasoning_effort, or its own field in extra_body.")
    if api == "anthropic":
        from duress.models.anthropic_chat import CLOUDS, VERSION, AnthropicChat, CloudChat

        if name.partition("/")[0] in CLOUDS:
            return CloudChat(spec, name, settings, tuning)
    url, key_variable, key = _locate(spec, preset, settings)
    advice = f"Check {key_variable}." if key_variable else "Set api_key_env in duress.toml."
    sign_in = {"authorization": f"Bearer {key}"} if key else {}

    def access(base: str, headers: Mapping[str, str]) -> Access:
        return Access(
            spec, name, Connection(spec, base, settings, key), address_of(base, name), advice, headers, tuning
        )

    if api == "anthropic":
        return AnthropicChat(access(url.rstrip("/").removesuffix("/v1"), {"x-api-key": key} | VERSION))
    if api == "ollama":
        return OllamaChat(access(_ollama_url(url), sign_in))
    if api == "azure" or (provider, api) == ("azure", "responses"):
        url, sign_in = _azure_url(url, name), sign_in if key_variable.endswith("_TOKEN") else {"api-key": key}
    is_openai = settings.api is None and url.rstrip("/") == PRESETS["openai"].url
    return (OpenAIResponses if api == "responses" or is_openai else OpenAIChat)(access(url, sign_in))


def _locate(spec: str, preset: Preset | None, settings: Endpoint) -> tuple[str, str, str]:
    """The base URL, the key's variable and the key. A provider's usual key never goes to a URL from duress.toml."""
    url, variable, required = settings.base_url, settings.api_key_env or "", bool(settings.api_key_env)
    if preset and not url:
        prefix = preset.prefix or spec.partition("/")[0].upper()
        url_variable = preset.url_variable or f"{prefix}_BASE_URL"
        url = _variable(url_variable) or _variable(f"{prefix}_BASE_URL") or preset.url
        if not url:
            raise InputError(f"{spec} needs an address. Set {url_variable} in the environment or in a .env file.")
        token = preset.api == "azure" and _variable(f"{prefix}_AD_TOKEN")
        variable = variable or f"{prefix}_{'AD_TOKEN' if token else 'API_KEY'}"
        required = required or preset.api == "azure" or (url.rstrip("/") == preset.url and url.startswith("https"))
    if not url:
        raise InputError(f"{spec}: its endpoint in duress.toml needs a base_url.")
    if required and not _variable(variable):
        raise InputError(f"{spec} needs a key. Set {variable} in the environment or in a .env file.")
    return url, variable, _variable(variable)


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _ollama_url(host: str) -> str:
    """OLLAMA_HOST is often a bare host name."""
    if "://" not in host:
        host = f"http://{host}{'' if ':' in host.rpartition(']')[2] else f':{OLLAMA_PORT}'}"
    return host.rstrip("/").removesuffix("/v1").removesuffix("/api")


def _azure_url(endpoint: str, deployment: str) -> str:
    """The v1 API, unless a dated version is asked for."""
    root = re.sub(r"(?<=[^/])/openai(/.*)?$", "", endpoint.partition("?")[0].rstrip("/"))
    if version := _variable("OPENAI_API_VERSION"):
        return f"{root}/openai/deployments/{quote(deployment, safe='')}?api-version={quote(version)}"
    return f"{root}/openai/v1"
