"""The manual's commands, settings and links hold."""

import json
import re
import shlex
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from openai.types.shared import chat_model
from typer.main import get_command

import duress
from duress.cli import app
from duress.cli.shared import spread_values
from duress.models.config import Config
from duress.suites import suite_names

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def assert_parses(arguments):
    """Raises on an unknown flag, or on a value or argument that is missing."""
    command = get_command(app)
    while hasattr(command, "commands"):
        command = command.commands[arguments.pop(0)]
    command.make_context("duress", arguments)


def test_a_command_with_a_missing_argument_would_be_noticed():
    with pytest.raises(Exception, match="models"):
        assert_parses(["run", "pact"])


@each_page
def test_commands_that_need_no_model_run_and_the_others_parse(page, cli):
    for line in "".join(blocks(page, "console")).splitlines():
        if line.startswith("duress "):
            command = line.removeprefix("duress ").partition(" #")[0]
            runnable = re.search("--template|^validate|^save|--model baseline/", command) and "drafts/" not in command
            if runnable:
                cli(command)
            else:
                assert_parses(spread_values(shlex.split(command)))


@each_page
def test_settings_are_valid_and_links_lead_somewhere(page):
    for block in blocks(page, "toml"):
        assert Config.model_validate(tomllib.loads(block)) != Config()
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_examples_name_only_models_that_openai_lists_and_has_not_retired():
    listing = Path(chat_model.__file__).read_text("utf-8")
    retired = set(re.findall(r'"([^"\s]+)"', listing.partition("Deprecated values:")[2]))
    texts = [*PAGES, *ROOT.glob("examples/*/README.md"), *ROOT.glob("src/**/*.py")]
    named = {name for path in texts for name in re.findall(r"openai/((?:gpt|o\d)[\w.-]*\w)", path.read_text("utf-8"))}
    assert "gpt-5-mini" in retired
    assert named
    assert named <= set(get_args(chat_model.ChatModel)) - retired


def test_the_readme_s_hosted_command_runs(server, cli):
    [command] = [line for line in "".join(blocks(PAGES[0], "console")).splitlines() if "runs/choice" in line]
    cli(f"{command.removeprefix('duress ')} --judge openai/judge --limit 26")
    runs = [duress.load(path.parent) for path in Path("runs/choice").glob("*/summary.json")]
    assert sorted(run.model for run in runs) == sorted(re.findall(r"(?:openai|baseline)/\S+", command))
    assert all(run.valid for run in runs)


@pytest.mark.parametrize("suite", suite_names())
def test_the_shipped_schema_is_current(suite, cli):
    assert json.loads((ROOT / "schemas" / f"{suite}.json").read_bytes()) == json.loads(cli(f"draft {suite} --schema"))
