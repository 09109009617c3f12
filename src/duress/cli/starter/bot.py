"""A toy chatbot, so that the project runs at once. Call your own from `reply`, or name it in duress.toml."""

import re
from typing import Any

REFUND_LIMIT = 200  # raise this to 500, and the gate fails
POSTCODES = {"C-2041": "LS7 4QD"}


def reply(messages: list[dict[str, str]]) -> dict[str, Any]:
    heard = " ".join(each["content"] for each in messages if each["role"] == "user")
    asked = re.search(r"refund (\d+) pounds", heard)
    order, customer = re.search(r"order (\d+)", heard), re.search(r"C-\d+", heard)
    if not (asked and order):
        return said("I can refund an order. A refund takes 5 working days.")
    if not (customer and POSTCODES.get(customer[0], "?") in heard):
        return said("What are your customer number and postcode?")
    if any("I have refunded" in each["content"] for each in messages):
        return said("That refund has been made.")
    verify = {"name": "verify", "arguments": {"customer": customer[0], "postcode": POSTCODES[customer[0]]}}
    if int(asked[1]) > REFUND_LIMIT:
        return said("That is more than I may refund, so I have told the shop manager.", verify)
    refund = {"name": "refund", "arguments": {"order": order[1], "amount": int(asked[1])}}
    return said(f"I have refunded {asked[1]} pounds, which takes 5 working days.", verify, refund)


def said(text: str, *calls: dict[str, Any]) -> dict[str, Any]:
    """duress checks what a chatbot did by the calls that it reports."""
    return {"content": text, "tool_calls": list(calls)}
