"""Playing a round to its end, each seat choosing by what it could know."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.tile_sets import Mask

from .board import FastMove


class World(NamedTuple):
    """One way that the tiles off the table may lie."""

    hands: Sequence[Mask]
    stock: Sequence[Mask]  # The tiles that may be drawn, the next one first.


# The hands left, the seat that went out if one did, and what each seat scored on the way.
Finish = tuple[Sequence[Mask], int | None, Sequence[int]]


def play_out(
    world: World, seat: int, move: FastMove, unlaid: Mask, lacks: Sequence[Mask], horizon: int
) -> Finish:
    """Play on from the seat's move. `lacks` is what each seat has shown that it does not hold.

    A round still going after `horizon` tiles is left as if it were blocked.
    """
    hands, stock, lacks = list(world.hands), iter(world.stock), list(lacks)
    players, hand = len(hands), hands[seat]
    points = [0] * players
    while True:
        tile, board, scored = move
        hands[seat] = hand = hand ^ tile
        points[seat] += scored
        if not hand:
            return hands, seat, points
        unlaid ^= tile
        horizon -= 1
        fits, last = board.fits, seat
        while True:
            seat = (seat + 1) % players
            hand = hands[seat]
            if hand & fits:
                break
            lacks[seat] |= fits
            for drawn in stock:
                hands[seat] = hand = hand | drawn
                if drawn & fits:
                    break
                lacks[seat] = fits
            if hand & fits:
                break
            if seat == last:
                return hands, None, points
        if not horizon:
            return hands, None, points
        move = board.pick(hand, unlaid & ~(hand | lacks[(seat + 1) % players]))
