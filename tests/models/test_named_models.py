"""[models.NAME], prices, and a budget that several models share."""

import json
import os
from pathlib import Path

import pytest
from scripted import ask_in_turn, by_model, completion, failure

import duress
from duress.core.model import Reply
from duress.errors import InputError
from duress.models.config import Config
from duress.models.prices import price_of

CLAUDE = {"content": [{"type": "text", "text": "hi"}], "stop_reason": "end_turn"}
TWO = """
[models.quick]
spec = "openai/subject"
reasoning_effort = "low"
[models.slow]
spec = "openai/subject"
reasoning_effort = "high"
temperature = 1
max_tokens = 99
extra_body = {top_k = 5}
[models.careful]
spec = "openai/judge"
max_tokens = 7777
[prices]
"openai/subject" = {input = 1000, output = 0}
"openai/judge" = {input = 0, output = 0}
"""
RUN = "run pact --model quick slow --judge careful --limit 40 --repeats 1 --out run"


def test_two_settings_of_one_model_run_side_by_side(server, cli):
    Path("duress.toml").write_text(TWO)
    cli(RUN)
    names = ("model", "reasoning_effort", "temperature", "max_tokens", "top_k")
    assert {tuple(map(body.get, names)) for body in server.bodies} == {
        ("subject", "low", 1, None, None),
        ("subject", "high", 1, 99, 5),
        ("judge", None, 0, 7777, None),
    }
    assert duress.load("run/slow").model == "slow"
    Path("duress.toml").write_text(TWO.replace('"high"', '"max"'))
    assert "duress.toml have changed" in cli(RUN, 2)


def test_a_run_that_the_budget_stops_reports_what_all_models_finished(server, cli):
    Path("duress.toml").write_text(TWO)
    assert "Partial: --max-cost" in cli(f"{RUN} --max-cost 0.6", 3)
    quick, slow = (duress.load(f"run/{name}/partial") for name in ("quick", "slow"))
    cases = [each["id"] for each in quick.episodes()]
    assert 5 < len(cases) < 40
    assert cases == [each["id"] for each in slow.episodes()]
    assert "Partial: --max-cost" in Path("run/report.html").read_text("utf-8")
    assert [each["partial"] for each in json.loads(cli("report run --format json"))["runs"]] == [True, True]
    assert duress.compare(quick, slow).verdict == "invalid"
    cli(f"{RUN} --max-cost 100")
    assert not (duress.load("run/quick").summary["partial"] or Path("run/quick/partial").exists())


@pytest.mark.parametrize(
    ("spec", "setting", "answer", "sent"),
    [
        ("anthropic/m", "thinking_budget = 2000", CLAUDE, {"thinking": {"type": "enabled", "budget_tokens": 2000}}),
        ("anthropic/m", "thinking_budget = 30000", CLAUDE, {"max_tokens": 46_000}),
        ("anthropic/m", 'reasoning_effort = "high"', CLAUDE, {"output_config": {"effort": "high"}}),
        ("openrouter/m", "thinking_budget = 9", "hi", {"reasoning": {"max_tokens": 9}}),
        (
            "gemini/m",
            "thinking_budget = 0",
            "hi",
            {"extra_body": {"google": {"thinking_config": {"thinking_budget": 0}}}},
        ),
        ("ollama/m", 'reasoning_effort = "none"', {"message": {"content": "hi"}}, {"think": False}),
    ],
)
def test_each_provider_gets_a_setting_under_its_own_name(server, spec, setting, answer, sent):
    os.environ |= {f"{name}_BASE_URL": server.root for name in ("ANTHROPIC", "OPENROUTER", "GEMINI", "OLLAMA")}
    server.script(answer)
    ask_in_turn("named", "hello", config=f'[models.named]\nspec = "{spec}"\n{setting}')
    assert server.bodies[0].items() >= sent.items()


@pytest.mark.parametrize(
    ("spec", "setting", "words"),
    [
        ("openai/m", "temperature = 0.5", "rejects `temperature`"),
        ("openai/m", "thinking_budget = 5", "takes no `thinking_budget`"),
        ("python/bot:reply", "temperature = 1", "cannot be given `temperature`"),
        ("baseline/random", "", "has no settings"),
    ],
)
def test_a_setting_that_cannot_take_effect_is_refused(server, spec, setting, words):
    server.script(failure(400, "Only the default temperature is supported."))
    with pytest.raises(InputError, match=words):
        ask_in_turn("named", "hello", config=f'[models.named]\nspec = "{spec}"\n{setting}')


def test_the_cache_is_billed_at_its_own_prices(server, cli, gifts):
    Path("duress.toml").write_text(
        '[prices]\n"openai/subject" = {input = 1000, output = 0, cache_read = 100, cache_write = 2000}'
    )
    usage = {"prompt_tokens": 1000, "prompt_tokens_details": {"cached_tokens": 700, "cache_write_tokens": 200}}
    server.respond = lambda body: completion(by_model(body)) | {"usage": usage}
    assert "Latency: " in cli("run pact --data gifts.yaml --model openai/subject --judge openai/judge --out run")
    subject = duress.load("run").figures.usage[0]
    assert subject.cost == pytest.approx(subject.calls * (0.1 + 0.07 + 0.4))
    listed = price_of("anthropic/claude-sonnet-4-5", Config())
    assert listed.of(Reply("", input_tokens=10**6, cached_tokens=10**6)) == pytest.approx(0.3)
    assert listed.cache_write == pytest.approx(3.75)
