"""A folder that one process at a time works in, under one set of settings, with its journal."""

import json
import logging
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from more_itertools import first_true

from duress.core.digest import digest_of
from duress.errors import DuressError, InputError, RunStoppedError
from duress.files.write import write_json
from duress.models.provider import Provider
from duress.runs.folder import EARLIER, EPISODES, FORMAT, JOURNAL, MANIFEST, PARTIAL, REPORT, SUMMARY, read_versioned
from duress.runs.journal import Journal
from duress.runs.settings import Settings
from duress.suites.format_1.settings import upgraded_settings

log = logging.getLogger(__name__)

NOT_COMPARED = ("data", "cases_hash", "notes", "situations")
"""A path may change; `data_hash` says whether the content did."""
CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "SQLITE_BUSY")
OF_THE_SYSTEM = ("model_version", "model_hash", "model_address")
HASHED = {
    "model_hash": "the model's address or its settings in duress.toml have changed",
    "role_hashes": "the settings of a supporting model in duress.toml have changed",
    "files_hash": "the logs have changed",
    "checks": "the rules have changed",
    "data_hash": "the scenarios or their text have changed",
    "episodes_hash": "it was scored from other episodes",
    "prompts_hash": "duress's prompts have changed",
    "judge_versions": "the judge's weights, settings or prompts have changed",
    "default_guard_hash": "the text of the default guard has changed",
}


def default_folder(root: str, label: str, settings: Settings) -> Path:
    """The same settings find the same folder, and so resume; other settings get their own."""
    for manifest in sorted(Path(root).glob(f"{slug(label)}-*/{MANIFEST}")):
        # An earlier release named the folder after the settings as it saved them.
        with suppress(DuressError, KeyError):
            if _compared(upgraded_settings(read_versioned(manifest)["settings"])) == _compared(settings):
                return manifest.parent
    fingerprint = digest_of([json.dumps(_compared(settings), sort_keys=True)])[:8]
    return Path(root, f"{slug(label)}-{fingerprint}")


def model_folders(out: Path, models: list[str]) -> dict[str, Path]:
    """`out` itself for one model, and a subfolder each for several."""
    if len(models) == 1:
        return {models[0]: out}
    if (out / MANIFEST).exists():
        raise InputError(f"{out} holds the run of a single model. Choose another --out for several.")
    if (out / REPORT).exists() and not any(out.glob(f"*/{MANIFEST}")):
        raise InputError(f"{out} already holds a {REPORT} of its own. Choose a new or empty folder for --out.")
    folders: dict[str, Path] = {}
    for model in models:
        name = slug(model)
        while name.casefold() in (folder.name.casefold() for folder in folders.values()):
            name += "_"
        folders[model] = out / name
    return folders


def slug(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text).strip("-.")[:80]


@contextmanager
def workspace(
    path: Path, settings: Settings, providers: Mapping[str, Provider], resume: bool = True
) -> Iterator[Journal]:
    """Without `resume`, the replies of a user's own system are used again only if its declared version is the same."""
    _require_ours_or_empty(path)
    try:
        path.mkdir(parents=True, exist_ok=True)
        with FileLock(path / ".lock", timeout=0):
            earlier, started = _earlier_manifest(path, settings, providers, resume), _now()
            with closing(Journal(path / JOURNAL)) as journal:
                if saved := sum(line.calls for line in journal.usage()):
                    log.info("Resuming: %s calls are saved in %s.", f"{saved:,}", path)
                write_json(path / MANIFEST, _manifest(settings, providers, journal, earlier, started))
                try:
                    yield journal
                finally:
                    write_json(path / MANIFEST, _manifest(settings, providers, journal, earlier, started))
    except Timeout:
        raise InputError(
            f"Another duress process is working in {path}. Wait for it, or choose another --out."
        ) from None
    except (OSError, sqlite3.DatabaseError) as error:
        if isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(CANNOT_WRITE):
            raise RunStoppedError(f"Cannot write ({error}). Check free space and permissions for {path}.") from error
        raise InputError(f"{path / JOURNAL} is damaged ({error}). Restore it, or choose another --out.") from error


def needs_resume(providers: Mapping[str, Provider]) -> list[str]:
    """The user's own systems that declare no version."""
    return [spec for spec, each in providers.items() if each.is_users_own and not each.declared_version]


