"""The registry of each board's renderer."""

from typing import Any

from games.engine import Board
from games.engine.boards.grid import Grid
from games.engine.boards.line import CountedLine, Line, SpinnerLine
from games.engine.boards.trains import Trains
from games.engine.boards.tree import Tree
from games.render.board_renderer import BoardRenderer

from .grid.renderer import GridRenderer
from .line.pegging.renderer import PeggingRenderer
from .line.renderer import LineRenderer, SpinnerRenderer
from .trains.renderer import TrainsRenderer
from .tree.renderer import TreeRenderer

RENDERERS: dict[type[Board], type[BoardRenderer[Any]]] = {
    Line: LineRenderer,
    CountedLine: PeggingRenderer,
    SpinnerLine: SpinnerRenderer,
    Grid: GridRenderer,
    Trains: TrainsRenderer,
    Tree: TreeRenderer,
}


def renderer_for(board: Board) -> BoardRenderer[Any]:
    """The board's renderer. Raises KeyError unless its exact class is in RENDERERS."""
    return RENDERERS[type(board)](board)
