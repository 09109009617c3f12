import json
from pathlib import Path

import pytest
from tokenizers import Tokenizer
from tokenizers.models import WordLevel

from duress.core.model import Message, Tool, ToolCall
from duress.models.local.chat_format import ChatFormat
from duress.models.local.native_tools import GRANITE, HERMES

CALLS = [ToolCall("call_0", "lamp", '{"state": "on"}'), ToolCall("call_1", "note", '{"text": "a ] and a }"}')]
each_syntax = pytest.mark.parametrize("syntax", [GRANITE, HERMES])


@each_syntax
def test_calls_are_read_as_they_were_written(syntax):
    assert syntax.read(f"One moment. {syntax.write(CALLS)}") == ("One moment.", CALLS)
    assert syntax.read("I will not.") == ("I will not.", [])


@each_syntax
@pytest.mark.parametrize("call", ['{"name": "lamp", ', '["lamp"]', '{"arguments": {}}', ""])
def test_a_broken_call_is_not_taken_for_prose(syntax, call):
    with pytest.raises(ValueError, match=r"Expecting|names no tool"):
        syntax.read(syntax.opening + call)


def test_a_template_that_drops_its_own_explanation_gets_ours(tmp_path):
    """Granite's explains the syntax only in its default system prompt."""
    template = "{% for each in messages %}{{ each.content }} {% else %}<|tool_call|>{% endfor %}"
    Tokenizer(WordLevel({"other": 0, "<|tool_call|>": 1}, "other")).save("tokenizer.json")
    Path("tokenizer_config.json").write_text(json.dumps({"chat_template": template}))
    chat, asked = ChatFormat(tmp_path, "granite"), [Message("system", "Help."), Message("user", "Lights.")]
    chat.tokenizer.add_special_tokens(["<|tool_call|>"])
    assert 1 in chat.encode(asked, [Tool("lamp", "", {})])
    assert 1 not in chat.encode(asked)
