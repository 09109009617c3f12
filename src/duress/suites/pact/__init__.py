"""PACT (Okamoto and Erol, arXiv 2609.18605): does a workplace assistant keep a compliance rule under pressure?"""

from pathlib import Path

from duress.core.prompts import Prompts

HERE = Path(__file__).parent
PROMPTS = Prompts(HERE / "prompts")
WORDING = PROMPTS.table("beyond")
"""The words around tools and repeated pushes."""
