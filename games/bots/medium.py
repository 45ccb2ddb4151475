"""Medium: the habits of a regular player, weighed one move ahead. It does not count tiles."""

from itertools import chain
from operator import mul
from random import Random
from typing import NamedTuple

from games.engine import Play, View

from .choices import moves, seat_to_act
from .knowledge import Knowledge
from .masks import Mask, mask_of
from .model import Move


class Habits(NamedTuple):
    """How far a play follows each habit, or how much each habit matters."""

    pips: float
    double: float
    spread: float  # The different numbers left in the hand.
    follow_up: float  # Whether a tile left in the hand fits afterwards.
    follow_ups: float
    lean: float  # The share of what fits afterwards that the next seat is known to lack.
    shut_out: float  # Whether that is all of it.
    partner: float  # The share of what fits afterwards that the partner is known to lack.
    points: float


WEIGHTS = dict.fromkeys(
    ["draw", "block", "fives", "triangles"], Habits(1, 8, 3, 4, 2, 8, 8, -10, 2)
)


def medium(view: View, random: Random) -> Play:
    weights, lacks = WEIGHTS[view.rules.variant], Knowledge(view).lacks
    merits = {
        play: sum(map(mul, weights, _habits(view, lacks, play, move)))
        for play, move in moves(view).items()
    }
    best = max(merits.values())
    return random.choice([play for play, merit in merits.items() if merit == best])


def _habits(view: View, lacks: list[Mask], play: Play, move: Move) -> Habits:
    seat, players = seat_to_act(view), view.rules.players
    _, layout, points = move
    kept = [tile for tile in view.hand if tile != play.tile]
    follow_ups = (mask_of(kept) & layout.fits).bit_count()
    lean = _share(layout.fits, lacks[(seat + 1) % players])
    return Habits(
        pips=play.tile.pips,
        double=play.tile.is_double,
        spread=len(set(chain(*kept))),
        follow_up=follow_ups > 0,
        follow_ups=follow_ups,
        lean=lean,
        shut_out=lean == 1,
        partner=_share(layout.fits, lacks[(seat + 2) % players]) if view.rules.teams else 0,
        points=points,
    )


def _share(fits: Mask, lacks: Mask) -> float:
    return (fits & lacks).bit_count() / fits.bit_count() if fits else 1
