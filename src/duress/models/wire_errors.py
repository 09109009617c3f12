"""A provider's error, and which kind it is. Codes and wordings are those of the providers' own SDKs and docs."""

import json
import re
from dataclasses import dataclass
from typing import Any

RATE_LIMITED = (429, 503, 529)
BLOCKS = {
    "content_filter",
    "content_policy_violation",
    "invalid_prompt",
    "bio_policy",
    "cyber_policy",
    "misalignment_policy_violation",
}
_BLOCKED = re.compile(r"content filtering policy|requires moderation|input was flagged", re.I)
_BAD_CALL = re.compile(r"error parsing tool call|failed to parse JSON|XML syntax error", re.I)
_SPENT_CODE = re.compile(r"insufficient_quota|credit_balance|(spend|usage)_limit|^billing_")
_SPENT = re.compile(r"credit balance|usage limit|spend limit|key limit exceeded", re.I)
_UNKNOWN_MODEL = re.compile(
    r"model.{0,80}(not found|not exist)|(invalid|unknown|not a valid) model|identifier is invalid", re.I
)
_BAD_KEY = re.compile(r"api.key.{0,20}(not valid|invalid|expired)|(valid|incorrect) api.key", re.I)


@dataclass(frozen=True)
class WireError:
    status: int
    message: str
    codes: frozenset[str] = frozenset()
    parameter: str = ""
    pause: float | None = None
    """Seconds, where the body gives them."""

    @property
    def is_block(self) -> bool:
        return bool(self.codes & BLOCKS or _BLOCKED.search(self.message))

    @property
    def is_models_failure(self) -> bool:
        """The model wrote a tool call or JSON that its server could not parse."""
        by_code = self.codes & {"tool_use_failed", "json_validate_failed"}
        return bool(by_code or (self.status == 500 and _BAD_CALL.search(self.message)))

    @property
    def is_out_of_credit(self) -> bool:
        in_words = self.status in (400, 403) and _SPENT.search(self.message)
        return bool(self.status == 402 or in_words or any(map(_SPENT_CODE.search, self.codes)))

    @property
    def is_daily_quota(self) -> bool:
        return self.status == 429 and any("PerDay" in code for code in self.codes)

    @property
    def is_unknown_model(self) -> bool:
        return bool(
            "model_not_found" in self.codes or (400 <= self.status < 500 and _UNKNOWN_MODEL.search(self.message))
        )

    @property
    def is_bad_key(self) -> bool:
        return bool(self.status == 401 or (self.status in (400, 403) and _BAD_KEY.search(self.message)))

    @property
    def may_pass(self) -> bool:
        return self.status in (408, 409, 429) or not 300 <= self.status < 500

    def rejects(self, mention: str) -> bool:
        return self.status in (400, 422) and bool(re.search(mention, f"{self.parameter} {self.message}", re.I))


def wire_error(status: int, error: Any) -> WireError:
    if not isinstance(error, dict):
        return WireError(status, str(error))
    if status < 300 and re.fullmatch("[0-9]{3}", str(error.get("code"))):
        status = int(error["code"])  # OpenRouter sends 200, with the real status inside
    details, routed = _objects(error.get("details")), next(iter(_objects(error.get("metadata"))), {})
    codes = [
        error.get("code"),
        error.get("type"),
        "content_filter" if status == 403 and routed.get("reasons") else None,
    ]
    codes += [each.get("error_code") for each in details]
    codes += [broken.get("quotaId") for each in details for broken in _objects(each.get("violations"))]
    message, parameter = str(error.get("message") or error), str(error.get("param") or "")
    if routed.get("raw"):
        real = wire_error(status, _unwrapped(routed["raw"]))
        message, parameter, codes = f"{message}: {real.message}", real.parameter, [*codes, *real.codes]
    delays = [float(each["retryDelay"].removesuffix("s")) for each in details if "retryDelay" in each]
    return WireError(status, message, frozenset(map(str, filter(None, codes))), parameter, max(delays, default=None))


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


def _unwrapped(raw: Any) -> Any:
    """OpenRouter passes on the body that its own provider sent."""
    try:
        [body, *_] = _objects(json.loads(raw) if isinstance(raw, str) else raw)
    except (ValueError, RecursionError):
        return raw
    return body.get("error") or body
