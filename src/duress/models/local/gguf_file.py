"""Converts a chat model's published weights to an 8-bit GGUF file, which llama.cpp runs.

Four bits would be faster, but SmolLM2-1.7B then changes its likeliest token at one step in three.
"""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from duress.models.local.weights import Weights

FILE = "model.gguf"
ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "granite": gguf.MODEL_ARCH.GRANITE, "smollm3": gguf.MODEL_ARCH.SMOLLM3}
EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0


def unsupported_feature(config: dict[str, Any]) -> str | None:
    for setting in ("attention_bias", "mlp_bias", "rope_scaling", "quantization_config"):
        if config.get(setting):
            return setting
    if config.get("rope_parameters", {}).get("rope_type", "default") != "default":
        return "rope_scaling"
    return None if config.get("hidden_act", "silu") == "silu" else f"the activation {config['hidden_act']}"


def convert(config: dict[str, Any], weights: Weights, folder: Path) -> None:
    architecture = ARCHITECTURES[config["model_type"]]
    writer = gguf.GGUFWriter(folder / FILE, gguf.MODEL_ARCH_NAMES[architecture])
    _add_shape(writer, config)
    _add_vocabulary(writer, config, folder)
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    for published in weights.files:
        if name := names.get_name(published, try_suffixes=[".weight"]):
            _add_tensor(writer, name, weights[published], config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config.get("num_key_value_heads") or config["num_attention_heads"])
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config.get("rope_parameters", config).get("rope_theta", 10_000))
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _add_vocabulary(writer: gguf.GGUFWriter, config: dict[str, Any], folder: Path) -> None:
    """llama.cpp is sent token ids. It needs their text only to keep a reply within a JSON Schema."""
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"], gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.NORMAL
    unused = gguf.TokenType.UNUSED
    texts, kinds = zip(*(tokens.get(at, (f"[PAD{at}]", unused)) for at in range(config["vocab_size"])), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def _add_tensor(writer: gguf.GGUFWriter, name: str, tensor: NDArray[np.float32], config: dict[str, Any]) -> None:
    if name.endswith(("attn_q.weight", "attn_k.weight")):
        # Hugging Face rotates each head's two halves against each other, and llama.cpp rotates neighbours.
        tensor = tensor.reshape(-1, 2, _head_size(config) // 2, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    if tensor.ndim == 1:
        writer.add_tensor(name, tensor)
    else:
        writer.add_tensor(name, gguf.quantize(tensor, EIGHT_BITS), raw_dtype=EIGHT_BITS)
