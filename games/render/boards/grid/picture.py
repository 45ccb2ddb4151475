"""The board of Triangles as SVG."""

from collections.abc import Sequence
from html import escape

from django.utils.translation import gettext

from games.engine import Play
from games.engine.boards.grid import Cell, Grid, Spot, corners_of, points_up
from games.engine.tiles import turns
from games.render.boards.stage import (
    Box,
    Pose,
    arrangement,
    describe,
    empty_table,
    mark_layer,
    placing,
    render_tiles,
    zoom_controls,
)

COLUMN, ROW = 31, 54  # Half a cell's side, and its height, in SVG units.
_OUTLINE = '<use href="#triangle-base" class="outline" y="36"/>'


def render_grid(grid: Grid, live: bool, figure: Sequence[Cell]) -> str:
    if not live:
        return _arrangement(grid, "example triangles", _box(grid.filled), live, figure)
    board = _arrangement(grid, "triangles", _box(grid.open_cells), live, figure)
    words = escape(gettext("Next place"))
    tour = f'<button type="button" class="next-place">{words}</button>'
    return f'<div class="stage grid">{board}</div>{zoom_controls(tour)}'


def render_mark(grid: Grid, play: Play, words: str) -> str:
    """SVG that marks the play's cell with its button's number."""
    pose = _pose(play)
    cell = f'<use href="#triangle-base" class="ring" {placing(pose)}/>'
    numeral = f'<text x="{pose.x}" y="{pose.y}">{words}</text>'
    return mark_layer("triangles", _box(grid.open_cells), cell + numeral)


def _arrangement(grid: Grid, kind: str, box: Box, live: bool, figure: Sequence[Cell]) -> str:
    if not grid.laid:
        return empty_table(kind, _OUTLINE, box)
    tiles = render_tiles([_pose(play) for play in grid.laid], live)
    return arrangement(kind, box, describe(grid.laid), tiles + _outline(figure))


def _outline(cells: Sequence[Cell]) -> str:
    """An outline round the cells, as a light line on a dark one."""
    corners = [corners_of(cell) for cell in cells]
    sides = {(three[n - 1], three[n]) for three in corners for n in range(3)}
    outer = sorted((start, end) for start, end in sides if (end, start) not in sides)
    path = "".join(
        f"M{x * COLUMN} {y * ROW} {to_x * COLUMN} {to_y * ROW}" for (x, y), (to_x, to_y) in outer
    )
    return f'<g class="figure"><path d="{path}"/><path d="{path}"/></g>' if path else ""


def _box(cells: frozenset[Cell]) -> Box:
    xs, ys = zip(*cells or [(0, 0)], strict=True)
    return Box((min(xs) - 1) * COLUMN, min(ys) * ROW, (max(xs) + 1) * COLUMN, (max(ys) + 1) * ROW)


def spot_of(play: Play) -> Spot:
    assert isinstance(play.place, Spot)
    return play.place


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * COLUMN, cell[1] * ROW + ROW // 3 * (2 if points_up(cell) else 1)


def _pose(play: Play) -> Pose:
    cell, corners = spot_of(play)
    degrees = -120 * turns(play.tile).index(corners) - (0 if points_up(cell) else 60)
    return Pose(play.tile, *_centre(cell), degrees % 360)
