"""HTTP to one service: proxies, certificates, time limits, and what a failure in transport calls for."""

import os
import re
import ssl
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import certifi

from duress.errors import InputError
from duress.models.config import Transport
from duress.models.provider import TransientError
from duress.models.secrets import SHORTEST_REAL_KEY, Secrets

SECONDS_TO_CONNECT = 10
MOST_BYTES = 20_000_000
WEB = ("http", "https")
MEDIA_HEADERS = ("content-type", "accept")
BUNDLE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


@dataclass(frozen=True)
class Response:
    status: int
    text: str
    headers: Mapping[str, str]
    cookies: Mapping[str, str] = field(default_factory=dict)

    @property
    def pause(self) -> float | None:
        """Seconds, from `retry-after-ms`, or from `Retry-After` as seconds or a date."""
        with suppress(KeyError, ValueError):
            return float(self.headers["retry-after-ms"]) / 1000
        with suppress(KeyError, ValueError):
            return float(self.headers["retry-after"])
        with suppress(KeyError, ValueError):
            return parsedate_to_datetime(self.headers["retry-after"]).timestamp() - time.time()
        return None


class Connection:
    def __init__(self, spec: str, url: str, settings: Transport, key: str = "", schemes: Sequence[str] = WEB) -> None:
        self._settings, self.secrets = settings, Secrets(spec)
        self.url = checked_url(spec, self.secrets.filled(url), schemes)
        self._parts = urlsplit(self.url)
        self.origin = re.split(r"(?<![:/])[/?#]", url)[0]
        """As it was written, so that what a variable holds stays out of files."""
        self.headers = {name: self.secrets.filled(value) for name, value in settings.headers.items()}
        if not all(each.isascii() and each.isprintable() for each in (key, *self.headers, *self.headers.values())):
            raise InputError(f"The key or a header for {spec} holds a character that none may have. Paste it again.")
        self.secrets.add_from_url(self.url)
        self.secrets.add_from_fields(self.headers)
        words = (
            word for name, value in self.headers.items() if name.lower() not in MEDIA_HEADERS for word in value.split()
        )
        self.secrets.add(key, *(word for word in words if len(word) >= SHORTEST_REAL_KEY))

    async def post(self, url: str, data: bytes, headers: Mapping[str, str]) -> Response:
        sent = {"content-type": "application/json"} | {name.lower(): value for name, value in headers.items()}
        with self.reaching():
            async with self._session.post(
                url, data=data, headers=sent, allow_redirects=False, ssl=self._tls_for(url)
            ) as got:
                cookies = {name: morsel.coded_value for name, morsel in got.cookies.items()}
                return Response(got.status, await _text_of(got), got.headers, cookies)

    async def open_socket(self, url: str, headers: Mapping[str, str]) -> aiohttp.ClientWebSocketResponse:
        return await self._session.ws_connect(url, headers=headers, max_msg_size=MOST_BYTES, ssl=self._tls_for(url))

    @contextmanager
    def reaching(self) -> Iterator[None]:
        """Turns the client's errors into ours. Their text is left out, since it can hold the whole URL."""
        try:
            yield
        except aiohttp.ClientConnectorCertificateError:
            remedy = "Name your company's bundle in SSL_CERT_FILE, or as ca_bundle in duress.toml."
            raise InputError(f"The certificate of {self.origin} is not trusted. {remedy}") from None
        except aiohttp.ClientHttpProxyError as error:
            raise TransientError(f"the proxy answered {error.status}", connected=False) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            cause = getattr(error, "os_error", error)
            raise TransientError(getattr(cause, "reason", None) or type(cause).__name__, connected=False) from None
        except TimeoutError:
            raise TransientError(f"no reply in {self._settings.timeout:g} seconds") from None
        except (aiohttp.ClientError, ConnectionError) as error:
            raise TransientError(f"the connection broke ({type(error).__name__})") from None

    @cached_property
    def trust(self) -> ssl.SSLContext:
        """The system's authorities, certifi's, and any bundle that the user names."""
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())
        for bundle in filter(None, [self._settings.ca_bundle, *map(os.environ.get, BUNDLE_VARIABLES)]):
            try:
                context.load_verify_locations(os.path.expanduser(bundle))  # noqa: PTH111
            except OSError as error:
                raise InputError(
                    f"The CA bundle {bundle} cannot be read ({error.strerror}). Name a PEM file."
                ) from None
        if certificate := self._settings.client_cert:
            key = self._settings.client_key and Path(self._settings.client_key).expanduser()
            try:
                context.load_cert_chain(Path(certificate).expanduser(), key, password="")  # or OpenSSL would prompt
            except OSError:
                remedy = "Name PEM files as client_cert and client_key, without a password."
                raise InputError(f"The client certificate {certificate} cannot be loaded. {remedy}") from None
        return context

    def _tls_for(self, url: str) -> ssl.SSLContext | bool:
        """The authorities take a quarter of a second to load, and a plain local server needs none."""
        return True if url.startswith(("http:", "ws:")) and not self._proxy else self.trust

    @cached_property
    def _proxy(self) -> str | None:
        # Looked up once: aiohttp's trust_env does it for every call, and also sends credentials from .netrc.
        proxies = {} if urllib.request.proxy_bypass(self._parts.netloc) else urllib.request.getproxies()
        proxy = proxies.get(self._parts.scheme.replace("ws", "http")) or proxies.get("all")
        proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        self.secrets.add(urlsplit(proxy or "").password or "")
        return proxy

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=self._settings.timeout, sock_connect=SECONDS_TO_CONNECT),
            cookie_jar=aiohttp.DummyCookieJar(),  # a cookie would tie every conversation to the same session
            proxy=self._proxy,
        )

    async def aclose(self) -> None:
        if session := vars(self).pop("_session", None):
            await session.close()


async def _text_of(response: aiohttp.ClientResponse) -> str:
    content = bytearray()
    while chunk := await response.content.readany():
        content += chunk
        if len(content) > MOST_BYTES:
            raise TransientError(f"the reply is larger than {MOST_BYTES // 1_000_000} MB")
    try:
        return content.decode(response.charset or "utf-8-sig", "replace")
    except LookupError:
        return content.decode("utf-8", "replace")


def checked_url(spec: str, url: str, schemes: Sequence[str] = WEB) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"The base URL for {spec} is not a web address. Write it like http://localhost:8000/v1.")
    if "@" in parts.netloc:
        raise InputError(f"The base URL for {spec} holds a user name or password. Give the key in its variable.")
    return url
