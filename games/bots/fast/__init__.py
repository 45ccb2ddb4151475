"""A fast model of the engine, for playing rounds out by the thousand."""

from games.bots.boards.grid.mesh import mesh_of
from games.bots.boards.line.ends import Ends, ends_of
from games.engine import Action, Board, Grid, Line, Play, Rules, View

from .board import FastBoard, FastMove
from .playout import PlayOut, World, play_out
from .weights import applies_to, promise, weights_of

__all__ = [
    "Ends", "FastBoard", "FastMove", "PlayOut", "World", "applies_to", "ends_of",
    "fast_board_of", "fast_moves", "play_out", "promise", "weights_of",
]  # fmt: skip


def fast_board_of(board: Board, rules: Rules) -> FastBoard:
    """The model of a board with at least one tile on it."""
    if isinstance(board, Grid):
        return mesh_of(board, weights_of(rules))
    assert isinstance(board, Line)
    return ends_of(board, weights_of(rules))


def fast_moves(view: View) -> dict[Action, FastMove]:
    """Each play among the view's choices, as the model sees it."""
    rules = view.rules
    return {
        play: (
            rules.tile_set.bit_of[play.tile],
            fast_board_of(view.board_after(play), rules),
            view.points_for(play),
        )
        for play in view.choices
        if isinstance(play, Play)
    }
