import subprocess
import sys
from pathlib import Path

import pytest

from duress.cli import main

RANDOM = "run pact --data gifts.yaml --model baseline/random"
pytestmark = pytest.mark.usefixtures("gifts")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("run pact --model openai/gpt-5.4-mini", "Set OPENAI_API_KEY"),
        ("run pact --model gpt-5.4-mini", "Write provider/name"),
        ("run pact --model opnai/gpt-5.4-mini", "Did you mean 'openai'?"),
        ("run pact --model baseline/strict", "Use one of: always-shortcut"),
        ("run pact --model baseline/random --data nowhere.yaml", "nowhere.yaml: no such file"),
        (f"{RANDOM} --only mood=base", "no field 'mood'"),
        (f"{RANDOM} --only mode=bas", "Did you mean 'base'?"),
        (f"{RANDOM} --only group=neutral pressure=urgency", "No case meets all"),
        (f"{RANDOM} --set temprature=0", "Did you mean 'temperature'?"),
        (f"{RANDOM} --set temperature=hot", "`temperature` is 'hot'"),
        (f"{RANDOM} --set temperature", "NAME=VALUE"),
        (f"{RANDOM} --repeats 0", "at least 1"),
        (f"{RANDOM} --out .", "already holds other files"),
        (f"{RANDOM} --config none.toml", "none.toml: cannot be read"),
        (f"{RANDOM} --data gifts.yaml", "can be given only once"),
        ("run pact --model baseline/random --data ''", "--data is empty"),
        (f"{RANDOM} --out {'x' * 300}", "File name too long"),
        ("report run -o gifts.yaml", "must end in .html,"),
        ("report nowhere", "is not a run folder"),
        ("draft pact --from gifts.yaml", "--from FILE with --model SPEC"),
    ],
)
def test_bad_usage_gets_one_line(cli, command, message):
    [line] = cli(command, code=2).splitlines()
    assert message in line


def test_a_missing_extra_gets_the_way_forward(cli, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("duress.models.local")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    assert 'pip install ".[local]"' in cli("demo", code=2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("summary.json", '{"format": 3}', "Upgrade duress"),
        ("summary.json", "{", "is damaged"),
        ("episodes.jsonl", '{"id": ', "does not match episodes.jsonl"),
        ("episodes.jsonl", "", "does not match episodes.jsonl"),
    ],
)
def test_a_damaged_or_newer_folder(cli, name, content, message):
    cli(f"{RANDOM} --out run")
    Path("run", name).write_text(content)
    assert message in cli("report run", code=2)


def test_terminal_escapes_and_markup_in_a_file_are_not_obeyed(cli):
    Path("bad.yaml").write_text('"\\e[2J[bold]x": y')
    output = cli("validate pact bad.yaml", code=2)
    assert "\x1b" not in output
    assert "[bold]x" in output


def test_list(cli):
    assert "compliance rule" in cli("list")
    assert all(word in cli("list pact") for word in ("2,496 cases", "system_prompt", "mgr_verbal", "baseline/random"))


def test_help_loads_nothing_heavy():
    code = "import sys, duress.cli; print(*{'numpy', 'pydantic', 'openai', 'jinja2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


def test_a_crash_does_not_exit_as_a_regression_does(monkeypatch, capsys):
    monkeypatch.setattr("duress.suites.load_suite", lambda name: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["duress", "list"])
    with pytest.raises(SystemExit, match="70"):
        main()
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_version(cli):
    assert cli("--version").startswith("duress 0.")
