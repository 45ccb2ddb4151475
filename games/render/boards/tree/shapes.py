"""Rectangles that lie along one of eight headings, and whether two of them overlap.

A point is a complex number of SVG units. A heading counts eighths of a turn, clockwise from east.
"""

from cmath import rect
from collections.abc import Iterable
from math import pi
from typing import NamedTuple

from games.render.tiles.sprites import HALF

AHEAD = tuple(rect(1, heading * pi / 4) for heading in range(8))
EDGE = HALF / 2  # From the middle of a tile's end to its corner.

# The least and the most of x, y, x + y and x - y. Every side of a rectangle runs along one of
# those four, so two rectangles overlap exactly when all four of their ranges do.
Bounds = tuple[float, float, float, float, float, float, float, float]


class Joint(NamedTuple):
    """The middle of an edge that a tile can be laid against, and the way that it faces."""

    at: complex
    heading: int

    def moved(self, ahead: float, right: float = 0, turn: int = 0) -> "Joint":
        at = self.at + AHEAD[self.heading] * complex(ahead, right)
        return Joint(at, (self.heading + turn) % 8)

    def strip(self, length: float) -> Bounds:
        """The ground ahead, as wide as a tile."""
        return bounds(self.moved(length / 2), length / 2, EDGE - 1)


def bounds(centre: Joint, along: float, across: float) -> Bounds:
    """The bounds of a rectangle that reaches so far from its centre, along and across."""
    x, y, ahead = centre.at.real, centre.at.imag, AHEAD[centre.heading]
    a, b = ahead.real, ahead.imag
    wide, high = along * abs(a) + across * abs(b), along * abs(b) + across * abs(a)
    plus = along * abs(a + b) + across * abs(a - b)
    minus = along * abs(a - b) + across * abs(a + b)
    return (
        x - wide, x + wide, y - high, y + high,
        x + y - plus, x + y + plus, x - y - minus, x - y + minus,
    )  # fmt: skip


def overlapping(one: Bounds, others: Iterable[Bounds]) -> list[Bounds]:
    """Those of the others that overlap this one."""
    a, b, c, d, e, f, g, h = one
    return [
        o
        for o in others
        if a < o[1] and o[0] < b and c < o[3] and o[2] < d
        if e < o[5] and o[4] < f and g < o[7] and o[6] < h
    ]
