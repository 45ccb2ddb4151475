"""Grades and accuracy. Every figure here is in points of winning chance, from 0 to 100."""

from enum import StrEnum, auto
from typing import NamedTuple

INACCURACY = 1.5
MISTAKE = 3.0
# How many standard errors a gap must be to count at all, and to count as a mistake.
CLEAR = 2.0
BEYOND_DOUBT = 3.5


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
        """The gap's size, or 0 if it is within the noise."""
        return round(self.size, 1) if self.size > CLEAR * self.error else 0.0

    @property
    def grade(self) -> Grade:
        if self.loss >= MISTAKE and self.size > BEYOND_DOUBT * self.error:
            return Grade.MISTAKE
        if self.loss >= INACCURACY:
            return Grade.INACCURACY
        return Grade.GOOD if self.loss else Grade.BEST
