"""Fetching a model's published weights, and keeping their converted form."""

import json
import logging
import os
import re
import shutil
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import huggingface_hub as hub
import ml_dtypes  # noqa: F401 - teaches NumPy the bfloat16 that most weights are stored in
import numpy as np
from filelock import FileLock
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import disable_progress_bars
from numpy.typing import NDArray
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open

from duress.core.digest import digest_of
from duress.errors import InputError

log = logging.getLogger(__name__)

CONVERTER_VERSION = 2
"""Raise it when a converter changes, so that old conversions are not used."""
SMALL_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
OPTIONAL_FILES = ("chat_template.jinja", "generation_config.json")
WEIGHTS, SHARD_INDEX = "model.safetensors", "model.safetensors.index.json"
USE_A_SERVER = "Serve it with llama.cpp, vLLM or Ollama, set OPENAI_BASE_URL, and name it as openai/NAME."


@dataclass(frozen=True)
class Weights:
    """Tensors by name, read one at a time so that conversion needs little memory."""

    files: dict[str, Path]

    @classmethod
    def index(cls, paths: list[Path]) -> "Weights":
        files: dict[str, Path] = {}
        for path in paths:
            with safe_open(path, framework="numpy") as tensors:
                files |= dict.fromkeys(tensors.keys(), path)
        return cls(files)

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        with safe_open(self.files[name], framework="numpy") as tensors:
            return np.asarray(tensors.get_tensor(name), dtype=np.float32)


Converter = Callable[[dict[str, Any], Weights, Path], None]


class Source:
    """A model on Hugging Face, or a folder laid out like one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._folder = Path(name).resolve() if Path(name, "config.json").is_file() else None
        root = Path(os.environ.get("DURESS_CACHE") or user_cache_path("duress"))
        self.converted = root / f"v{CONVERTER_VERSION}" / self._cache_name()

    @property
    def repository(self) -> str:
        """Its name on Hugging Face, which a folder shows in its last two parts."""
        return "/".join(self._folder.parts[-2:]) if self._folder else self.name

    def config(self) -> dict[str, Any]:
        path = self.converted / "config.json"
        config: dict[str, Any] = json.loads((path if path.exists() else self._need("config.json")).read_bytes())
        return config

    def revision(self) -> str:
        """Names the weights: a commit on Hugging Face, or a hash of the folder's files."""
        if self.converted.exists():
            return (self.converted / "revision").read_text()
        return self.converted.name if self._folder else self._need("config.json").parent.name

    def convert_once(self, convert: Converter) -> Path:
        self.converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.converted}.lock"):
            if not self.converted.exists():
                self._convert(convert)
        return self.converted

    def _convert(self, convert: Converter) -> None:
        # The folder gets its real name only when whole, so an interruption leaves nothing that looks usable.
        partial = Path(f"{self.converted}.partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir()
        try:
            for path in [*map(self._need, SMALL_FILES), *filter(None, map(self._fetch, OPTIONAL_FILES))]:
                shutil.copyfile(path, partial / path.name)
            (partial / "revision").write_text(self.revision())
            weights = self._download_weights()
            log.info("Converting %s, once, into %s", self.name, self.converted)
            convert(self.config(), weights, partial)
            partial.rename(self.converted)
        except (SafetensorError, KeyError) as error:
            raise InputError(f"The weights of {self.name} are damaged or incomplete ({error}).") from error
        finally:
            shutil.rmtree(partial, ignore_errors=True)

    def _download_weights(self) -> Weights:
        index = self._fetch(SHARD_INDEX)
        names = sorted(set(json.loads(index.read_bytes())["weight_map"].values())) if index else [WEIGHTS]
        if size := sum(map(self._bytes_to_download, names)):
            log.info("Downloading %s from Hugging Face: %.1f GB, once", self.name, size / 1e9)
        return Weights.index([self._need(name) for name in names])

    def _bytes_to_download(self, file: str) -> int:
        if self._folder or isinstance(hub.try_to_load_from_cache(self.name, file), str):
            return 0
        with suppress(Exception):  # the download itself will say what is wrong
            return hub.get_hf_file_metadata(hub.hf_hub_url(self.name, file)).size or 0
        return 0

    def _need(self, file: str) -> Path:
        if path := self._fetch(file):
            return path
        raise InputError(
            f"Cannot get {file} of {self.name}. Check the name on huggingface.co and your connection; a gated model "
            f"needs HF_TOKEN. If it is published in another form: {USE_A_SERVER}"
        )

    def _fetch(self, file: str) -> Path | None:
        if self._folder:
            return path if (path := self._folder / file).exists() else None
        try:
            # Only the weights are worth a progress bar.
            with nullcontext() if file.endswith(".safetensors") else disable_progress_bars():
                return Path(hub.hf_hub_download(self.name, file))
        except (EntryNotFoundError, LocalEntryNotFoundError, HfHubHTTPError, ValueError):
            return None

    def _cache_name(self) -> str:
        if not self._folder:
            return re.sub(r"[^\w.-]", "--", self.name)
        files = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(self._folder.iterdir())]
        return f"{self._folder.name}-{digest_of([repr(files)])[:12]}"
