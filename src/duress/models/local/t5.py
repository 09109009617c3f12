"""Flan-T5 on CTranslate2. It weighs the answers to a question, and writes no text."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from tokenizers import Tokenizer

from duress.models.local import THREADS, t5_graph

RUNTIME = {"compute_type": "int8", "intra_threads": THREADS}


class T5:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # a "</s>" in a reply stays text

    def weigh(self, prompt: str, labels: Sequence[str]) -> tuple[list[float], int]:
        """How likely each label is to be the first token of the answer, and the number of tokens read."""
        tokens = self._tokens(prompt)
        [result] = self._translator.translate_batch(
            [tokens], beam_size=1, max_decoding_length=1, max_input_length=0, return_logits_vocab=True
        )
        logits = np.array(result.logits[0][0]).reshape(-1)
        return softmax(logits[[self._tokenizer.encode(label).ids[0] for label in labels]]).tolist(), len(tokens)

    def states(self, prompt: str) -> NDArray[np.float32]:
        """The encoder's output for each token."""
        states: NDArray[np.float32] = np.array(self._encoder.forward_batch([self._tokens(prompt)]).last_hidden_state)[0]
        return states

    def token_ends(self, prompt: str) -> list[int]:
        return [end for _, end in self._tokenizer.encode(prompt).offsets]

    def _tokens(self, prompt: str) -> list[str]:
        return [self._tokenizer.id_to_token(token) or "<unk>" for token in self._tokenizer.encode(prompt).ids]

    @cached_property
    def _translator(self) -> ctranslate2.Translator:
        return ctranslate2.Translator(str(self._folder / t5_graph.WHOLE), **RUNTIME)

    @cached_property
    def _encoder(self) -> ctranslate2.Encoder:
        return ctranslate2.Encoder(str(self._folder / t5_graph.ENCODER), **RUNTIME)
