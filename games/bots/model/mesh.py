"""A grid of triangles reduced to the numbers at its points and the tiles that each cell takes."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from games.engine import Grid
from games.engine.actions import Cell
from games.engine.grid import Needs, Point, corners_of, fitting, neighbours_of
from games.engine.tiles import Numbers

from ..masks import BIT, Mask
from .layout import Move

Cornered = tuple[Cell, tuple[Point, Point, Point]]


class Mesh:
    __slots__ = ("_numbers", "_takes", "fits")

    def __init__(self, numbers: dict[Point, int], takes: dict[Cell, Mask]) -> None:
        self._numbers = numbers
        self._takes = takes  # For each open or filled cell; a filled one takes nothing.
        self.fits = reduce(or_, takes.values())

    def moves(self, tile: Mask) -> Sequence[Move]:
        return [
            (tile, self._lay(cell, turn), 0)
            for cell, takes in self._takes.items()
            if takes & tile
            for turn in self._turns(tile, cell)
        ]

    def pick(self, hand: Mask, feared: Mask) -> Move:
        tile = 1 << (hand & self.fits).bit_length() - 1
        for cell, takes in self._takes.items():
            if takes & tile:
                return tile, self._lay(cell, self._turns(tile, cell)[0]), 0
        raise AssertionError("a tile that fits has a cell")

    def _turns(self, tile: Mask, cell: Cell) -> list[Numbers]:
        at, (a, b, c) = self._numbers.get, corners_of(cell)
        return _turns_by_tile((at(a), at(b), at(c)))[tile]

    def _lay(self, cell: Cell, turn: Numbers) -> "Mesh":
        numbers, takes = self._numbers.copy(), self._takes.copy()
        takes[cell] = 0
        at = numbers.get
        for point, number in zip(corners_of(cell), turn, strict=True):
            if point not in numbers:
                numbers[point] = number
                for other, (a, b, c) in _around(point):
                    if takes.get(other):
                        takes[other] = _taken_by((at(a), at(b), at(c)))
        for other, (a, b, c) in _beside(cell):
            if other not in takes:
                takes[other] = _taken_by((at(a), at(b), at(c)))
        return Mesh(numbers, takes)


def mesh_of(grid: Grid) -> Mesh:
    takes = {cell: _taken_by(grid.needs(cell)) for cell in sorted(grid.open_cells)}
    return Mesh(dict(grid.numbers), takes | dict.fromkeys(grid.filled, 0))


@cache
def _turns_by_tile(needs: Needs) -> dict[Mask, list[Numbers]]:
    turns: dict[Mask, list[Numbers]] = {}
    for tile, turn in fitting(needs):
        turns.setdefault(BIT[tile], []).append(turn)
    return turns


@cache
def _taken_by(needs: Needs) -> Mask:
    return sum(_turns_by_tile(needs))


@cache
def _around(point: Point) -> list[Cornered]:
    x, y = point
    cells = [(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0)]
    return [(cell, corners_of(cell)) for cell in cells]


@cache
def _beside(cell: Cell) -> list[Cornered]:
    return [(other, corners_of(other)) for other in neighbours_of(cell)]
