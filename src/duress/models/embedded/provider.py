"""The embedded judge's two models: Flan-T5 reads picks, and DeBERTa checks claims."""

import asyncio
from functools import cached_property
from pathlib import Path

import numpy as np

from duress.core.digest import digest_of
from duress.core.model import PickRequest, Reply, Request
from duress.errors import InputError
from duress.models.embedded.choice_features import extract
from duress.models.embedded.choice_heads import FOLDER, Heads, heads_path
from duress.models.embedded.picks import choice_prompt
from duress.models.local import deberta, t5_graph
from duress.models.local.t5 import T5
from duress.models.local.weights import Source
from duress.models.provider import Provider

CLAIM_CHECKER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"


class JudgeModels(Provider):
    def __init__(self, spec: str, source: Source) -> None:
        super().__init__(spec)
        heads = heads_path(source.repository)
        if not heads.exists():
            fitted = sorted(f"local/{path.stem.replace('--', '/')}" for path in FOLDER.glob("*.safetensors"))
            raise InputError(f"The embedded judge has not been fitted to {source.name}. Use {' or '.join(fitted)}.")
        self._picks, self._claims, self._heads = source, Source(CLAIM_CHECKER), Heads.load(source.repository)
        # This package's source holds the judge's prompts, rules and thresholds.
        own = [heads.read_bytes(), *(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py")))]
        parts = (source.revision(), self._claims.revision(), own)
        self.revision = digest_of([repr(parts)])
        self._one_at_a_time = asyncio.Lock()

    def prepare(self) -> None:
        self._picks.convert_once(t5_graph.convert)
        self._claims.convert_once(deberta.convert)

    async def complete(self, request: Request) -> Reply:
        async with self._one_at_a_time:
            return await asyncio.to_thread(self._answer, request)

    async def aclose(self) -> None:
        for loaded in ("_t5", "_deberta"):
            vars(self).pop(loaded, None)

    def _answer(self, request: Request) -> Reply:
        text, evidence = request.messages[-1].content, ""
        if request.claim:
            probabilities, read = self._deberta.infer(text, request.claim)
        elif request.choice:
            probabilities, evidence, read = self._by_heads(text, request.choice)
        else:
            probabilities, read = self._t5.weigh(text, request.labels or ())
        return Reply(evidence, probabilities=probabilities, input_tokens=read, served_by=f"embedded@{self.revision}")

    def _by_heads(self, text: str, choice: PickRequest) -> tuple[list[float], str, int]:
        prompt = choice_prompt(text, choice)
        ends = np.array(self._t5.token_ends(prompt))
        return *self._heads.read(extract(text, choice, self._t5.states(prompt), ends)), len(ends)

    @cached_property
    def _t5(self) -> T5:
        return T5(self._picks.converted)

    @cached_property
    def _deberta(self) -> deberta.Deberta:
        return deberta.Deberta(self._claims.converted)
