"""A fast model of the engine, for playing rounds out by the thousand."""

from games.engine import Board, Grid, Line

from .ends import ends_of
from .layout import Layout, Move
from .mesh import mesh_of
from .playout import Finish, World, play_out

__all__ = ["Finish", "Layout", "Move", "World", "layout_of", "play_out"]


def layout_of(board: Board) -> Layout:
    """The model of a board with at least one tile on it."""
    if isinstance(board, Grid):
        return mesh_of(board)
    assert isinstance(board, Line)
    return ends_of(board)
