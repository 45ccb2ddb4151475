"""What each play that the seat to act can make would leave, one move ahead."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.engine import Finish, Mask, Play, Reason, View, pips
from games.engine.scoring import bonuses
from games.engine.scoring.finish import winner_of


class Prospect(NamedTuple):
    """What a play leads to, one move ahead."""

    fits: Mask  # Every tile of the set that would fit afterwards.
    points: int


def seat_to_act(view: View) -> int:
    if view.seat is None or not view.legal:
        raise ValueError("it is not this view's turn to act")
    return view.seat


def prospects(view: View) -> dict[Play, Prospect]:
    """The Prospect of each play among the view's choices."""
    seat, found = seat_to_act(view), {}
    for play in view.choices:
        if isinstance(play, Play):
            board = view.board_after(play)
            points = sum([item.points for item in view.scored_on(board, seat)])
            found[play] = Prospect(board.fitting(view.rules.tile_set), points)
    return found


def supposed_finish(
    view: View, held: Sequence[int], last_seat: int, out: bool, named_finish: Reason | None = None
) -> Finish:
    """The Finish that the view's round would have if it ended with these pips in the hands."""
    assert view.leader is not None
    return Finish(
        held, last_seat, out, view.leader, view.scores, view.start.rounds_won, named_finish
    )


def should_win_block(view: View, play: Play, unseen: Mask) -> bool:
    """Whether the seat's side wins if this play blocks the round and other hands are average."""
    seat, rules = seat_to_act(view), view.rules
    # Tiles that nobody holds are among the unseen, so only their mean says anything of a hand.
    mean = rules.tile_set.pips(unseen) / unseen.bit_count()
    held = [ceil(mean * size) for size in view.hand_sizes]
    held[seat] = pips(view.hand) - play.tile.pips
    return winner_of(rules, supposed_finish(view, held, seat, out=False)) in rules.side_of(seat)


def bonus_set_up(view: View, play: Play) -> Reason | None:
    """The bonus, if any, that this play sets up for going out with the seat's last tile."""
    paid = bonuses.bonuses_of(view.rules)
    if not paid or len(view.hand) != 2:
        return None
    [last], board = (tile for tile in view.hand if tile != play.tile), view.board_after(play)
    names = (bonuses.named_finish(last, board.lay(out).ends) for out in board.plays(last))
    return next((name for name in names if name in paid), None)
