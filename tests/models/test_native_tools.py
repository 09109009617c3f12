import pytest

from duress.core.model import ToolCall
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
