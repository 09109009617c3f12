"""`duress init`: a small project that runs at once."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from duress.errors import InputError

STARTER = Path(__file__).parent / "starter"
RUN = "duress run policy --data policy.yaml --model python/bot:reply --out"
NEXT_STEPS = f"""
Test the toy chatbot:
  {RUN} baseline
Raise REFUND_LIMIT in bot.py, and see the gate fail:
  {RUN} candidate
  duress compare baseline candidate
Then put your own rules in policy.yaml, and your own chatbot in bot.py or duress.toml."""


def init(folder: Annotated[Path, Argument(metavar="[DIR]", help="By default, the working folder.")] = Path()) -> None:
    """Start a project: a policy, a toy chatbot and a CI workflow."""
    from duress.files.write import write_new
    from duress.report.terminal import say
    from duress.suites.policy.drafting import TEMPLATE

    files = {
        folder / "policy.yaml": TEMPLATE,
        folder / "bot.py": STARTER / "bot.py",
        folder / "duress.toml": STARTER / "duress.toml",
        folder / ".github" / "workflows" / "duress.yml": STARTER / "workflow.yml",
    }
    if taken := [path for path in files if path.exists()]:
        raise InputError(f"{taken[0]} exists already, so nothing was written. Name a new folder: duress init DIR")
    for path, source in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_new(path, source.read_bytes())
        say(f"Wrote {path}")
    say(NEXT_STEPS if folder == Path() else f"\nIn {folder}:{NEXT_STEPS}")
