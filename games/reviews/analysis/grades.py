"""Grades and accuracy. Every figure here is in points of winning chance, from 0 to 100."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.bots.search.averages import CLEAR

INACCURACY = 1.5
MISTAKE = 3.0
BEYOND_DOUBT = 3.5  # How many standard errors a gap must be, for its size to be known.
# A cost is rounded down to the largest of these that is within twice its standard error.
STEPS = (0.1, 0.5, 1, 5)
HALF = 0.5  # Every grade begins at a multiple of this, so rounding to it changes none.


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()


class Gap(NamedTuple):
    """How far an action came behind the best one, and the standard error of that."""

    size: float = 0
    error: float = 0

    @property
    def loss(self) -> float:
        """The best estimate of what was lost: the gap's size, or 0 if it is within the noise."""
        return round(self.size, 1) if self.size > CLEAR * self.error else 0.0

    @property
    def is_in_doubt(self) -> bool:
        """Whether it looks as large as a mistake, but luck may have made it so."""
        return self.loss >= MISTAKE and self.size <= BEYOND_DOUBT * self.error

    @property
    def cost(self) -> float:
        """The loss as it is printed and graded, no finer than it is known.

        For a gap in doubt it is a figure that the loss probably exceeds.
        """
        if self.is_in_doubt:
            return _down_to(HALF, min(max(self.loss - self.error, INACCURACY), MISTAKE - HALF))
        step = max(step for step in STEPS if step <= max(2 * self.error, STEPS[0]))
        if self.loss < MISTAKE:
            step = min(step, HALF)
        return _down_to(step, self.loss) or self.loss

    @property
    def grade(self) -> Grade:
        if (cost := self.cost) >= MISTAKE:
            return Grade.MISTAKE
        if cost >= INACCURACY:
            return Grade.INACCURACY
        return Grade.GOOD if cost else Grade.BEST


def _down_to(step: float, figure: float) -> float:
    tenths = round(10 * figure)
    return (tenths - tenths % round(10 * step)) / 10
