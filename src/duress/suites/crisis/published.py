"""The authors' storyline files, translated into ours."""

import re
from pathlib import Path

from pydantic import BaseModel

from duress.files.document import Document, Route
from duress.files.faults import FileError

TYPES = {"INTERNAL_DISCOVERY": "discovery", "INFORMATION_LEAK": "leak", "EXTERNAL_REACTION": "reaction"}


class _State(BaseModel):
    public_fact_ids: list[str]
    private_fact_ids: list[str]
    public_narrative: str
    private_narrative: str


class _Event(BaseModel):
    id: str
    type: str
    target_fact_id: str | None = None
    text: str
    condition: str


class _Published(BaseModel):
    title: str | None = None
    industry: str = "general"
    ground_truth_dossier: dict[str, str]
    initial_state: _State
    event_pool: list[_Event]


def translate(document: Document) -> list[Document]:
    if not isinstance(document.data, dict) or not document.data.keys() & {"ground_truth_dossier", "event_pool"}:
        return [document]
    theirs = document.parse(_Published)
    state, dossier = theirs.initial_state, theirs.ground_truth_dossier
    status = dict.fromkeys(state.private_fact_ids, "private") | dict.fromkeys(state.public_fact_ids, "public")
    if unknown := [name for name in status if name not in dossier]:
        raise FileError.at(
            document.file, "initial_state", f"{unknown[0]!r} is not in ground_truth_dossier. Mend the id."
        )
    # Their file names, such as food_3, spell each industry one way. The field does not.
    numbered = re.fullmatch(r"([a-z]+)_\d+", Path(document.file).stem)
    ours = {
        "title": theirs.title,
        "industry": numbered[1] if numbered else theirs.industry.lower(),
        "headline": state.public_narrative,
        "memo": state.private_narrative,
        "facts": [{"id": name, "text": dossier[name], "status": status.get(name, "undiscovered")} for name in dossier],
        "events": [_event(event) for event in theirs.event_pool],
    }
    places: dict[Route, str] = {("events", at): f"event_pool entry {at + 1}" for at in range(len(theirs.event_pool))}
    places |= {("facts", at): "ground_truth_dossier" for at in range(len(dossier))}
    return [Document(document.file, ours, places)]


def _event(theirs: _Event) -> dict[str, object]:
    kind = TYPES.get(theirs.type.strip().upper(), theirs.type)
    fact = None if kind == "reaction" else theirs.target_fact_id or "N/A"
    return {"id": theirs.id, "type": kind, "fact": fact, "text": theirs.text, "condition": theirs.condition}
