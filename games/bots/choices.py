"""The different things that the seat to act can do."""

from games.engine import Action, Play, View

from .hard.model import Move, layout_of
from .masks import BIT


def seat_to_act(view: View) -> int:
    if view.seat is None or not view.legal:
        raise ValueError("it is not this view's turn to act")
    return view.seat


def choices(view: View) -> list[Action]:
    """The legal actions, with one play standing for all that give the same result."""
    tiles = dict.fromkeys(action.tile for action in view.legal if isinstance(action, Play))
    return [play for tile in tiles for play in view.board.choices(tile)] or list(view.legal)


def moves(view: View) -> dict[Play, Move]:
    """Each play among the choices, as the fast model sees it."""
    scoring = view.rules.game.scoring
    boards = {play: view.board.lay(play) for play in choices(view) if isinstance(play, Play)}
    return {
        play: (BIT[play.tile], layout_of(board, view.rules), scoring.in_play(board))
        for play, board in boards.items()
    }
