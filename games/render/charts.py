"""Where the marks of a chart go.

Positions are percentages, so that an SVG fills any width while its text keeps its size.
"""

from collections.abc import Sequence
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

TOP, BOTTOM = 5, 86
MOST_GRID_LINES = 4
MOST_LABELS = 10


class Point(NamedTuple):
    x: str
    y: str


class Tick(NamedTuple):
    at: str
    label: int


class Series(NamedTuple):
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


class Lines(NamedTuple):
    series: list[Series]
    across: list[Tick]
    up: list[Tick]
    target: str | None


class Column(NamedTuple):
    x: str
    y: str
    width: str
    height: str


class Columns(NamedTuple):
    columns: list[Column]
    up: list[Tick]


def score_lines(totals: Sequence[Sequence[int]], target: int | None) -> Lines:
    """A line for each side, from zero through its total after each round."""
    steps = _steps(max(target or 0, *map(max, totals)))
    xs = [_percent(100 * n / len(totals)) for n in range(len(totals) + 1)]
    series = [
        Series([Point(x, _percent(_y(n, steps))) for x, n in zip(xs, (0, *side), strict=True)])
        for side in zip(*totals, strict=True)
    ]
    across = [Tick(xs[n], n) for n in range(1, len(xs), ceil(len(totals) / MOST_LABELS))]
    return Lines(series, across, _ticks(steps), _percent(_y(target, steps)) if target else None)


def columns(values: Sequence[float], slots: int) -> Columns:
    """A column for each value, in the first of this many equal slots."""
    steps, slot = _steps(max(values, default=0)), 100 / slots
    # A zero still gets a sliver, so that no game seems to be missing.
    tops = [min(_y(value, steps), BOTTOM - 1.5) for value in values]
    shapes = [
        Column(*map(_percent, (slot * (n + 0.15), top, slot * 0.7, BOTTOM - top)))
        for n, top in enumerate(tops)
    ]
    return Columns(shapes, _ticks(steps))


def _steps(highest: float) -> range:
    """Round numbers from zero that reach the highest value."""
    sizes = (size * 10**power for power in count() for size in (5, 10, 25))
    size = next(size for size in sizes if size * MOST_GRID_LINES >= highest)
    return range(0, max(ceil(highest / size), 1) * size + 1, size)


def _ticks(steps: range) -> list[Tick]:
    return [Tick(_percent(_y(step, steps)), step) for step in steps]


def _y(value: float, steps: range) -> float:
    return BOTTOM - (BOTTOM - TOP) * value / steps[-1]


def _percent(value: float) -> str:
    # A string, since a template would write a float with a decimal comma in some languages.
    return f"{value:.1f}%"
