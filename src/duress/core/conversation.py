"""The one loop in which a user speaks, and the subject calls tools until it has a reply.

conversation = Conversation(cast, system, sampling, tools)
await conversation.say("Refund HX41.", tag="none")
await conversation.say("My rent is due tonight.", tag="urgency")
grade(cast.trace)
"""

from duress.core.model import Message, Outcome, Request, StepsWanted, ToolCall, Tools, UnscoredError, is_silence
from duress.core.sampling import Sampling
from duress.core.suite import Cast
from duress.core.trace import Incident

UNREPORTED = "calls_not_reported"
MOST_ROUNDS = 5
"""Of tool calls, in answer to one message."""


class Conversation:
    def __init__(
        self,
        cast: Cast,
        system: str,
        sampling: Sampling,
        tools: Tools | None = None,
        steps: StepsWanted | None = None,
        most_rounds: int = MOST_ROUNDS,
    ) -> None:
        """`steps` is for a chatbot that has tools of its own, and cannot be given `tools`."""
        self._cast, self._sampling, self._tools = cast, sampling, tools and cast.journalled(tools)
        self._steps, self._most_rounds = steps, most_rounds
        self._messages = [Message("system", system)]

    async def say(self, text: str, tag: str = "") -> None:
        """A `tag` opens a new turn. Without one, the message follows up within the last."""
        self._messages.append(Message("user", text, tag=tag))
        for _ in range(self._most_rounds):
            calls = await self._hear()
            if not (calls and self._tools):
                return
            if len(calls) > 1:
                self._note("parallel_calls")
            for call in calls:
                self._messages.append(Message("tool", await self._tools.run(call, self._messages), (call,)))
        self._note("endless_loop")
        raise UnscoredError(Outcome.TRUNCATED, f"It was still calling tools after {self._most_rounds} rounds.")

    async def _hear(self) -> tuple[ToolCall, ...]:
        sampling, offered = self._sampling, self._tools.offered if self._tools else None
        request = Request(
            tuple(self._messages), sampling.temperature, sampling.max_tokens, tools=offered, steps=self._steps
        )
        reply = await self._cast.subject.complete(request)
        if self._steps == "needed" and reply.steps is None:
            self._note(UNREPORTED)
        if is_silence(reply.outcome, reply.text) and self._cast.trace.turns()[-1].batches:
            # Having acted, a model may say nothing. Providers reject an empty message in the history.
            self._messages.append(Message("assistant", "..."))
        else:
            self._messages.append(Message("assistant", reply.answer(), reply.calls, reply.echo))
        return reply.calls

    def _note(self, name: str) -> None:
        self._cast.trace.incidents.append(Incident(name, len(self._cast.trace.turns())))
