"""A fast model of the engine, for playing rounds out by the thousand."""

from games.engine import Board, Grid, Line, Rules

from .ends import Ends, ends_of
from .layout import Layout, Move
from .mesh import mesh_of
from .playout import World, play_out
from .style import style_of

__all__ = ["Ends", "Layout", "Move", "World", "ends_of", "layout_of", "play_out", "style_of"]


def layout_of(board: Board, rules: Rules) -> Layout:
    """The model of a board with at least one tile on it."""
    if isinstance(board, Grid):
        return mesh_of(board)
    assert isinstance(board, Line)
    return ends_of(board, style_of(rules))
