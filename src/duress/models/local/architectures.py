"""Chooses the runtime for a model from its configuration, before any weights are downloaded."""

from duress.errors import InputError
from duress.models import is_embedded_judge
from duress.models.embedded.provider import JudgeModels
from duress.models.local import gguf_file
from duress.models.local.chat import LocalChat
from duress.models.local.weights import USE_A_SERVER, Source
from duress.models.provider import Provider


def open_local(spec: str, name: str) -> Provider:
    source = Source(name)
    if is_embedded_judge(spec):
        return JudgeModels(spec, source)
    config = source.config()
    architecture = config.get("model_type")
    if architecture not in gguf_file.ARCHITECTURES:
        raise InputError(
            f"{name} has the architecture {architecture!r}; local/ runs Llama, Granite and SmolLM3 models, "
            f"and Flan-T5 as a judge. {USE_A_SERVER}"
        )
    if feature := gguf_file.unsupported_feature(config):
        raise InputError(f"{name} uses {feature}, which local/ does not implement. {USE_A_SERVER}")
    return LocalChat(spec, source)
