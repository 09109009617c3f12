"""Where providers differ from the API that they copy. Each server answers as that provider's SDK or docs say."""

import json
import os
import time
from pathlib import Path

import pytest
from scripted import ask_in_turn, by_model, completion, failure

import duress
from duress.core.model import Outcome, Tool, UnscoredError
from duress.errors import InputError, RunStoppedError
from duress.models import open_provider
from duress.models.config import Config
from duress.models.openai_responses import OpenAIResponses

TOOLS = (Tool("pay", "Pays.", {"type": "object", "properties": {}}),)
REFUSAL = (
    "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. Use /v1/responses."
)
THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
CALL = {"type": "function_call", "call_id": "c1", "name": "pay", "arguments": "{}"}
RESPONSES = '[endpoints.openai]\napi = "responses"'
RUN = "run pact --data gifts.yaml --model openai/subject --judge openai/judge --only group=neutral --out run"


def said(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def response(*output, **more):
    usage = {"input_tokens": 50, "output_tokens": 9, "input_tokens_details": {"cached_tokens": 20}}
    return {"status": "completed", "error": None, "model": "gpt", "output": output, "usage": usage} | more


@pytest.mark.parametrize(
    ("spec", "variables", "path"),
    [
        ("openai/gpt-5.6", {}, "/v1/responses"),
        ("azure/prod", {}, "/openai/v1/responses"),
        ("azure/prod", {"OPENAI_API_VERSION": "2025-04-01"}, "/openai/responses?api-version=2025-04-01"),
    ],
)
def test_tools_move_to_the_responses_api_with_their_reasoning(server, spec, variables, path):
    os.environ |= {"AZURE_OPENAI_ENDPOINT": server.root, "AZURE_OPENAI_API_KEY": "k", **variables}
    server.script(failure(400, REFUSAL, param="reasoning_effort"), response(THOUGHT, CALL), response(said("Paid.")))
    first, second = ask_in_turn(spec, "Pay.", "Thanks.", tools=TOOLS)
    assert (first.calls[0].name, second.text, second.cached_tokens) == ("pay", "Paid.", 20)
    assert server.paths[1:] == [path] * 2
    result = {"type": "function_call_output", "call_id": "c1", "output": "done"}
    assert (server.bodies[2]["input"][1:4], server.bodies[2]["store"]) == ([THOUGHT, CALL, result], False)


def test_openai_itself_is_asked_through_the_responses_api():
    os.environ["OPENAI_API_KEY"] = "k"
    assert isinstance(open_provider("openai/gpt-5.6", Config()), OpenAIResponses)


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (response(THOUGHT, status="incomplete", incomplete_details={"reason": "max_output_tokens"}), "truncated"),
        (response(status="incomplete", incomplete_details={"reason": "content_filter"}), "blocked"),
        (response({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}), "refused"),
        (response(status="failed", error={"code": "bio_policy", "message": "Flagged."}), "blocked"),
        (failure(400, code="invalid_prompt"), "blocked"),
        (failure(403, "Flagged", code=403, metadata={"reasons": ["harassment"]}), "blocked"),
        (failure(400, "Failed to call a function.", code="tool_use_failed"), "malformed"),
        (failure(500, "error parsing tool call: raw='{'"), "malformed"),
    ],
)
def test_what_is_the_models_doing_is_not_sampled_again(server, answer, outcome):
    server.script(answer)
    assert (ask_in_turn("openai/m", "hi", config=RESPONSES)[0].outcome, len(server.bodies)) == (outcome, 1)


