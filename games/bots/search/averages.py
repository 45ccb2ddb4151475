"""Averages over deals that have weights."""

from collections.abc import Sequence
from itertools import repeat
from math import hypot, sqrt
from operator import mul, sub
from typing import NamedTuple

CLEAR = 2.0  # How many standard errors a difference must be, to count as more than noise.


class Difference(NamedTuple):
    size: float
    error: float  # Its standard error.

    @property
    def is_clear(self) -> bool:
        """Whether it is surely above 0."""
        return self.size > CLEAR * self.error


def mean(values: Sequence[float], weights: Sequence[float]) -> float:
    """The weighted mean, over as many deals as there are values."""
    return sum(map(mul, values, weights), 0.0) / sum(weights[: len(values)])


def difference(
    one: Sequence[float], other: Sequence[float], weights: Sequence[float]
) -> Difference:
    """By how much the first values exceed the others, on the deals that both have."""
    gaps: list[float] = list(map(sub, one, other))
    size, weights = mean(gaps, weights), weights[: len(gaps)]
    spread = hypot(*map(mul, weights, map(sub, gaps, repeat(size))))
    # Uneven weights leave fewer deals that count, and the spread of few is too small.
    deals = (sum(weights) / hypot(*weights)) ** 2
    return Difference(size, spread * sqrt(deals / max(deals - 2, 0.5)) / sum(weights))


def slope(causes: Sequence[float], effects: Sequence[float], weights: Sequence[float]) -> float:
    """How much the effect rises for each unit of the cause, by least squares."""
    offsets: list[float] = list(map(sub, causes, repeat(mean(causes, weights))))
    weighted: list[float] = list(map(mul, offsets, weights))
    spread = sum(map(mul, weighted, offsets), 0.0)
    return sum(map(mul, weighted, effects), 0.0) / spread if spread else 0
