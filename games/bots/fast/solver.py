"""Solving a round exactly, once two players can each tell what the other holds.

It is quicker than playing out, and makes no measurable difference to games won.
"""

from math import inf

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.engine import Action, View
from games.engine.tile_sets import Mask, bits_of

from .board import FastMove
from .stakes import PlayOutStakes

MOST_MOVES = 6000

Pair = tuple[int, int]


class TooDeep(Exception):
    """The ending needs more work than was allowed."""


def solve(
    view: View, knowledge: Knowledge, stakes: PlayOutStakes, moves: dict[Action, FastMove]
) -> dict[Action, float]:
    """The exact worth of each play. Raises TooDeep."""
    seat, own, other = seat_to_act(view), view.rules.tile_set.mask_of(view.hand), knowledge.unseen
    hands, solver = (other, own) if seat else (own, other), Solver(seat, stakes, MOST_MOVES)
    return {play: solver.worth(hands, move) for play, move in moves.items()}


class Solver:
    """Alpha-beta search for a seat of two, with nothing left to draw."""

    def __init__(self, seat: int, stakes: PlayOutStakes, budget: int) -> None:
        self._seat, self._stakes, self._budget = seat, stakes, budget

    def worth(self, hands: tuple[Mask, Mask], move: FastMove) -> float:
        """What the seat's move is worth if both play perfectly after it. Raises TooDeep."""
        return self._after(self._seat, move, hands, (0, 0), -inf, inf)

    def _after(
        self, seat: int, move: FastMove, hands: Pair, points: Pair, floor: float, ceiling: float
    ) -> float:
        self._budget -= 1
        if self._budget < 0:
            raise TooDeep
        tile, board, scored = move
        hands, points = _added(hands, seat, -tile), _added(points, seat, scored)
        if not hands[seat] or not sum(hands) & board.fits:
            return self._stakes.worth_of_hands(hands, seat, points)
        if hands[1 - seat] & board.fits:
            seat = 1 - seat
        for tile in bits_of(hands[seat] & board.fits):
            for reply in board.moves(tile):
                worth = self._after(seat, reply, hands, points, floor, ceiling)
                if seat == self._seat:
                    floor = max(floor, worth)
                else:
                    ceiling = min(ceiling, worth)
                if floor >= ceiling:
                    return floor if seat == self._seat else ceiling
        return floor if seat == self._seat else ceiling


def _added(pair: Pair, seat: int, amount: int) -> Pair:
    return (pair[0], pair[1] + amount) if seat else (pair[0] + amount, pair[1])
