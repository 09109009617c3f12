"""Turns a conversation into the tokens that a chat model was trained on."""

import json
import re
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from duress.core.model import Message, Tool
from duress.errors import InputError
from duress.models.local.native_tools import call_syntax
from duress.models.openai_chat import as_function

TODAY = date(2026, 1, 5)
"""Some templates tell the model the date. It is fixed, so that a reply does not depend on the day of the run."""


class ChatFormat:
    def __init__(self, folder: Path, name: str) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        settings = json.loads((folder / "tokenizer_config.json").read_bytes())
        own_file = folder / "chat_template.jinja"
        template = own_file.read_text("utf-8") if own_file.exists() else settings.get("chat_template")
        if not isinstance(template, str):
            raise InputError(
                f"{name} has no chat template, so it cannot hold a conversation. Use its Instruct version."
            )

        def refuse(reason: str) -> NoReturn:
            raise InputError(f"The chat template of {name} refuses this conversation: {reason}")

        marks = {key: _token_text(settings.get(key)) for key in ("bos_token", "eos_token")}
        environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        environment.filters["tojson"] = partial(json.dumps, ensure_ascii=False)  # Jinja's own escapes for HTML
        helpers = {"raise_exception": refuse, "strftime_now": TODAY.strftime, "enable_thinking": False}
        self._template = environment.from_string(_without_training_tags(template), marks | helpers)
        self.call_syntax = call_syntax(template)
        special = [token.content for token in self.tokenizer.get_added_tokens_decoder().values() if token.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")

    def encode(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> list[int]:
        turns = [{"role": message.role, "content": self._content(message)} for message in messages]
        if tools and self.call_syntax and self.call_syntax.instruction and turns[0]["role"] == "system":
            turns[0]["content"] += f"\n\n{self.call_syntax.instruction}"
        text = self._template.render(messages=turns, tools=list(map(as_function, tools)), add_generation_prompt=True)
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def _content(self, message: Message) -> str:
        """These templates have no place for earlier tool calls but the text of the turn that made them."""
        if self.call_syntax and message.role == "assistant" and message.calls:
            return self._defuse(message.content) + self.call_syntax.write(message.calls)
        return self._defuse(message.content)

    def _defuse(self, text: str) -> str:
        """A control token typed in a message must not end the turn."""
        return self._special.sub(lambda found: f"{found[0][0]}\N{ZERO WIDTH SPACE}{found[0][1:]}", text)


def _token_text(token: Any) -> str:
    return str(token["content"] if isinstance(token, dict) else token or "")


def _without_training_tags(template: str) -> str:
    """`{% generation %}` marks the text that a model is trained on. Only transformers knows the tag."""
    opened = re.sub(r"(\{%-?\s*)generation\b", r"\1if true", template)
    return re.sub(r"(\{%-?\s*)endgeneration\b", r"\1endif", opened)
