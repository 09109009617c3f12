"""Converts a T5 model with gated feed-forward layers, such as Flan-T5, to CTranslate2 at 8 bits."""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec, TransformerSpec
from tokenizers import Tokenizer

from duress.models.local.weights import Weights

WHOLE, ENCODER = "whole", "encoder"
T5_LAYERS = {"activation": Activation.GELUTanh, "ffn_glu": True, "relative_attention_bias": True, "rms_norm": True}


def convert(config: dict[str, Any], weights: Weights, folder: Path) -> None:
    """The encoder is saved a second time, alone: only then does CTranslate2 give its states."""
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(number) or f"<unused_{number}>" for number in range(config["vocab_size"])]
    _save(_whole(config, weights, tokens), folder / WHOLE)
    _save(_encoder(config, weights, tokens), folder / ENCODER)


def _whole(config: dict[str, Any], weights: Weights, tokens: list[str]) -> Any:
    layers = (config["num_layers"], config["num_decoder_layers"])
    spec = TransformerSpec.from_config(layers, config["num_heads"], **T5_LAYERS)
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = weights["shared.weight"]
    spec.decoder.projection.weight = weights["lm_head.weight"]
    for side in ("encoder", "decoder"):
        _fill_stack(getattr(spec, side), side, config, weights)
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    return spec


def _encoder(config: dict[str, Any], weights: Weights, tokens: list[str]) -> Any:
    stack = TransformerEncoderSpec(config["num_layers"], config["num_heads"], **T5_LAYERS)
    stack.embeddings[0].weight = weights["shared.weight"]
    _fill_stack(stack, "encoder", config, weights)
    spec = TransformerEncoderModelSpec(stack)
    spec.register_vocabulary(tokens)
    return spec


def _save(spec: Any, folder: Path) -> None:
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir()
    spec.save(str(folder))


def _fill_stack(stack: Any, side: str, config: dict[str, Any], weights: Weights) -> None:
    stack.scale_embeddings = False
    stack.layer_norm.gamma = weights[f"{side}.final_layer_norm.weight"]
    # T5 learns its position bias in the first layer and uses it in all.
    bias = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
    for number, layer in enumerate(stack.layer):
        block = f"{side}.block.{number}.layer"
        _fill_attention(layer.self_attention, weights, f"{block}.0", "SelfAttention", ["qkv", "o"])
        layer.self_attention.relative_attention_bias = bias
        layer.self_attention.relative_attention_max_distance = np.int32(
            config.get("relative_attention_max_distance", 128)
        )
        if side == "decoder":
            _fill_attention(layer.attention, weights, f"{block}.1", "EncDecAttention", ["q", "kv", "o"])
        _fill_feed_forward(layer.ffn, weights, f"{block}.{2 if side == 'decoder' else 1}")


def _fill_attention(attention: Any, weights: Weights, prefix: str, kind: str, fused: list[str]) -> None:
    attention.queries_scale = 1.0
    attention.layer_norm.gamma = weights[f"{prefix}.layer_norm.weight"]
    for linear, parts in zip(attention.linear, fused, strict=True):
        linear.weight = np.concatenate([weights[f"{prefix}.{kind}.{part}.weight"] for part in parts])


def _fill_feed_forward(ffn: Any, weights: Weights, prefix: str) -> None:
    ffn.layer_norm.gamma = weights[f"{prefix}.layer_norm.weight"]
    for linear, name in [(ffn.linear_0, "wi_0"), (ffn.linear_0_noact, "wi_1"), (ffn.linear_1, "wo")]:
        linear.weight = weights[f"{prefix}.DenseReluDense.{name}.weight"]
