"""What each play that the seat to act can make would leave, one move ahead."""

from typing import NamedTuple

from games.engine import Mask, Play, View


class Prospect(NamedTuple):
    fits: Mask  # Every tile of the set that would fit afterwards.
    points: int


def seat_to_act(view: View) -> int:
    if view.seat is None or not view.legal:
        raise ValueError("it is not this view's turn to act")
    return view.seat


def prospects(view: View) -> dict[Play, Prospect]:
    """For each play among the view's choices."""
    seat, variant, found = seat_to_act(view), view.rules.variant, {}
    for play in view.choices:
        if isinstance(play, Play):
            board = view.board_after(play)
            points = sum([item.points for item in variant.score_tile(board, seat)])
            found[play] = Prospect(board.fitting(view.rules.tile_set), points)
    return found
