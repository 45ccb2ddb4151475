"""Boards drawn as SVG. Styled by tiles.css and board.css, and moved by board.js."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.engine import Board, Grid, Line, SpinnerLine, Trains
from games.engine.boards.grid import Cell
from games.render.tiles.sprites import HALF

from .grid.picture import draw_grid
from .line.layout import TALL, lay_out
from .line.picture import END_SHAPES, draw_line, frame_of
from .trains.picture import draw_trains

__all__ = ["END_SHAPES", "board_kind", "draw_board", "least_height"]

_KINDS: dict[type[Board], str] = {
    Line: "line",
    SpinnerLine: "spinner",
    Grid: "grid",
    Trains: "trains",
}


def board_kind(board: Board) -> str:
    """What the style sheets call it."""
    return _KINDS[type(board)]


def draw_board(
    board: Board, *, live: bool = True, figure: Sequence[Cell] = (), names: Sequence[str] = ()
) -> SafeString:
    """What goes inside `#line`; or, if not live, a plain picture for a worked example.

    `figure` is the cells to outline: those of a bridge or hexagon that has just been made.
    Trains are always a plain picture, with their owners' `names`. At a table their rows are also
    seats, which table/trains.py draws.
    """
    if isinstance(board, Trains):
        return draw_trains(board, names)
    if isinstance(board, Grid):
        return SafeString(draw_grid(board, live, figure))
    assert isinstance(board, Line)
    return SafeString(draw_line(board, live))


def least_height(board: Board) -> int:
    """In half-tiles: the height at which an upright phone shows a line at its full size."""
    if not (isinstance(board, Line) and board.laid):
        return 0
    box = frame_of(board, lay_out(board, TALL), TALL)
    return -((box.top - box.bottom) // HALF)
