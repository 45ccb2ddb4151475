"""The board of Triangles: cells that point up and down by turns, meeting at shared points."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from operator import or_
from typing import ClassVar, NamedTuple, Self

from games.engine.actions import Play
from games.engine.tile_sets import TRIANGLES, Mask, TileSet
from games.engine.tiles import Numbers, Tile, parse_numbers, turns, write_numbers

from .board import Board

Cell = tuple[int, int]
Point = tuple[int, int]
Needs = tuple[int | None, ...]  # The number at each corner of a cell; None where any will do.

ORIGIN: Cell = (0, 0)

_PLAY = re.compile(r"([0-9]-[0-9]-[0-9]) at (-?[0-9]{1,3}) ?, ?(-?[0-9]{1,3})")


class Spot(NamedTuple):
    """A triangle's place on the grid: its cell, and its corners' numbers, clockwise."""

    cell: Cell
    corners: Numbers

    def write(self, tile: Tile) -> str:
        x, y = self.cell
        return f"{write_numbers(self.corners)} at {x},{y}"


def points_up(cell: Cell) -> bool:
    return sum(cell) % 2 == 0


@cache
def corners_of(cell: Cell) -> tuple[Point, Point, Point]:
    """The cell's corners, clockwise."""
    x, y = cell
    if points_up(cell):
        return (x, y), (x + 1, y + 1), (x - 1, y + 1)
    return (x - 1, y), (x + 1, y), (x, y + 1)


def neighbours_of(cell: Cell) -> tuple[Cell, Cell, Cell]:
    """The cells that share a side with this one."""
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y + 1 if points_up(cell) else y - 1)


@cache
def cells_round(point: Point) -> tuple[Cell, ...]:
    """The six cells that meet at the point."""
    x, y = point
    return tuple((x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0))


def hexagons_at(filled: frozenset[Cell], cell: Cell) -> list[tuple[Cell, ...]]:
    """The cells of each full hexagon that this one is part of."""
    return [six for six in map(cells_round, corners_of(cell)) if filled.issuperset(six)]


def bridge_at(filled: frozenset[Cell], cell: Cell) -> tuple[Cell, ...]:
    """The cells of the bridge that this cell makes, or () if it makes none.

    A bridge is a cell with one neighbour, whose far corner touches another tile.
    """
    beside = filled.intersection(neighbours_of(cell))
    if len(beside) != 1:
        return ()
    [far_corner] = set(corners_of(cell)).difference(*map(corners_of, beside))
    across = filled.intersection(cells_round(far_corner)) - {cell}
    return (*beside, cell, *sorted(across)) if across else ()


@cache
def _meeting(needs: Needs) -> tuple[tuple[Tile, Numbers], ...]:
    """Each tile that fits a cell with these needs, in each rotation that fits."""
    return tuple(
        (tile, turn)
        for tile in TRIANGLES.tiles
        for turn in turns(tile)
        if all(need in (None, number) for need, number in zip(needs, turn, strict=True))
    )


@cache
def _mask_meeting(needs: Needs) -> Mask:
    return TRIANGLES.mask_of({tile for tile, _ in _meeting(needs)})


@dataclass(frozen=True)
class Grid(Board):
    """The board of Triangles: the filled cells, and the number at each point."""

    laid: tuple[Play, ...] = ()
    numbers: Mapping[Point, int] = field(default_factory=dict, compare=False)
    filled: frozenset[Cell] = field(default=frozenset(), compare=False)
    open_cells: frozenset[Cell] = field(default=frozenset(), compare=False)

    examples: ClassVar[tuple[str, ...]] = ("3-1-2 at 1,0",)

    @staticmethod
    def parse_play(text: str) -> Play | None:
        if not (found := _PLAY.fullmatch(text)):
            return None
        corners = parse_numbers(found[1])
        return Play(Tile.of(corners), Spot((int(found[2]), int(found[3])), corners))

    def needs(self, cell: Cell) -> Needs:
        return tuple(map(self.numbers.get, corners_of(cell)))

    def fits(self, tile: Tile) -> bool:
        return not self.laid or tile in self._spots

    def fitting(self, tile_set: TileSet) -> Mask:
        return self._fitting if self.laid else tile_set.whole

    def plays(self, tile: Tile) -> Sequence[Play]:
        if not self.laid:
            return [Play(tile, Spot(ORIGIN, tuple(tile)))]
        return [Play(tile, Spot(*spot)) for spot in self._spots.get(tile, ())]

    def lay(self, play: Play) -> Self:
        assert isinstance(play.place, Spot)
        cell, corners = play.place
        filled = self.filled | {cell}
        return type(self)(
            laid=(*self.laid, play),
            numbers={**self.numbers, **dict(zip(corners_of(cell), corners, strict=True))},
            filled=filled,
            open_cells=self.open_cells.union(neighbours_of(cell)) - filled,
        )

    @cached_property
    def _fitting(self) -> Mask:
        return reduce(or_, (_mask_meeting(self.needs(cell)) for cell in self.open_cells))

    @cached_property
    def _spots(self) -> Mapping[Tile, list[tuple[Cell, Numbers]]]:
        spots = defaultdict(list)
        for cell in sorted(self.open_cells):
            for tile, turn in _meeting(self.needs(cell)):
                spots[tile].append((cell, turn))
        return dict(spots)
