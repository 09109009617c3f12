"""DeBERTa-v3 trained on natural language inference: does one text entail another, contradict it, or neither?

It runs in NumPy: CTranslate2 and llama.cpp lack its kind of attention, and PyTorch would add gigabytes.
"""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from scipy.special import softmax
from tokenizers import Tokenizer

from duress.models.local.weights import WEIGHTS, Weights

Array = NDArray[np.float32]
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"


def convert(_config: dict[str, Any], weights: Weights, folder: Path) -> None:
    """The weights are published in half precision, so this loses nothing."""
    save_file({name: weights[name].astype(np.float16) for name in weights.files}, folder / WEIGHTS)


class Deberta:
    def __init__(self, folder: Path) -> None:
        self._config, saved = json.loads((folder / "config.json").read_bytes()), load_file(folder / WEIGHTS)
        self._embeddings = saved.pop(EMBEDDINGS)
        self._tensors: dict[str, Array] = {name: saved.pop(name).astype(np.float32) for name in list(saved)}
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a "[SEP]" in a reply stays text

    def infer(self, premise: str, hypothesis: str) -> tuple[list[float], int]:
        """The probabilities of entailment, neutrality and contradiction, and the number of tokens read."""
        tokens = self._tokenizer.encode(premise, hypothesis).ids
        x = self._norm(self._embeddings[tokens].astype(np.float32), "deberta.embeddings")
        for layer in range(self._config["num_hidden_layers"]):
            x = self._layer(x, layer)
        logits = self._linear(_gelu(self._linear(x[0], "pooler.dense")), "classifier")
        return softmax(logits).tolist(), len(tokens)

    def _layer(self, x: Array, layer: int) -> Array:
        name, attended = f"deberta.encoder.layer.{layer}", self._attend(x, layer)
        x = self._norm(x + self._linear(attended, f"{name}.attention.output.dense"), f"{name}.attention.output")
        hidden = _gelu(self._linear(x, f"{name}.intermediate.dense"))
        return self._norm(x + self._linear(hidden, f"{name}.output.dense"), f"{name}.output")

    def _attend(self, x: Array, layer: int) -> Array:
        """Disentangled attention (He et al., arXiv 2006.03654): content to content, to position, and back."""
        query, key, value = (self._project(x, layer, part) for part in ("query", "key", "value"))
        _, length, size = query.shape
        buckets, at = self._buckets(length), np.arange(length)
        first, last = buckets.min(), buckets.max()
        position_query, position_key = (each[:, first : last + 1].mT for each in self._positions[layer])
        scores = query @ key.mT
        scores += (query @ position_key)[:, at[:, None], buckets - first]
        scores += (key @ position_query)[:, at[None, :], buckets - first]
        weighted: Array = softmax(scores / np.float32(np.sqrt(3 * size)), axis=-1) @ value
        return weighted.swapaxes(0, 1).reshape(length, -1)

    def _buckets(self, length: int) -> NDArray[np.int_]:
        """The row of the position table for each pair of tokens. Far distances share rows, on a log scale."""
        span, furthest = self._config["position_buckets"], self._config["max_position_embeddings"] - 1
        near, distance = span // 2, np.subtract.outer(np.arange(length), np.arange(length))
        far = np.ceil(np.log(np.maximum(abs(distance), near) / near) / np.log(furthest / near) * (near - 1)) + near
        signed = np.where(abs(distance) <= near, distance, np.sign(distance) * far)
        rows: NDArray[np.int_] = np.clip(signed.astype(int) + span, 0, 2 * span - 1)
        return rows

    def _project(self, x: Array, layer: int, part: str) -> Array:
        projected = self._linear(x, f"deberta.encoder.layer.{layer}.attention.self.{part}_proj")
        return projected.reshape(len(x), self._config["num_attention_heads"], -1).swapaxes(0, 1)

    def _linear(self, x: Array, name: str) -> Array:
        return x @ self._tensors[f"{name}.weight"].T + self._tensors[f"{name}.bias"]

    def _norm(self, x: Array, name: str) -> Array:
        centred = x - x.mean(axis=-1, keepdims=True)
        unit: Array = centred / np.sqrt((centred**2).mean(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        return unit * self._tensors[f"{name}.LayerNorm.weight"] + self._tensors[f"{name}.LayerNorm.bias"]

    @cached_property
    def _positions(self) -> list[list[Array]]:
        """Each layer's queries and keys for the relative positions, which no input changes."""
        table = self._norm(self._tensors["deberta.encoder.rel_embeddings.weight"], "deberta.encoder")
        layers = range(self._config["num_hidden_layers"])
        return [[self._project(table, layer, part) for part in ("query", "key")] for layer in layers]


def _gelu(x: Array) -> Array:
    """The tanh form, which NumPy computes several times as fast as the exact one."""
    gate: Array = 1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x))
    return gate * x / 2
