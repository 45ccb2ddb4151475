"""Where the marks go on the chart of one seat's winning chances, as percentages of its size."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from games.render.history.charts import (
    MOST_LABELS,
    Tick,
    percent,
    percentage_ticks,
    y_of_percentage,
)
from games.reviews.analysis import Choice, Grade


class ChartPoint(NamedTuple):
    round: int
    move: int  # How many had been made in that round.
    chance: float
    grade: Grade | None = None


class Mark(NamedTuple):
    point: ChartPoint
    x: str
    y: str
    left: str  # The left edge of the strip that links to this moment of the replay.


class Chart(NamedTuple):
    marks: list[Mark]
    strip: str  # Its width.
    line: str
    area: str  # Between the line and an even share of the wins.
    even: str
    up: list[Tick]
    dividers: list[str]
    across: list[Tick]  # The rounds' numbers, if there is more than one.


def points_of(
    choices: Sequence[Choice], graded: Collection[Choice], ends: Sequence[tuple[int, float]]
) -> list[ChartPoint]:
    """The chart's points: one for each choice and each round's end.

    `ends` has each round's length and final chance.
    """
    places = {(choice.round, choice.action) for choice in graded}
    points = [
        ChartPoint(c.round, c.action - 1, c.chance_after, c.gap.grade if c[:2] in places else None)
        for c in choices
    ]
    points += [ChartPoint(number, *end) for number, end in enumerate(ends, 1)]
    return sorted(points, key=lambda point: point[:2])


def chart_of(points: Sequence[ChartPoint], sides: int) -> Chart:
    """Lay out the chart. Its line starts from an even share, before the first deal."""
    step, even = 100 / len(points), y_of_percentage(100 / sides)
    spots = [(step * n, y_of_percentage(point.chance)) for n, point in enumerate(points, 1)]
    line = " ".join(f"{x:.2f},{y:.2f}" for x, y in [(0, even), *spots])
    ends = {point.round: x for point, (x, _) in zip(points, spots, strict=True)}
    middles = [((ends.get(number - 1, 0) + x) / 2, number) for number, x in ends.items()]
    across: list[tuple[float, int]] = []
    for x, number in middles:
        if not across or x - across[-1][0] >= ceil(100 / MOST_LABELS):
            across.append((x, number))
    return Chart(
        marks=[
            Mark(point, percent(x), percent(y), percent(x - step / 2))
            for point, (x, y) in zip(points, spots, strict=True)
        ],
        strip=percent(step + 0.05),
        line=line,
        area=f"{line} 100,{even:.2f}",
        even=percent(even),
        up=percentage_ticks(),
        dividers=[percent(x) for x in ends.values()],
        across=[Tick(percent(x), number) for x, number in across] if len(ends) > 1 else [],
    )
