"""Model calls on Dask workers. Play, the journal, pacing and retries stay in the process that runs the suite."""

import asyncio
import logging
from dataclasses import replace
from typing import Any, cast

from duress.core.model import Reply, Request, UnscoredError
from duress.errors import DuressError, InputError, RunStoppedError, needs_extra
from duress.models import open_provider
from duress.models.config import Config
from duress.models.provider import Provider, TransientError

log = logging.getLogger(__name__)

SECONDS_TO_JOIN, SECONDS_WITHOUT_WORKERS = 10, 30
_OURS = (DuressError, UnscoredError, TransientError)
_on_this_worker: dict[tuple[str, str], Provider] = {}


class Remote(Provider):
    """Each worker opens the provider for itself, so keys come from its environment and never cross the wire."""

    def __init__(self, spec: str, config: Config, scheduler: str) -> None:
        super().__init__(spec)
        self._config, self._scheduler = config, scheduler
        self._client: Any = None
        with _connect(scheduler) as client:
            vars(self).update(_unwrapped(client.submit(_describe, spec, config, pure=False).result()))
        self.can = replace(self.can, in_order=False)
        if (self.address or "").startswith("ws"):
            raise InputError(f"{spec} holds a WebSocket open, which workers cannot share. Leave out --cluster.")

    def prepare(self) -> None:
        self._client = self._client or _connect(self._scheduler)

    async def complete(self, request: Request) -> Reply:
        from distributed import KilledWorker

        call = asyncio.wrap_future(
            self._client.get_executor(pure=False).submit(_complete, self.spec, self._config, request)
        )
        try:
            while not (await asyncio.wait([call], timeout=SECONDS_WITHOUT_WORKERS))[0]:
                await asyncio.to_thread(_require_workers, self._client, self._scheduler)
            reply, adapted = _unwrapped(call.result())
        except (KilledWorker, OSError, asyncio.CancelledError) as error:
            if call.cancel():
                raise  # it is this run that was cancelled
            raise RunStoppedError(f"The cluster at {self._scheduler} lost a call ({type(error).__name__}).") from None
        for setting in adapted.keys() - self.adapted.keys():
            log.warning("%s rejects `%s`, so it is %s.", self.spec, setting, adapted[setting])
        self.adapted |= adapted
        return cast(Reply, reply)

    async def aclose(self) -> None:
        if self._client:
            await asyncio.to_thread(self._client.close)


def _connect(scheduler: str) -> Any:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise InputError(f"--cluster {needs_extra('cluster')}") from None
    try:
        client = Client(scheduler, timeout=SECONDS_TO_JOIN, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {scheduler}. Start one with `dask scheduler`.") from None
    try:
        _require_workers(client, scheduler)
    except RunStoppedError:
        client.close()
        raise
    return client


def _require_workers(client: Any, scheduler: str) -> None:
    try:
        client.wait_for_workers(1, timeout=SECONDS_TO_JOIN)
    except (OSError, TimeoutError):
        raise RunStoppedError(f"The cluster has no workers. Start some with `dask worker {scheduler}`.") from None


def _unwrapped(outcome: Any) -> Any:
    if isinstance(outcome, _OURS):
        raise outcome
    return outcome


# These run on a worker. They return our errors, since Dask would log a raised one along with the prompt.


def _provider(spec: str, config: Config) -> Provider:
    key = (spec, config.model_dump_json())
    if key not in _on_this_worker:
        provider = open_provider(spec, config)
        provider.prepare()
        _on_this_worker.setdefault(key, provider)
    return _on_this_worker[key]


def _describe(spec: str, config: Config) -> object:
    try:
        provider = _provider(spec, config)
    except DuressError as error:
        return InputError(f"On a worker: {error}")
    return {name: getattr(provider, name) for name in Provider.DESCRIBED_BY}


async def _complete(spec: str, config: Config, request: Request) -> object:
    try:
        provider = await asyncio.to_thread(_provider, spec, config)
        return await provider.complete(request), provider.adapted
    except _OURS as error:
        return error
