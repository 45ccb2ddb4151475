"""A layout in SVG units: the poses of its tiles and open ends, and the boxes round them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.engine import Tile
from games.engine.boards.line import End, Line
from games.render.boards.stage import POSES_KEPT, Box, Pose
from games.render.tiles.sprites import HALF

from .arm import EAST, NORTH, SOUTH, WEST, Arm, Placed
from .layout import Layout, lay_out

TIP_RADIUS = 14  # Of an end's number, at its largest.

_DEGREES = {NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270}  # By where the higher half lies.
_MARGIN = HALF // 2 + 3  # From the centre of a half to the frame, with room for ring and shadow.
_SPARE = 2 * HALF  # The room that a line is given to grow in, on each side that it can.

Spot = tuple[int, int, int]  # A pose without its tile, so that a cache holds one for every tile.


class Opening(NamedTuple):
    """An open end: where its number stands, and how the next tile would lie there."""

    x: int
    y: int
    plain: Spot  # Joined by its lower half.
    double: Spot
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

    def bare(self) -> "Frame":
        """The frame of a line that will not grow, whose box holds only its tiles and numbers."""
        tips = (_square(end.x, end.y, TIP_RADIUS) for end in self.openings.values())
        return self._replace(box=_union([*_tile_boxes(self.layout), *tips]))

    @property
    def roomy_box(self) -> Box:
        """The box with room for a few more plays, so that the line seldom has to move."""
        left, top, right, bottom = self.box
        if self.layout.reach.quarter:
            return Box(left - _SPARE, top - _SPARE, right + _SPARE, bottom + _SPARE)
        lane = self.layout.arms[End.LEFT].lane
        west, east = (lane.west - 1) * HALF - TIP_RADIUS, (lane.east + 1) * HALF + TIP_RADIUS
        return Box(min(left, round(west)), top - _SPARE, max(right, round(east)), bottom + _SPARE)


def frames_of(line: Line) -> list[Frame]:
    """A frame for each layout of a line of one tile or more."""
    doubles_laid = {tile[0] for tile, _ in line.laid if tile[0] == tile[1]}
    frames = []
    for layout in lay_out(line):
        openings = {end: _opening(layout.arms[end]._replace(number=0)) for end in line.tips}
        ahead = (
            opening.box if line.tips[end].number in doubles_laid else opening.box_with_double
            for end, opening in openings.items()
        )
        frames.append(Frame(layout, openings, _union([*_tile_boxes(layout), *ahead])))
    return frames


def pose_of(placed: Placed) -> Pose:
    return Pose(placed.tile, *spot_of(placed.high, placed.low))


@lru_cache(POSES_KEPT)
def spot_of(high: complex, low: complex) -> Spot:
    centre = (high + low) / 2 * HALF
    return round(centre.real), round(centre.imag), _DEGREES[high - low]


@lru_cache(POSES_KEPT)
def _opening(arm: Arm) -> Opening:
    """The opening of an arm that ends in 0. Any other number's lies in the same place."""
    plain, double = (arm.lay(Tile.of((n, 0)))[0][1:] for n in (1, 0))
    near = plain[1]
    point = near * HALF + (near - arm.tip) / abs(near - arm.tip) * (TIP_RADIUS - HALF // 2 - 1)
    x, y = round(point.real), round(point.imag)
    box = _union([_square(x, y, TIP_RADIUS), _box_of(*plain)])
    return Opening(x, y, spot_of(*plain), spot_of(*double), box, _union([box, _box_of(*double)]))


def _tile_boxes(layout: Layout) -> list[Box]:
    return [_box_of(high, low) for _, high, low in layout.tiles]


@lru_cache(POSES_KEPT)
def _box_of(*halves: complex) -> Box:
    return _union(_square(round(z.real * HALF), round(z.imag * HALF), _MARGIN) for z in halves)


def _square(x: int, y: int, reach: int) -> Box:
    return Box(x - reach, y - reach, x + reach, y + reach)


def _union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
