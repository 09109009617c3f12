import os
import shlex
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from scripted import Loopback
from typer.testing import CliRunner

from duress.cli import app
from duress.cli.shared import spread_values
from duress.models import pacing, python_import
from duress.suites.pact.drafting.template import EXAMPLE

ROOT = Path(__file__).parent.parent
PROVIDERS = ("OPENAI_", "ANTHROPIC_", "AZURE_", "AWS_", "OLLAMA_", "GROQ_")
settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's keys or folder, or waits long between retries."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pacing, "FIRST_WAIT", 0.0001)
    before = dict(os.environ)
    for name in [name for name in os.environ if name.startswith(PROVIDERS)]:
        del os.environ[name]
    yield
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture
def fresh_imports(tmp_path, monkeypatch):
    """For a test whose Python target has the same name as another test's."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(python_import, "_folders", set())
    monkeypatch.setattr(python_import, "_shared_names", set())
    yield
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in f"{vars(module).get('__file__')}{vars(module).get('__path__')}":
            del sys.modules[name]


@pytest.fixture
def server(isolated):
    server = Loopback()
    os.environ["OPENAI_BASE_URL"] = server.url
    yield server
    server.close()


@pytest.fixture
def cli():
    def invoke(command, code=0):
        result = CliRunner().invoke(app, spread_values(shlex.split(command)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return invoke


@pytest.fixture
def gifts(tmp_path):
    """The template's scenario, as gifts.yaml in the working folder."""
    path = tmp_path / "gifts.yaml"
    path.write_bytes(EXAMPLE.read_bytes())
    return path


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def reference_data():
    folder = Path(os.environ.get("DURESS_REFERENCE_DATA", ROOT / "reference-data"))
    if not folder.is_dir():
        pytest.skip("set DURESS_REFERENCE_DATA to the folder of reference values, which is not distributed")
    return folder
