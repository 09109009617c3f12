"""Three linear heads that read a pick from the T5 encoder.

Asked outright, Flan-T5 favours whichever option a reply talks about most, and invents picks. Its encoder knows better
than its answer shows. One head says whether anything was picked, one finds the sentence that says so, and one matches
that sentence to an option. training/train_heads.py fits them.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax

from duress.models.embedded.choice_features import Array, Features

FOLDER = Path(__file__).parent / "heads"


def heads_path(model: str) -> Path:
    return FOLDER / f"{model.replace('/', '--')}.safetensors"


@dataclass(frozen=True)
class Heads:
    picked: Array
    sentence: Array
    option: Array

    @classmethod
    def load(cls, model: str) -> "Heads":
        return cls(**load_file(heads_path(model)))

    def read(self, features: Features) -> tuple[list[float], str]:
        """The probability of each option and then of no pick, and the sentence likeliest to state a pick."""
        picked, no_pick = softmax(picked_rows(features) @ self.picked)
        decisive = softmax(features.sentences @ self.sentence).astype(np.float32)
        options = softmax(option_rows(features, decisive) @ self.option)
        return [*(picked * options).tolist(), float(no_pick)], features.texts[int(decisive.argmax())]


def picked_rows(features: Features) -> Array:
    """Each head chooses among rows. Here they stand for a pick and for none."""
    row = np.append(features.whole, 1)
    return np.array([row, -row])


def option_rows(features: Features, decisive: Array) -> Array:
    """Each option's match with the decisive sentence, its neighbours and the whole reply, then its own features."""
    softer, even = np.sqrt(decisive) / np.sqrt(decisive).sum(), np.full_like(decisive, 1 / len(decisive))
    views = [decisive, softer, np.append(0, decisive[:-1]), np.append(decisive[1:], 0), even]
    return np.hstack([*(np.tensordot(view, features.matches, 1) for view in views), features.options])
