"""A layout in SVG units: the poses of its tiles and open ends, and the boxes round them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.engine import Tile
from games.engine.boards.line import End, Line
from games.render.boards.stage import POSES_KEPT, Box, Pose
from games.render.tiles.sprites import HALF

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Placed
from .layout import Layout

TIP_RADIUS = 14  # Of an end's number, at its largest.

_DEGREES = {NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270}  # By where the higher half lies.
_MARGIN = HALF // 2 + 3  # From the centre of a half to the frame, with room for ring and shadow.
_SPARE = 2 * HALF  # The room that a line is given to grow in, on each side that it can.


class Opening(NamedTuple):
    """An open end: where its number stands, and how the next tile would lie there."""

    x: int
    y: int
    plain: Pose  # Joined by its lower half.
    double: Pose
    box: Box  # Round the number and a plain tile.
    box_with_double: Box


class Frame(NamedTuple):
    """One layout, ready to be drawn."""

    layout: Layout
    openings: dict[End, Opening]
    box: Box  # Round the tiles, the ends' numbers and any tile that could come next.

    @property
    def poses(self) -> list[Pose]:
        return [pose_of(placed) for placed in self.layout.tiles]

    @property
    def bare_box(self) -> Box:
        """Round the tiles and the ends' numbers alone."""
        tips = (_square(end.x, end.y, TIP_RADIUS) for end in self.openings.values())
        return _union([*map(_box_of, self.layout.tiles), *tips])

    @property
    def roomy_box(self) -> Box:
        """The box with room for a few more plays, so that the line seldom has to move."""
        left, top, right, bottom = self.box
        if self.layout.reach.quarter:
            return Box(left - _SPARE, top - _SPARE, right + _SPARE, bottom + _SPARE)
        lane = self.layout.arms[End.LEFT].lane
        west, east = (lane.west - 1) * HALF - TIP_RADIUS, (lane.east + 1) * HALF + TIP_RADIUS
        return Box(min(left, round(west)), top - _SPARE, max(right, round(east)), bottom + _SPARE)


def frames_of(line: Line, layouts: Iterable[Layout]) -> list[Frame]:
    doubles_laid = {tile[0] for tile, _ in line.laid if tile[0] == tile[1]}
    frames = []
    for layout in layouts:
        openings = {end: _opening(layout.arms[end]) for end in line.tips}
        ahead = (
            opening.box if opening.double.tile[0] in doubles_laid else opening.box_with_double
            for opening in openings.values()
        )
        frames.append(Frame(layout, openings, _union([*map(_box_of, layout.tiles), *ahead])))
    return frames


@lru_cache(POSES_KEPT)
def pose_of(placed: Placed) -> Pose:
    centre = placed.centre * HALF
    degrees = _DEGREES[placed.high - placed.low]
    return Pose(placed.tile, round(centre.real), round(centre.imag), degrees)


@lru_cache(POSES_KEPT)
def _opening(arm: Arm) -> Opening:
    plain, double = (arm.lay(Tile.of((arm.number + n, arm.number)))[0] for n in (1, 0))
    outward = (plain.low - arm.tip) / abs(plain.low - arm.tip)
    point = plain.low * HALF + outward * (TIP_RADIUS - HALF // 2 - 1)
    x, y = round(point.real), round(point.imag)
    box = _union([_square(x, y, TIP_RADIUS), _box_of(plain)])
    return Opening(x, y, pose_of(plain), pose_of(double), box, _union([box, _box_of(double)]))


@lru_cache(POSES_KEPT)
def _box_of(placed: Placed) -> Box:
    halves = (placed.high * HALF, placed.low * HALF)
    return _union(_square(round(half.real), round(half.imag), _MARGIN) for half in halves)


def _square(x: int, y: int, reach: int) -> Box:
    return Box(x - reach, y - reach, x + reach, y + reach)


def _union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