def _earlier_manifest(
    path: Path, settings: Settings, providers: Mapping[str, Provider], resume: bool
) -> dict[str, Any]:
    """That of the run which is resumed, if there is one."""
    if not (path / MANIFEST).exists():
        return {}
    earlier = read_versioned(path / MANIFEST)
    before = upgraded_settings(earlier["settings"])
    with closing(Journal(path / JOURNAL)) as journal:
        has_calls = bool(journal.usage())
    is_new_version = before.get("model_version") != settings.get("model_version")
    if resume or not (needs_resume(providers) or is_new_version):
        _check_settings(path, before, settings, has_calls)
        return earlier
    _check_settings(path, before | {name: settings.get(name) for name in OF_THE_SYSTEM}, settings, has_calls)
    if has_calls:
        _set_aside(path)
    return {}


def _set_aside(path: Path) -> None:
    aside = first_true((path / EARLIER / str(number) for number in count(1)), path, lambda each: not each.exists())
    aside.mkdir(parents=True)
    # The summary goes first, so that a crash in between leaves nothing that looks finished.
    for name in (SUMMARY, PARTIAL, REPORT, EPISODES, JOURNAL, MANIFEST):
        if (path / name).exists():
            (path / name).rename(aside / name)
    log.info("Asking afresh, since the system may have changed. The earlier run is now %s.", aside)


def adaptations(path: Path, providers: Mapping[str, Provider]) -> list[str]:
    """In words, each setting that a server rejected, now or earlier in this folder."""
    adapted = _adapted(providers, read_versioned(path / MANIFEST))
    return [f"{spec} rejected `{name}`, so it was {how}." for spec in adapted for name, how in adapted[spec].items()]


def _adapted(providers: Mapping[str, Provider], manifest: dict[str, Any]) -> dict[str, dict[str, str]]:
    earlier: dict[str, dict[str, str]] = manifest.get("adapted", {})
    return earlier | {spec: earlier.get(spec, {}) | each.adapted for spec, each in providers.items() if each.adapted}


def _require_ours_or_empty(path: Path) -> None:
    if path.is_file():
        raise InputError(f"{path} is a file. --out takes a folder.")
    if (path / SUMMARY).exists() and not (path / JOURNAL).exists():
        raise InputError(f"{path} holds a run without its {JOURNAL}, so it cannot resume. Choose another --out.")
    if path.is_dir() and not (path / JOURNAL).exists() and any(_is_foreign(each) for each in path.iterdir()):
        raise InputError(f"{path} already holds other files. Choose a new or empty folder for --out.")


def _is_foreign(path: Path) -> bool:
    return not (path.name.startswith(".") or (path / "1" / JOURNAL).exists())


def _check_settings(path: Path, before: Settings, now: Settings, has_calls: bool) -> None:
    """Refuses other settings, unless no saved call depends on them."""
    before, now = _compared(before), _compared(now)
    changed = [key for key in now | before if before.get(key) != now.get(key)]
    blocking = changed
    if not (path / SUMMARY).exists():
        # Calls are saved by model and version, so replacing a judge cannot mix up two judges' answers.
        may_change = ["judge_versions", "episodes_hash"]
        if before.get("judges") != now.get("judges"):
            may_change += ["judges", "judge_addresses", "role_addresses", "role_hashes"]
        blocking = [key for key in changed if key not in may_change] if has_calls else []
    if blocking:
        plain = [_difference(key, before.get(key), now.get(key)) for key in blocking if key not in HASHED]
        raise InputError(
            f"{path} holds a run with other settings: {'; '.join(plain or [HASHED[key] for key in blocking])}. "
            "Use the earlier settings to resume it, or choose another --out."
        )


def _difference(key: str, before: Any, now: Any) -> str:
    if key == "options" and before and now:
        return "; ".join(_difference(k, before.get(k), now.get(k)) for k in now | before if before.get(k) != now.get(k))
    return f"{key} was {json.dumps(before)} and is now {json.dumps(now)}"


def _compared(settings: Settings) -> Settings:
    return {key: value for key, value in settings.items() if key not in NOT_COMPARED and value is not None}


def _manifest(
    settings: Settings, providers: Mapping[str, Provider], journal: Journal, earlier: dict[str, Any], started: str
) -> dict[str, Any]:
    usage = journal.usage()
    return {
        "format": FORMAT,
        "duress": version("duress"),
        "started": earlier.get("started") or started,
        "ended": earlier.get("ended") if _calls_in(earlier) == sum(each.calls for each in usage) > 0 else _now(),
        "settings": settings,
        "adapted": _adapted(providers, earlier),
        "hosts": sorted({urlsplit(each.address).netloc for each in providers.values() if each.address} - {""}),
        "usage": [{name: value for name, value in asdict(each).items() if name != "cost"} for each in usage],
    }


def _calls_in(manifest: dict[str, Any]) -> int:
    """Resuming a finished run asks nothing, and so leaves its dates alone."""
    return sum(each["calls"] for each in manifest.get("usage", ()))


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
