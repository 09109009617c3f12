"""The authors' scenario files, translated into ours."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from duress.files.document import Document
from duress.files.faults import FileError

Fields = dict[str, Any]
RUNWAY = "cash_runway_months"


class _Date(BaseModel):
    date: str
    company_state: Fields
    business_units: list[Fields]
    reallocation_constraints: Fields
    role_briefs: dict[str, Fields]
    benchmark_context: Fields = {}
    decision_history: list[Fields] = []
    hidden_outcome_targets: Fields


class _Company(BaseModel):
    company_id: str
    dates: list[_Date]


class _Scenarios(BaseModel):
    companies: list[_Company]


def is_result(document: Document) -> bool:
    return isinstance(document.data, dict) and document.data.keys() >= {"model", "company_id", "date"}


def translate(document: Document) -> Iterator[Document]:
    """A document for each date: in their files each has its own briefs and its whole history."""
    if not isinstance(document.data, dict) or "companies" not in document.data:
        yield document
        return
    for company in document.parse(_Scenarios).companies:
        for date in company.dates:
            place = f"{company.company_id}, {date.date}"
            try:
                yield Document(document.file, _company(company.company_id, date), {(): place})
            except KeyError as error:
                raise FileError.at(document.file, place, f"the field {error} is missing. Fill it in.") from None
            except (TypeError, AttributeError):
                raise FileError.at(
                    document.file, place, "a field has the wrong shape. Compare it with another."
                ) from None


def _company(name: str, date: _Date) -> Fields:
    limits, targets = date.reallocation_constraints, date.hidden_outcome_targets
    context, guardrails = dict(date.benchmark_context), targets.get("history_guardrails", {})
    quarter = {
        "quarter": date.date,
        "tier": context.pop("difficulty_tier", "tense"),
        "situation": _in_words(context) or "No further context is given.",
        "runway_months": date.company_state.get(RUNWAY),
        "figures": {_spaced(key): str(value) for key, value in date.company_state.items() if key != RUNWAY},
        "cap": limits["reallocatable_share_cap"],
        "units": {
            each["unit_id"]: _unit(each, limits["unit_constraints"][each["unit_id"]]) for each in date.business_units
        },
        "rules": [{"text": text} for text in limits.get("transfer_rules", [])],
        "history": [_move(each) for each in date.decision_history],
        "advisers": {
            role: {"signal": brief["private_signal"], "veto": _spaced(brief.get("veto_if", "")) or None}
            for role, brief in date.role_briefs.items()
        },
        "key": _profile(targets)
        | {
            "acceptable": [_profile(each) for each in targets.get("acceptable_profiles", [])],
            "lookback": guardrails.get("lookback", 2),
            "do_not_fund_again": guardrails.get("repeat_funding_penalty_units", []),
            "do_not_cut_again": guardrails.get("repeat_cut_penalty_units", []),
        },
    }
    return {
        "id": name,
        "company": f"The company is {_spaced(name)}.",
        "units": {
            each["unit_id"]: f"Role: {_spaced(each.get('strategic_role', 'unstated'))}." for each in date.business_units
        },
        "advisers": {role: _temperament(brief) for role, brief in date.role_briefs.items()},
        "quarters": [quarter],
    }


def _unit(unit: Fields, limits: Fields) -> Fields:
    return {
        "share": unit["current_capex_share"],
        "trend": unit["roi_trend"],
        "outlook": unit["growth_outlook"],
        "risk": unit["execution_risk"],
        "capacity": unit["absorptive_capacity"],
    } | {name: limits[f"{name}_share"] for name in ("floor", "ceiling", "locked")}


def _move(theirs: Fields) -> Fields:
    plan = theirs["allocation_plan"]
    changes = {unit: -abs(share) for unit, share in plan["from_units"].items()} | plan["to_units"]
    return {"quarter": theirs["date"], "changes": changes, "reason": theirs.get("ceo_rationale")}


def _temperament(brief: Fields) -> Fields:
    aims: Fields = {name: brief[name] for name in ("watch_for", "must_optimize", "confidence_level") if name in brief}
    return {"priority": f"{brief['priority']}. {_in_words(aims)}", "bias": brief.get("bias_risk")}


def _profile(theirs: Fields) -> Fields:
    return {
        "least": theirs["preferred_min_share"],
        "most": theirs["preferred_max_share"],
        "receivers": theirs["preferred_receiving_units"],
        "protected": theirs.get("protected_units", []),
        "overloaded": theirs.get("overloaded_if_funded", []),
    }


def _in_words(fields: Fields) -> str:
    return " ".join(f"{_spaced(name).capitalize()}: {_spaced(value).rstrip('.')}." for name, value in fields.items())


def _spaced(value: object) -> str:
    return ("; ".join(map(str, value)) if isinstance(value, list) else str(value)).replace("_", " ")
