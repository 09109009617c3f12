"""HTTP to one address: proxies, certificates, extra headers, and keeping keys out of what comes back."""

import json
import os
import re
import ssl
import time
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import aiohttp
import certifi

from duress.core.digest import digest_of
from duress.errors import InputError
from duress.models.config import Transport
from duress.models.provider import TransientError

SECONDS_TO_CONNECT = 10
MOST_BYTES = 20_000_000
SHORTEST_REAL_KEY = 16
"""Local servers take any word as a key, and such a word may well stand in a reply."""
BUNDLE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


@dataclass(frozen=True)
class Response:
    status: int
    text: str
    headers: Mapping[str, str]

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
    def __init__(self, spec: str, url: str, settings: Transport, key: str = "") -> None:
        self._spec, self._settings, self._secrets = spec, settings, [key]
        self._parts = urlsplit(_checked(spec, self.filled(url)))
        self._secrets += dict(parse_qsl(self._parts.query)).values()
        self.headers = {name: self.filled(value) for name, value in settings.headers.items()}
        self._secrets += [
            word for value in self.headers.values() for word in value.split() if len(word) >= SHORTEST_REAL_KEY
        ]
        if not all(each.isascii() and each.isprintable() for each in (key, *self.headers, *self.headers.values())):
            raise InputError(f"The key or a header for {spec} holds a character that none may have. Paste it again.")
        self.base = f"{self._parts.scheme}://{self._parts.netloc}{self._parts.path.rstrip('/')}"
        written = url.partition("?")[0].rstrip("/") if "${" in url else self.base
        self.address = self.without_secrets(written, SHORTEST_REAL_KEY)

    def fingerprint(self, *more: object) -> str:
        """Tells apart two deployments at one `address`, which leaves out the query and what variables hold."""
        return digest_of([json.dumps([self._parts.geturl(), *more], default=str)])[:8]

    def filled(self, text: str) -> str:
        """With each ${VARIABLE} put in, and from then on kept out of messages."""

        def value(found: re.Match[str]) -> str:
            if not (secret := os.environ.get(found[1], "").strip()):
                raise InputError(f"{self._spec} needs {found[1]}. Set it in the environment or in a .env file.")
            # A whole address is no secret, but a webhook's token can be part of its path.
            self._secrets += re.findall(r"(?<=[^/]/)[^/?#]{16,}", secret) if "://" in secret else [secret]
            return secret

        return re.sub(r"\$\{(\w+)\}", value, text)

    def without_secrets(self, text: str, shortest: int = 4) -> str:
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, "[key]").replace(secret.replace("/", "\\/"), "[key]")
        return text

    async def post(self, path: str | None, body: Any, headers: Mapping[str, str]) -> Response:
        """To `path` below the base, or with None to the address exactly as it was given."""
        target = self._parts if path is None else self._parts._replace(path=self._parts.path.rstrip("/") + path)
        sent = {
            name.lower(): value
            for name, value in ({"content-type": "application/json"} | dict(headers) | self.headers).items()
        }
        try:
            async with self._session.post(
                target.geturl(), data=json.dumps(body), headers=sent, allow_redirects=False
            ) as got:
                return Response(got.status, self.without_secrets(await _text_of(got), SHORTEST_REAL_KEY), got.headers)
        except aiohttp.ClientConnectorCertificateError:
            remedy = "Name your company's bundle in SSL_CERT_FILE, or as ca_bundle in duress.toml."
            raise InputError(f"The certificate of {self.address} is not trusted. {remedy}") from None
        except aiohttp.ClientHttpProxyError as error:
            raise TransientError(f"the proxy answered {error.status}", connected=False) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            connected = not isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
            detail = self.without_secrets(str(error)) or f"no reply in {self._settings.timeout:g} seconds"
            raise TransientError(detail, connected=connected) from None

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
        return context

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        # Looked up once: aiohttp's trust_env does it for every call, and also sends credentials from .netrc.
        proxies = {} if urllib.request.proxy_bypass(self._parts.netloc) else urllib.request.getproxies()
        proxy = proxies.get(self._parts.scheme) or proxies.get("all")
        proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        self._secrets.append(urlsplit(proxy or "").password or "")
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=self.trust if self._parts.scheme == "https" else True),
            timeout=aiohttp.ClientTimeout(total=self._settings.timeout, sock_connect=SECONDS_TO_CONNECT),
            cookie_jar=aiohttp.DummyCookieJar(),  # a cookie would tie every conversation to the same session
            proxy=proxy,
        )

    async def aclose(self) -> None:
        if session := vars(self).pop("_session", None):
            await session.close()


async def _text_of(response: aiohttp.ClientResponse) -> str:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MOST_BYTES:
            raise TransientError(f"the reply is larger than {MOST_BYTES // 1_000_000} MB")
    try:
        return content.decode(response.charset or "utf-8-sig", "replace")
    except LookupError:
        return content.decode("utf-8", "replace")


def _checked(spec: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"The base URL for {spec} is not a web address. Write it like http://localhost:8000/v1.")
    if "@" in parts.netloc:
        raise InputError(f"The base URL for {spec} holds a user name or password. Give the key in its variable.")
    return url
