"""The encoder's states, kept on disk: they take nearly all of the time in training."""

import hashlib

import numpy as np
from platformdirs import user_cache_path

from duress.models.local import t5_graph
from duress.models.local.t5 import T5
from duress.models.local.weights import Source


class CachedEncoder:
    def __init__(self, model):
        self.runtime = T5(Source(model).convert_once(t5_graph.convert))
        self.folder = user_cache_path("duress") / "training" / model
        self.folder.mkdir(parents=True, exist_ok=True)

    def read(self, prompt):
        """The states, and the character at which each token ends."""
        saved = self.folder / f"{hashlib.sha256(prompt.encode()).hexdigest()[:20]}.npy"
        if not saved.exists():
            np.save(saved, self.runtime.states(prompt).astype(np.float16))
        return np.load(saved).astype(np.float32), self.runtime.token_ends(prompt)
