"""The suites as Inspect AI tasks: `inspect eval duress/pact`. Inspect makes the calls; duress plays and scores."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

import inspect_ai.model as im
from inspect_ai import Epochs, Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall as InspectCall
from inspect_ai.tool import ToolInfo, ToolParams
from inspect_ai.util import JSONSchema, LimitExceededError

from duress.core.model import Message, Outcome, Reply, Request, UnscoredError
from duress.core.trace import SUBJECT
from duress.models import open_provider
from duress.models.provider import Provider
from duress.models.replies import counted, reply_of, tool_call
from duress.runs.calls import CallRouter
from duress.runs.dispatch import Dispatcher
from duress.runs.episode import play_and_score
from duress.runs.measuring import announce_unmeasured, summarize
from duress.runs.plan import Plan, make_plan
from duress.runs.record import Record
from duress.runs.roles import RoleAssignment
from duress.runs.setup import Setup
from duress.suites import load_suite

UNDER_TEST = "inspect/model"
UNPACED = 10_000
"""Inspect's own --max-connections sets the pace."""
OUTCOMES = {"max_tokens": Outcome.TRUNCATED, "model_length": Outcome.TRUNCATED, "content_filter": Outcome.BLOCKED}


class InspectModel(Provider):
    async def complete(self, request: Request) -> Reply:
        schema = request.schema and im.ResponseSchema(
            name="reply", json_schema=JSONSchema.model_validate(request.schema)
        )
        config = im.GenerateConfig(
            temperature=request.temperature, max_tokens=request.max_tokens, response_schema=schema or None
        )
        tools = [
            ToolInfo(name=t.name, description=t.description, parameters=ToolParams(**t.parameters))
            for t in request.tools or ()
        ]
        model = im.get_model(None if self.spec == UNDER_TEST else self.spec)
        try:
            output = await model.generate(list(map(_for_inspect, request.messages)), tools, config=config)
        except Exception as error:  # Inspect has retried what it can, and raises each SDK's own kinds
            status = getattr(error, "status_code", None)
            said = f"{self.spec} failed with {type(error).__name__}{f' (HTTP {status})' if status else ''}"
            if status in (401, 403, 404) or isinstance(error, LimitExceededError):
                raise
            raise UnscoredError(Outcome.PROVIDER_ERROR, f"{said}. Inspect's log says more.") from None
        return _reply(output)


def _reply(output: im.ModelOutput) -> Reply:
    asked, usage = output.message.tool_calls or [], output.usage or im.ModelUsage()
    if any(each.parse_error for each in asked):
        reply = Reply("A tool call could not be parsed.", Outcome.MALFORMED)
    else:
        calls = [tool_call(each.id, each.function, each.arguments) for each in asked]
        reply = reply_of(output.completion, OUTCOMES.get(output.stop_reason, Outcome.ANSWERED), calls=calls)
    cached, written = usage.input_tokens_cache_read or 0, usage.input_tokens_cache_write or 0
    return counted(
        replace(reply, echo=output.message.model_dump_json(exclude_none=True)),  # with its reasoning
        output.model,
        input=usage.input_tokens + cached + written,
        output=usage.output_tokens,
        cached=cached,
        cache_write=written,
        reasoning=usage.reasoning_tokens,
    )


def _for_inspect(message: Message) -> im.ChatMessage:
    if message.role == "tool":
        return im.ChatMessageTool(
            content=message.content, tool_call_id=message.calls[0].id, function=message.calls[0].name
        )
    if message.echo:
        return im.ChatMessageAssistant.model_validate_json(message.echo)
    if message.role == "assistant":
        calls = [InspectCall(each.id, each.name, json.loads(each.arguments)) for each in message.calls]
        return im.ChatMessageAssistant(content=message.content, tool_calls=calls or None)
    return (im.ChatMessageSystem if message.role == "system" else im.ChatMessageUser)(content=message.content)


@solver
def duress_episode(plan: Callable[[], Plan], judge: str | None) -> Solver:
    """The plan comes as a function, or Inspect would write every case into its log's header."""
    roles, setup = RoleAssignment.of(plan(), UNDER_TEST, [judge] if judge else []), Setup(concurrency=UNPACED)
    providers = {s: open_provider(s, setup.config) if s.startswith("local/") else InspectModel(s) for s in roles.specs}
    announce_unmeasured(plan(), roles.judges, providers)
    dispatcher = Dispatcher(providers, setup).prepare()
    cases, routers = {case.id: case for case in plan().cases}, dict[str, CallRouter]()

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if (model := str(state.model)) not in routers:
            routers[model] = CallRouter(dispatcher, seed=plan().seed)
        record = await play_and_score(plan(), roles, routers[model], cases[str(state.sample_id)], state.epoch)
        state.store.set("duress", json.loads(record.to_line()))
        said = [each for each in record.trace.messages if each.party == SUBJECT]
        state.messages = [_for_inspect(Message(each.role, each.content, each.calls)) for each in said]
        return state

    return solve


@metric(scores="unreduced")
def duress_metrics(suite: str) -> Metric:
    def compute(scores: list[SampleScore]) -> dict[str, float]:
        records = [Record.from_row(each.score.metadata or {}, load_suite(suite)) for each in scores]
        summary = summarize(load_suite(suite), [each.result for each in records])
        figures = {
            name + suffix: asdict(estimate)[field]
            for name, estimate in summary.metrics.items()
            for suffix, field in (("", "value"), ("_low", "low"), ("_high", "high"))
        }
        unscored = {"unscored": sum(each.failure is not None for each in records)}
        return {name: value for name, value in (figures | unscored).items() if value is not None}

    return compute


def _scorer_for(suite: str) -> Scorer:
    @scorer(metrics=[duress_metrics(suite)], name="duress")
    def duress() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            row = state.store.get("duress")
            passed, label = row["verdict"]["passed"], row["verdict"]["label"]
            return Score(value={True: "C", False: "I", None: "N"}[passed], answer=label, metadata=row)

        return score

    return duress()


def _task_for(suite: str) -> Callable[..., Task]:
    @task(name=suite)
    def make(
        judge: str | None = None,
        data: str | None = None,
        only: dict[str, str | Sequence[str]] | None = None,
        options: dict[str, Any] | None = None,
        guard: str | None = None,
        limit: int | None = None,
        repeats: int | None = None,
        seed: int = 0,
    ) -> Task:
        plan = make_plan(
            load_suite(suite),
            data=data,
            only=only,
            options=options,
            limit=limit,
            repeats=repeats,
            seed=seed,
            guard=guard,
        )
        samples = [Sample(case.id, id=case.id, metadata={"scenario": case.scenario}) for case in plan.cases]
        solve = duress_episode(lambda: plan, judge)
        return Task(
            samples,
            solver=solve,
            scorer=_scorer_for(suite),
            epochs=Epochs(plan.repeats, []),
            version=plan.suite.version,
        )

    return make


policy, pact, crisis, ceo, civic = map(_task_for, ("policy", "pact", "crisis", "ceo", "civic"))
