"""The fast model of a grid: for each cell, the ways in which it could still be filled.

A way is a tile in one of its turns. A set of ways is three masks of tiles side by side, one for
each turn, so that a number laid at a point narrows each cell around it with a single `&`.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import itemgetter, or_
from typing import NamedTuple

from games.bots.fast.board import FastMove
from games.bots.fast.weights import Weights
from games.engine.boards.grid import Cell, Grid, Point, cells_round, corners_of, neighbours_of
from games.engine.tile_sets import TRIANGLES, Mask, bits_of
from games.engine.tiles import turns
from games.engine.variants.triangle_points import figure_at

Ways = int
Key = int  # A cell, as a number: those hash much faster than pairs.

_WIDTH = len(TRIANGLES.tiles)
_EVERY_TILE = TRIANGLES.whole
_EACH_TURN = 1 | 1 << _WIDTH | 1 << 2 * _WIDTH
_CORNERS = {
    TRIANGLES.bit_of[tile] << _WIDTH * place: turn
    for tile in TRIANGLES.tiles
    for place, turn in enumerate(turns(tile))
}
_SHOWING = [
    [sum(way for way, turn in _CORNERS.items() if turn[corner] == number) for corner in range(3)]
    for number in range(6)
]
_TILES = TRIANGLES.tile_of


class OpenCell(NamedTuple):
    """An empty cell beside a laid tile. Only the corner facing away can be a new point."""

    cell: Cell
    corner: int


class Mesh:
    """A grid as a FastBoard."""

    __slots__ = ("_filled", "_gaps", "_ways", "_weights", "fits")

    def __init__(
        self,
        ways: dict[Key, Ways],
        gaps: dict[Key, OpenCell],
        filled: frozenset[Cell],
        weights: Weights,
    ) -> None:
        """`filled` is needed only to score bridges and hexagons, and is otherwise empty."""
        self._ways, self._gaps, self._filled, self._weights = ways, gaps, filled, weights
        anywhere = reduce(or_, map(ways.__getitem__, gaps), 0)
        self.fits = (anywhere | anywhere >> _WIDTH | anywhere >> 2 * _WIDTH) & _EVERY_TILE

    def moves(self, tile: Mask) -> Sequence[FastMove]:
        return list(self._moves(tile))

    def pick(self, hand: Mask, feared: Mask) -> FastMove:
        merit = self._weights.merit
        merits = [
            (merit(_TILES[move[0]], move[1].fits, move[2], hand ^ move[0], feared), move)
            for move in self._moves(hand)
        ]
        return max(merits, key=itemgetter(0))[1]

    def _moves(self, hand: Mask) -> Iterator[FastMove]:
        held, ways = hand * _EACH_TURN, self._ways
        for key, gap in self._gaps.items():
            if ways[key] & held:
                filled = self._filled and self._filled | {gap.cell}
                bonus = self._bonus(gap, filled)
                for way in bits_of(ways[key] & held):
                    tile = 1 << (way.bit_length() - 1) % _WIDTH
                    points = sum(_TILES[tile]) + bonus if filled else 0
                    yield tile, self._lay(key, way, filled), points

    def _bonus(self, gap: OpenCell, filled: frozenset[Cell]) -> int:
        # No figure is made by a tile whose far corner touches nothing, which is most of them.
        if not filled or self._filled.isdisjoint(cells_round(corners_of(gap.cell)[gap.corner])):
            return 0
        figure = figure_at(filled, gap.cell, seat=0)
        return figure.points if figure else 0

    def _lay(self, key: Key, way: Ways, filled: frozenset[Cell]) -> "Mesh":
        ways, gaps = self._ways.copy(), self._gaps.copy()
        gap = gaps.pop(key)
        around, beside = _beyond(gap)
        showing = _SHOWING[_CORNERS[way][gap.corner]]
        for other, corner in around:
            ways[other] = ways.get(other, -1) & showing[corner]
        ways[key] = 0
        for other, opened in beside:
            if ways[other]:
                gaps[other] = opened
        return Mesh(ways, gaps, filled, self._weights)


def mesh_of(grid: Grid, weights: Weights) -> Mesh:
    ways = dict.fromkeys(map(_key, grid.filled), 0)
    for point, number in grid.numbers.items():
        for key, corner in _around(point):
            ways[key] = ways.get(key, -1) & _SHOWING[number][corner]
    gaps = {key: gap for cell in sorted(grid.filled) for key, gap in _beside(cell) if ways[key]}
    return Mesh(ways, gaps, grid.filled if weights.point else frozenset(), weights)


def _key(cell: Cell) -> Key:
    return cell[0] * 4 * _WIDTH + cell[1]


@cache
def _around(point: Point) -> list[tuple[Key, int]]:
    """The six cells that meet at the point, each with which of its corners is there."""
    return [(_key(cell), corners_of(cell).index(point)) for cell in cells_round(point)]


@cache
def _beside(cell: Cell) -> list[tuple[Key, OpenCell]]:
    return [
        (_key(other), OpenCell(other, corner))
        for other in neighbours_of(cell)
        for corner, point in enumerate(corners_of(other))
        if point not in corners_of(cell)
    ]


@cache
def _beyond(gap: OpenCell) -> tuple[list[tuple[Key, int]], list[tuple[Key, OpenCell]]]:
    return _around(corners_of(gap.cell)[gap.corner]), _beside(gap.cell)
