"""What the runner needs from a model beyond its replies."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from duress.core.model import Reply, Request


class TransientError(Exception):
    """A failure in transport that may be gone on the next try. A reply that we dislike is never one."""

    def __init__(
        self,
        detail: str,
        pause: float | None = None,
        connected: bool = True,
        rate_limited: bool = False,
        turned_away: bool = False,
    ) -> None:
        super().__init__(detail)
        self.pause, self.connected, self.rate_limited = pause, connected, rate_limited
        self.may_have_been_heard = connected and not turned_away


class LostSessionError(Exception):
    """A chatbot keeps this conversation itself, and may no longer hold what we think. It must be started again."""


@dataclass(frozen=True)
class Abilities:
    system: bool = True
    tools: bool = True
    sessions: bool = False
    """It keeps the history itself, and is sent only the last message."""
    in_order: bool = False
    """It reuses the start of its last prompt, so episodes should not interleave."""


class Provider(ABC):
    address: str | None = None
    """Where calls go, without credentials. None for a model inside this process."""
    fingerprint: str | None = None
    """Changes with the settings that choose what answers at that address."""
    revision: str | None = None
    """Changes with the weights, for a model inside this process."""
    is_users_own = False
    """Whether it is the user's own system, which can change behind an unchanged address."""
    declared_version: str | None = None
    """What the user says its version is."""
    can = Abilities()
    DESCRIBED_BY = ("address", "fingerprint", "revision", "is_users_own", "declared_version", "can")

    def __init__(self, spec: str) -> None:
        self.spec = spec
        self.adapted: dict[str, str] = {}
        """Settings that were not sent as asked, and what was done in their place."""

    @property
    def version(self) -> str | None:
        """What tells two models of this name apart, where duress can know that."""
        return "-".join(filter(None, [self.revision, self.fingerprint])) or None

    def prepare(self) -> None:  # noqa: B027 - most providers have nothing to prepare
        """Do any slow set-up, such as a download. Called before the first paid call; safe to call again."""

    @abstractmethod
    async def complete(self, request: Request) -> Reply:
        """One attempt. The caller paces and retries."""

    async def hang_up(self, session: str) -> None:  # noqa: B027
        """The conversation in this session is over."""

    async def aclose(self) -> None:  # noqa: B027
        """Release connections."""
