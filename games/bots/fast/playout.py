"""Playing a round to its end, each seat choosing by what it could know."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.search.sampling import SupposedDeal
from games.engine.tile_sets import Mask
from games.engine.variants.variant import DrawRules

from .board import FastMove


class PlayOut(NamedTuple):
    """The result of playing a round out on the fast model."""

    hands: Sequence[Mask]  # As they were left.
    layers: Sequence[int]  # The seat that laid each tile.
    last_move: FastMove
    points: Sequence[int]  # What each seat scored by its own tiles and draws.
    stuck: int = 0  # As in a Sequel.
    cut_short: bool = False


def play_out(
    world: SupposedDeal,
    seat: int,
    move: FastMove,
    unlaid: Mask,
    lacks: Sequence[Mask],
    horizon: int,
    drawing: DrawRules,
) -> PlayOut:
    """Play on from the seat's move. `lacks` is what each seat has shown that it does not hold.

    A round still going after `horizon` tiles is cut short.
    """
    hands, stock, lacks = list(world.hands), list(reversed(world.stock)), list(lacks)
    players, hand, (most_draws, draw_cost, pass_cost) = len(hands), hands[seat], drawing
    points, layers, turn, stuck = [0] * players, [], 0, 0
    while True:
        tile, board, scored = move
        hands[seat] = hand = hand ^ tile
        points[seat] += scored
        layers.append(seat)
        if not hand:
            return PlayOut(hands, layers, move, points, stuck)
        unlaid ^= tile
        horizon -= 1
        fits = board.fits
        while True:
            seat = (seat + 1) % players
            turn += 1
            hand = hands[seat]
            if hand & fits:
                break
            lacks[seat] |= fits
            stuck |= 1 << turn
            draws = 0
            while stock and draws != most_draws:
                hands[seat] = hand = hand | stock.pop()
                points[seat] -= draw_cost
                draws += 1
                if hand & fits:
                    break
                lacks[seat] = fits
            if hand & fits:
                break
            if not stock and not sum(hands) & fits:
                return PlayOut(hands, layers, move, points, stuck)
            if draws == most_draws:
                points[seat] -= pass_cost
        if not horizon:
            return PlayOut(hands, layers, move, points, stuck, cut_short=True)
        move = board.pick(hand, unlaid & ~(hand | lacks[(seat + 1) % players]))
