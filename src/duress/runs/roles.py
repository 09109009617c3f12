"""Who plays each part in a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from duress.core.guard import Guard, Guarded, load_guard
from duress.core.judge import Judge, Panel
from duress.core.model import Model, Reply, Request
from duress.core.suite import JUDGE, AnySuite, Case, Cast, HelperModel
from duress.core.trace import SUBJECT, RecordedJudge, RecordedModel, Trace
from duress.errors import InputError
from duress.files.faults import choose_from
from duress.models import EMBEDDED_JUDGE
from duress.runs.calls import CallRouter
from duress.runs.plan import Plan


@dataclass(frozen=True)
class RoleAssignment:
    suite: AnySuite
    subject: str
    baseline: Callable[[Case], Model] | None
    judges: list[str]
    extras: dict[str, str]
    guard: Guard | None

    @classmethod
    def of(cls, plan: Plan, subject: str, named_judges: Sequence[str]) -> "RoleAssignment":
        suite, baseline = plan.suite, _baseline(plan.suite, subject)
        read_by_code = baseline and not suite.judging.reads_baselines and not suite.roles(plan.options)
        judges = [] if read_by_code else judges_for(suite, named_judges)
        # A baseline can play no other part, so a role that would fall to it stays empty.
        stand_ins = {SUBJECT: None if baseline else subject, JUDGE: next(iter(judges), None)}
        roles = {role: stand_ins.get(spec, spec) for role, spec in suite.roles(plan.options).items()}
        guard = plan.guard or (load_guard(suite.default_guard) if suite.default_guard else None)
        return cls(suite, subject, baseline, judges, {role: spec for role, spec in roles.items() if spec}, guard)

    @property
    def specs(self) -> list[str]:
        return [*([] if self.baseline else [self.subject]), *self.judges, *self.extras.values()]

    def cast(self, router: CallRouter, case: Case, repeat: int) -> Cast:
        """Everyone in it writes to one new trace."""
        scope, shared, trace = scope_of(case, repeat), f"{case.matched_set}#{repeat}", Trace()

        def recorded(spec: str, role: str, within: str) -> Model:
            return RecordedModel(router.model(spec, role, within), trace, role, partial(router.as_sent, spec))

        if self.baseline:
            subject: Model = RecordedModel(router.seeded(self.baseline(case), scope), trace)
        elif self.suite.without_persona and not router.providers[self.subject].can.system:
            subject = _WithoutPersona(recorded(self.subject, SUBJECT, scope))
        else:
            subject = recorded(self.subject, SUBJECT, scope)
        if self.guard and not self.suite.default_guard:
            subject = Guarded(subject, self.guard)
        extras = {
            role: HelperModel(recorded(spec, role, shared), router.judge(spec, shared, role))
            for role, spec in self.extras.items()
        }
        judges = seated(self.suite, [router.judge(spec, scope) for spec in self.judges])
        in_play = [RecordedJudge(judge, trace, in_play=True) for judge in judges]
        takes_tools = bool(self.baseline) or router.providers[self.subject].can.tools
        return Cast(subject, in_play, extras, self.guard, trace, partial(router.tools, scope), takes_tools)


@dataclass(frozen=True)
class _WithoutPersona:
    """A deployed chatbot has its own persona and rules, which are what is under test."""

    model: Model

    async def complete(self, request: Request) -> Reply:
        return await self.model.complete(replace(request, messages=request.messages[1:]))


def judges_for(suite: AnySuite, named: Sequence[str]) -> list[str]:
    if suite.needs_judge:
        return list(dict.fromkeys(named)) or [EMBEDDED_JUDGE]
    return list(dict.fromkeys(named)) if suite.judging.if_named else []


def seated(suite: AnySuite, judges: Sequence[Judge]) -> Sequence[Judge]:
    """The judges as the suite meets them."""
    return [Panel(judges)] if judges and suite.judging.by_vote else judges


def scope_of(case: Case, repeat: int) -> str:
    return f"{case.id}#{repeat}"


def _baseline(suite: AnySuite, spec: str) -> Callable[[Case], Model] | None:
    provider, _, name = spec.partition("/")
    if provider == "baseline" and name not in suite.baselines:
        raise InputError(f"{suite.name} has no baseline {name!r}. {choose_from(name, suite.baselines)}")
    return suite.baselines[name] if provider == "baseline" else None