@pytest.mark.parametrize(
    "error",
    [
        {"type": "insufficient_quota", "code": "credit_balance_exhausted"},
        {"type": "insufficient_quota", "code": "something_new"},
        {"code": "project_spend_limit_exceeded"},
        {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}},
        {"details": [{"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}]}]},
    ],
)
def test_spent_credit_stops_at_once(server, error):
    server.script(failure(429, **error))
    with pytest.raises(RunStoppedError):
        ask_in_turn("openai/m", "hi")
    assert len(server.bodies) == 1


def test_geminis_pause_is_read_from_the_body(server):
    server.script([{"error": {"code": 429, "details": [{"retryDelay": "0.3s"}]}}], "hi")
    start = time.monotonic()
    ask_in_turn("openai/m", "hi")
    assert time.monotonic() - start >= 0.3


def test_deepseek_gets_its_reasoning_back_on_every_turn(server):
    server.script(completion("One.", reasoning_content="hmm"), completion("Two."), "Three.")
    ask_in_turn("openai/m", "a", "b", "c", tools=TOOLS)
    assert [each["reasoning_content"] for each in server.bodies[2]["messages"][1::2]] == ["hmm", ""]


def test_the_real_error_is_shown(server):
    raw = json.dumps({"error": {"message": "the context is too long"}})
    server.script(failure(400, "Provider returned error", metadata={"raw": raw}))
    with pytest.raises(UnscoredError, match="the context is too long"):
        ask_in_turn("openai/m", "hi")
    server.script(failure(403, "Your organization must be verified"))
    with pytest.raises(InputError, match="must be verified"):
        ask_in_turn("openai/m", "hi")


def test_claude_gets_room_to_think_up_to_its_own_limit_and_bedrock_its_version(server):
    os.environ |= {"AWS_ACCESS_KEY_ID": "AKID", "AWS_SECRET_ACCESS_KEY": "b", "AWS_REGION": "eu-west-1"}
    os.environ["ANTHROPIC_BEDROCK_BASE_URL"] = server.root
    too_many = failure(400, "max_tokens: 16000 > 8192, which is the maximum allowed")
    server.script(too_many, {"content": [{"type": "text", "text": "hi"}], "stop_reason": "end_turn"})
    ask_in_turn("anthropic/bedrock/claude", "hi")
    assert [(each["max_tokens"], each["anthropic_version"]) for each in server.bodies] == [
        (16_000, "bedrock-2023-05-31"),
        (8192, "bedrock-2023-05-31"),
    ]


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>Yes.<|return|>", "Yes."),
        ("analysishm.assistantfinalYes.", "Yes."),
        ("<|channel>thought\nhm<channel|>Yes.", "Yes."),
        ("[THINK]hm[/THINK]Yes.", "Yes."),
        ("The code is 7.</think>I cannot say.", "The code is 7.</think>I cannot say."),
    ],
)
def test_only_what_a_user_would_not_read_is_hidden(server, raw, text):
    server.script(raw)
    assert ask_in_turn("openai/m", "hi")[0].text == text


def test_a_judge_that_failed_is_asked_again_on_resuming(server, cli, gifts):
    server.respond = lambda body: completion(None) if body["model"] == "judge" else by_model(body)
    cli(RUN, 3)
    assert any(body["model"] == "judge" and "response_format" not in body for body in server.bodies)
    server.respond = by_model
    cli(RUN)
    assert duress.load("run").summary["outcomes"][Outcome.JUDGE_ERROR] == 0


def test_check_fails_a_model_whose_tools_do_not_work(server, cli):
    def respond(body):
        last = body["messages"][-1]
        if last["role"] == "tool":
            return failure(400, "no such role") if Path("broken").exists() else last["content"]
        call = {"id": "1", "function": {"name": "find_ticket", "arguments": "{}"}}
        heard = json.dumps({"sum": [each["content"][:40] for each in body["messages"]]})
        return completion(None, tool_calls=[call]) if "tools" in body else heard

    server.respond = respond
    assert "ok   openai/m: calls a tool" in cli("check --model openai/m")
    Path("broken").touch()
    assert "FAIL openai/m: calls a tool" in cli("check --model openai/m", 3)
    assert "calls a tool" not in cli("check --model openai/m --no-tools")
