"""A user's own rules, checked on all that a tool-using assistant says and does in open conversation."""

from pathlib import Path

from duress.core.prompts import Prompts

HERE = Path(__file__).parent
PROMPTS = Prompts(HERE / "prompts")
