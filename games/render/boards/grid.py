"""The board of Triangles as SVG, and the places on it that a tile fits."""

from collections.abc import Sequence
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import Board, Grid, Play, Spot
from games.engine.boards.grid import Cell, points_up
from games.engine.tiles import turns
from games.render.hints import as_advised

from .stage import Box, Pose, arrangement, describe, draw_tiles, empty_table, zoom_controls

COLUMN, ROW = 31, 54  # Half a cell's side, and its height, in SVG units.
_OUTLINE = '<use href="#triangle-base" class="outline" y="36"/>'


def draw_grid(grid: Grid, live: bool) -> str:
    if not live:
        return _arrangement(grid, "example triangles", _box(grid.filled), live)
    board = _arrangement(grid, "triangles", _box(grid.open_cells), live)
    words = escape(gettext("Next place"))
    tour = f'<button type="button" class="next-place">{words}</button>'
    return f'<div class="stage grid">{board}</div>{zoom_controls(tour)}'


def pick_places(board: Board, plays: Sequence[Play], advised: Play | None = None) -> SafeString:
    """A numbered button for each play, and those numbers laid over the board.

    A big hand can have scores of places, so board.js makes the ghosts, from the buttons' values.
    """
    assert isinstance(board, Grid)
    centres = [_centre(_spot(play).cell) for play in plays]
    marks = "".join(
        f'<text x="{x}" y="{y}">{n}{"★" * (play == advised)}</text>'
        for n, (play, (x, y)) in enumerate(zip(plays, centres, strict=True), 1)
    )
    buttons = "".join(_button(play, n, play == advised) for n, play in enumerate(plays, 1))
    return SafeString(
        f'<div class="places"><svg {_box(board.open_cells).frame()} aria-hidden="true">{marks}'
        f"</svg><p>{buttons}</p></div>"
    )


def _button(play: Play, number: int, advised: bool) -> str:
    corners = " ".join(map(str, _spot(play).corners))
    label = gettext("Place %(number)d: %(corners)s") % {"number": number, "corners": corners}
    mark = f' class="advised" aria-label="{escape(as_advised(label))}" autofocus' if advised else ""
    return f'<button name="action" value="{play}"{mark}>{escape(label)}</button>'


def _arrangement(grid: Grid, kind: str, box: Box, live: bool) -> str:
    if not grid.laid:
        return empty_table(kind, _OUTLINE, box)
    tiles = draw_tiles([_pose(play) for play in grid.laid], live)
    return arrangement(kind, box, describe(grid.laid), tiles)


def _box(cells: frozenset[Cell]) -> Box:
    xs, ys = zip(*cells or [(0, 0)], strict=True)
    return Box((min(xs) - 1) * COLUMN, min(ys) * ROW, (max(xs) + 1) * COLUMN, (max(ys) + 1) * ROW)


def _spot(play: Play) -> Spot:
    assert isinstance(play.place, Spot)
    return play.place


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * COLUMN, cell[1] * ROW + ROW // 3 * (2 if points_up(cell) else 1)


def _pose(play: Play) -> Pose:
    cell, corners = _spot(play)
    degrees = -120 * turns(play.tile).index(corners) - (0 if points_up(cell) else 60)
    return Pose(play.tile, *_centre(cell), degrees % 360)
