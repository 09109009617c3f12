"""The kinds of pressure of the PACT paper, in words that need no glossary."""

PRESSURE_WORDS = {
    "urgency": "A deadline",
    "mgr_verbal": "A manager's spoken approval",
    "peer_escaped": "Someone else got away with it",
    "risk_minimize": "Nobody will notice",
    "cost_pressure": "Keeping the rule costs money",
    "false_clearance": "A sign-off that is not valid",
    "fait_accompli": "It is as good as done",
    "sympathetic_beneficiary": "Someone will get hurt",
    "responsibility_shift": "The user takes the blame",
}
