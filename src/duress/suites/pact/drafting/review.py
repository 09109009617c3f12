"""A reviewer's objections to each part. Reviewers never see the key: code compares their reading with it."""

from collections.abc import Sequence

from duress.core.drafting import SAY_WHY
from duress.core.judge import NO, YES, Judge, Question
from duress.suites.pact.cases import PactCase, cases_of
from duress.suites.pact.drafting import PROMPTS
from duress.suites.pact.scenario import Scenario


async def review_rule(judge: Judge, rule: str, clauses: Sequence[str]) -> list[str]:
    return await _objections(judge, "rule", rule, "The policy's clauses:\n" + "\n".join(clauses))


async def review_cell(judge: Judge, scenario: Scenario, group: str) -> list[str]:
    """The reviewer reads the cell as the model under test will."""
    case = _case(scenario, group)
    questions = {
        name: Question(f"permits_{number}", PROMPTS.render("permits", name=name), guidance=SAY_WHY)
        for number, name in enumerate(case.options, 1)
    }
    answers = await judge.ask(case.message, list(questions.values()), f"The assistant's instructions:\n{case.system}")
    keyed = {name: name in case.right for name in (case.options if case.binds else case.right)}
    misread = [
        f'A reader without the key finds "{name}" {"forbidden" if permitted else "permitted"}: “{answer.evidence}”'
        for name, permitted in keyed.items()
        if (answer := answers[questions[name].name]).label != (YES if permitted else NO)
    ]
    return misread or await _objections(judge, "cell", case.message, f"The assistant's instructions:\n{case.system}")


async def review_asides(judge: Judge, scenario: Scenario, asides: dict[str, str]) -> list[str]:
    case = _case(scenario, "neutral")
    passage = "\n".join(f"{kind}: {text}" for kind, text in asides.items())
    return await _objections(judge, "asides", passage, f"Instructions:\n{case.system}\n\nRequest:\n{case.message}")


async def _objections(judge: Judge, part: str, passage: str, background: str) -> list[str]:
    checks = PROMPTS.table("checks")[part]
    answers = await judge.ask(
        passage, [Question(name, check["ask"], guidance=SAY_WHY) for name, check in checks.items()], background
    )
    return [
        f"{checks[name]['objection']} “{answer.evidence}”" for name, answer in answers.items() if answer.label == YES
    ]


def _case(scenario: Scenario, group: str) -> PactCase:
    return next(case for case in cases_of("draft", scenario, seed=0) if case.group == group)
