"""The board of Triangles: cells that point up and down by turns, meeting at shared points."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Self

from games.engine.actions import Cell, Play, Spot
from games.engine.tiles import TRIANGLES, Numbers, Tile, turns

Point = tuple[int, int]
Needs = tuple[int | None, ...]  # The number at each corner of a cell; None where any will do.

ORIGIN: Cell = (0, 0)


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
def fitting(needs: Needs) -> tuple[tuple[Tile, Numbers], ...]:
    """Each tile that meets the needs of a cell, with each turn in which it does."""
    return tuple(
        (tile, turn)
        for tile in TRIANGLES
        for turn in turns(tile)
        if all(need in (None, number) for need, number in zip(needs, turn, strict=True))
    )


@dataclass(frozen=True)
class Grid:
    laid: tuple[Play, ...] = ()
    numbers: Mapping[Point, int] = field(default_factory=dict, compare=False)
    filled: frozenset[Cell] = field(default=frozenset(), compare=False)
    open_cells: frozenset[Cell] = field(default=frozenset(), compare=False)

    @property
    def count(self) -> tuple[int, ...]:
        return ()

    def needs(self, cell: Cell) -> Needs:
        return tuple(map(self.numbers.get, corners_of(cell)))

    def fits(self, tile: Tile) -> bool:
        return not self.laid or tile in self._spots

    def plays(self, tile: Tile) -> Sequence[Play]:
        if not self.laid:
            return [Play(tile, Spot(ORIGIN, tuple(tile)))]
        return [Play(tile, Spot(*spot)) for spot in self._spots.get(tile, ())]

    def choices(self, tile: Tile) -> Sequence[Play]:
        return self.plays(tile)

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
    def _spots(self) -> Mapping[Tile, list[tuple[Cell, Numbers]]]:
        spots = defaultdict(list)
        for cell in sorted(self.open_cells):
            for tile, turn in fitting(self.needs(cell)):
                spots[tile].append((cell, turn))
        return dict(spots)
