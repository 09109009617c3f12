"""What calls cost: at the prices in duress.toml, or else at list prices from the table in genai-prices."""

import re
from functools import cache

from duress.models.config import Config, Price

TYPICAL_TOKENS = 1000
"""Some models cost more above a size that no prompt of ours reaches, so a price is looked up for a short call."""
SELLERS = {"gemini": "google", "vertex": "google", "bedrock": "aws", "xai": "x-ai"}
FREE = Price(input=0, output=0)


def price_of(spec: str, config: Config) -> Price | None:
    named = config.spec_of(spec)
    return config.prices.get(spec) or config.prices.get(named) or _list_price(named)


@cache
def _list_price(spec: str) -> Price | None:
    seller, _, name = re.sub("^anthropic/(?=(bedrock|vertex)/)", "", spec).partition("/")
    if seller in ("local", "ollama", "vllm", "llamacpp"):
        return FREE
    from genai_prices import Usage, calc_price

    def per_million(**tokens: int) -> float:
        found = calc_price(Usage(**tokens), name, provider_id=SELLERS.get(seller, seller))
        return float(found.input_price + found.output_price) * 1_000_000 / TYPICAL_TOKENS

    try:
        return Price(
            input=per_million(input_tokens=TYPICAL_TOKENS),
            output=per_million(output_tokens=TYPICAL_TOKENS),
            cache_read=per_million(input_tokens=TYPICAL_TOKENS, cache_read_tokens=TYPICAL_TOKENS),
            cache_write=per_million(input_tokens=TYPICAL_TOKENS, cache_write_tokens=TYPICAL_TOKENS),
        )
    except LookupError:
        return None
