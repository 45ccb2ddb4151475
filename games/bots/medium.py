"""Medium: the habits of a regular player, weighed one move ahead. It does not count tiles."""

from itertools import chain
from operator import mul
from random import Random
from typing import NamedTuple

from games.engine import Play, Rules, View

from .choices import moves, seat_to_act
from .hard.model import Move
from .knowledge import Knowledge
from .masks import Mask, mask_of


class Habits(NamedTuple):
    """How far a play follows each habit, or how much each habit matters."""

    pips: float
    double: float
    spread: float  # The different numbers left in the hand.
    follow_up: float  # Whether a tile left in the hand fits afterwards.
    follow_ups: float
    openness: float  # How many tiles of a full set would fit afterwards.
    lean: float  # The share of those that the next seat has shown it lacks.
    shut_out: float  # Whether that is all of them.
    partner: float  # The share of them that the partner has shown it lacks.
    points: float


# Learnt by self-play.
DRAW = Habits(0.45, 3.2, 0.5, 3.2, 2.7, -1.8, 15.4, 5.9, 0, 0)
BLOCK = Habits(1.4, 3.8, 0.5, 1.9, 2.6, -1.7, 12.5, 6.1, 0, 0)
THREE_OR_FOUR = Habits(0.5, 6.4, 0.5, 1.3, 3.0, -1.5, 6.7, 3.2, 0, 0)
PARTNERS = Habits(0.93, 5.6, 1.3, 3.5, 2.3, -1.25, 11.8, 4.2, -4, 0)
ALL_FIVES = Habits(0.01, 2.7, 0.5, 4.1, 2.2, -1.35, 12.5, 4.7, -4, 1.26)
TRIANGLES = Habits(0.21, 7.1, 0.5, 4.4, 4.3, -1.85, 4.7, 1.3, -4, 0)


def medium(view: View, random: Random) -> Play:
    weights, lacks = _weights(view.rules), Knowledge(view).lacks
    merits = {
        play: sum(map(mul, weights, _habits(view, lacks, play, move)))
        for play, move in moves(view).items()
    }
    best = max(merits.values())
    return random.choice([play for play, merit in merits.items() if merit == best])


def _weights(rules: Rules) -> Habits:
    if rules.variant == "fives":
        return ALL_FIVES
    if rules.variant == "triangles":
        return TRIANGLES
    if rules.players > 2:
        return PARTNERS if rules.teams else THREE_OR_FOUR
    return DRAW if rules.game.draws else BLOCK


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
        openness=layout.fits.bit_count(),
        lean=lean,
        shut_out=lean == 1,
        partner=_share(layout.fits, lacks[(seat + 2) % players]) if view.rules.teams else 0,
        points=points,
    )


def _share(fits: Mask, lacks: Mask) -> float:
    return (fits & lacks).bit_count() / fits.bit_count() if fits else 1
