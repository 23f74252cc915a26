"""How much work one question may take. It is counted, never timed, so answers repeat."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from bridge.checkpoints import Checkpoint, never_stop
from bridge.errors import UserError
from bridge.model.odds import Effort

# What each piece of work costs, where one addition of two weights costs 1.
QUESTION = 8_000
"""Assembling a question's rules, and checking its sheets."""
RUN = 1_000
"""Beginning a run of the procedures."""
STEP = 300
"""Working out one total, for ordinary sheets and rules."""
THROW = 60
"""Throwing one expression."""
DIE = 3
"""Each die of a trial."""
COMPARISON = 100
"""Seeing whether two runs came to the same."""


class Limits(NamedTuple):
    work: int
    """For the exact answer."""
    samples: int
    """The most trials for an estimate."""
    sampling_work: int
    """Cuts the trials short where each of them has very many dice or targets."""

    def shared(self, ways: int) -> "Limits":
        """For each of several questions that are answered together."""
        return Limits(self.work // ways, self.samples, self.sampling_work // ways)


LIMITS: dict[Effort, Limits] = {
    "full": Limits(4_000_000, 2_000, 4_000_000),
    "quick": Limits(1_000_000, 200, 600_000),
}
MOST_WORK = 8_000_000
"""For one whole request, however many questions it holds. It is about a thousand rolls."""


class TooMuchWorkError(UserError):
    def __init__(self) -> None:
        super().__init__(
            "The odds of this action would take too long even to estimate. "
            "Ask about fewer attackers, targets or dice.",
        )


class OverBudgetError(Exception):
    """The exact answer would take too long."""


class Allowance:
    """The work that a request has left."""

    def __init__(self, checkpoint: Checkpoint = never_stop) -> None:
        self.checkpoint = checkpoint
        self.left = MOST_WORK

    @contextmanager
    def at_most_half(self) -> Iterator[None]:
        """For work that can be done without. Past half of what is left, it is dropped."""
        kept_back = self.left // 2
        self.left -= kept_back
        with suppress(TooMuchWorkError):
            yield
        self.left += kept_back


class Budget:
    """The work that one attempt at one question may take, out of its request's allowance."""

    def __init__(self, allowance: Allowance, limit: float = math.inf) -> None:
        self._allowance = allowance
        self._limit = limit
        self.spent = 0

    def spend(self, work: int) -> None:
        """Call it before doing the work."""
        if self.spent + work > self._limit:
            raise OverBudgetError
        allowance = self._allowance
        if work > allowance.left:
            raise TooMuchWorkError
        self.spent += work
        allowance.left -= work
        allowance.checkpoint()
