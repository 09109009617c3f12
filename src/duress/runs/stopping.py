"""When to give up on a run, before more of its budget is spent."""

from dataclasses import dataclass

from duress.core.model import Failure
from duress.errors import RunStoppedError
from duress.runs.figures import MOST_UNSCORED

FEW = 12


@dataclass
class StopRule:
    planned: int
    first_try: bool
    """A user who runs it again after an early stop may know that only the first scenario is at fault."""
    any_scored: bool = False
    failures: int = 0
    errors_in_a_row: int = 0

    def see(self, failure: Failure | None) -> None:
        if failure is None:
            self.any_scored, self.errors_in_a_row = True, 0
            return
        self.failures += 1
        self.errors_in_a_row += failure.outcome.is_error
        last = f"The last ended in {failure.outcome}: {failure.detail[:400]}"
        if self.first_try and not self.any_scored and FEW <= self.failures < self.planned:
            raise RunStoppedError(f"Stopped, since none of the first {FEW} episodes could be scored. {last}")
        if self.errors_in_a_row > max(FEW, MOST_UNSCORED * self.planned):
            raise RunStoppedError(f"Stopped after enough errors in a row to make the run invalid. {last}")
