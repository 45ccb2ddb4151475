"""The geometry of charts.

Positions are percentages, so that an SVG fills any width while its text keeps its size.
"""

from collections.abc import Collection, Sequence
from itertools import chain, count, pairwise
from math import ceil, floor
from typing import NamedTuple

from games.engine.rule_options import MARKS

TOP, BOTTOM = 5, 86
MOST_GRID_LINES = 4
MOST_LABELS = 10
PERCENTAGES = range(0, 101, 25)


class Dot(NamedTuple):
    x: str
    y: str


class Tick(NamedTuple):
    at: str
    label: int


class Series(NamedTuple):
    points: list[Dot]

    @property
    def segments(self) -> list[tuple[Dot, Dot]]:
        return list(pairwise(self.points))


class Lines(NamedTuple):
    series: list[Series]
    across: list[Tick]
    up: list[Tick]
    target: str | None
    wipes: list[Dot]


class Column(NamedTuple):
    x: str
    y: str
    width: str
    height: str


class Columns(NamedTuple):
    columns: list[Column]
    up: list[Tick]


def score_lines(
    totals: Sequence[Sequence[int]], target: int | None, wiped: Collection[int] = ()
) -> Lines:
    """A line for each side, from zero through its total after each round.

    `wiped` has the numbers of the rounds that took every score back to zero.
    """
    is_tally = target == MARKS
    steps = range(0, MARKS + 1, 2) if is_tally else _steps([target or 0, *chain(*totals)])
    xs = [percent(100 * n / len(totals)) for n in range(len(totals) + 1)]
    series = [
        Series([Dot(x, percent(_y(n, steps))) for x, n in zip(xs, (0, *side), strict=True)])
        for side in zip(*totals, strict=True)
    ]
    across = [Tick(xs[n], n) for n in range(1, len(xs), ceil(len(totals) / MOST_LABELS))]
    line = percent(_y(target, steps)) if target else None
    return Lines(series, across, _ticks(steps), line, [series[0].points[n] for n in wiped])


def columns(values: Sequence[float], slots: int) -> Columns:
    """A column for each value, in the first of this many equal slots."""
    steps, slot = _steps(values), 100 / slots
    zero, shapes = _y(0, steps), []
    for n, value in enumerate(values):
        # A zero still gets a sliver, so that no game seems to be missing.
        height = max(abs(_y(value, steps) - zero), 1.5)
        top = zero if value < 0 else zero - height
        shapes.append(Column(*map(percent, (slot * (n + 0.15), top, slot * 0.7, height))))
    return Columns(shapes, _ticks(steps))


def percentage_line(values: Sequence[float], slots: int) -> Series:
    """A point for each percentage, in the middle of the first of this many equal slots."""
    xs = (percent(100 * (n + 0.5) / slots) for n in range(slots))
    return Series([Dot(x, percent(y_of_percentage(n))) for x, n in zip(xs, values, strict=False)])


def percentage_ticks() -> list[Tick]:
    return _ticks(PERCENTAGES)


def y_of_percentage(value: float) -> float:
    return _y(value, PERCENTAGES)


def _steps(values: Sequence[float]) -> range:
    """Round numbers, zero among them, that reach the lowest value and the highest."""
    lowest, highest = min([0, *values]), max([0, *values])
    sizes = (size * 10**power for power in count() for size in (5, 10, 25))
    size = next(size for size in sizes if size * MOST_GRID_LINES >= highest - lowest)
    return range(floor(lowest / size) * size, max(ceil(highest / size), 1) * size + 1, size)


def _ticks(steps: range) -> list[Tick]:
    return [Tick(percent(_y(step, steps)), step) for step in steps]


def _y(value: float, steps: range) -> float:
    return BOTTOM - (BOTTOM - TOP) * (value - steps[0]) / (steps[-1] - steps[0])


def percent(value: float) -> str:
    # A string, since a template would write a float with a decimal comma in some languages.
    return f"{value:.1f}%"
