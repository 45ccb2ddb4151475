"""What a player can do on their turn, and how it is written."""

import re
from enum import StrEnum
from typing import NamedTuple

from .errors import MalformedAction
from .tiles import Numbers, Tile, parse_numbers, write_numbers

Cell = tuple[int, int]


class End(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"


class Spot(NamedTuple):
    """A cell of the grid, and the numbers that a triangle shows at its corners, clockwise."""

    cell: Cell
    corners: Numbers


class Play(NamedTuple):
    """A tile and where it goes. The first tile of a line has no place."""

    tile: Tile
    place: End | Spot | None = None

    def __str__(self) -> str:
        if isinstance(self.place, Spot):
            x, y = self.place.cell
            return f"{write_numbers(self.place.corners)} at {x},{y}"
        return f"{self.tile} {self.place}" if self.place else str(self.tile)


class Stuck(StrEnum):
    """What a player who cannot play does instead."""

    DRAW = "draw"
    PASS = "pass"


Action = Play | Stuck

_ON_LINE = re.compile(r"([0-9]-[0-9])(?: (left|right|up|down))?")
_ON_GRID = re.compile(r"([0-9]-[0-9]-[0-9]) at (-?[0-9]{1,3}) ?, ?(-?[0-9]{1,3})")


def parse_action(text: str) -> Action:
    """Read an action, ignoring letter case and extra spaces."""
    text = " ".join(text.lower().split())
    if text in ("draw", "pass"):
        return Stuck(text)
    if found := _ON_LINE.fullmatch(text):
        return Play(Tile.parse(found[1]), End(found[2]) if found[2] else None)
    if found := _ON_GRID.fullmatch(text):
        corners = parse_numbers(found[1])
        return Play(Tile.of(corners), Spot((int(found[2]), int(found[3])), corners))
    raise MalformedAction('not an action like "6-5", "6-5 left", "3-1-2 at 1,0", "draw" or "pass"')
