"""Solving a round exactly, once two players can each tell what the other holds."""

from math import inf

from games.bots.masks import Mask, bits_of

from .model import Move
from .stakes import Stakes

Pair = tuple[int, int]


class TooDeep(Exception):
    """The ending needs more work than was allowed."""


class Solver:
    """Alpha-beta search for a seat of two, with nothing left to draw."""

    def __init__(self, seat: int, stakes: Stakes, budget: int) -> None:
        self._seat, self._stakes, self._budget = seat, stakes, budget

    def worth(self, hands: tuple[Mask, Mask], move: Move) -> float:
        """What the seat's move is worth if both play perfectly after it. Raises TooDeep."""
        return self._after(self._seat, move, hands, (0, 0), -inf, inf)

    def _after(
        self, seat: int, move: Move, hands: Pair, points: Pair, floor: float, ceiling: float
    ) -> float:
        self._budget -= 1
        if self._budget < 0:
            raise TooDeep
        tile, layout, scored = move
        hands, points = _added(hands, seat, -tile), _added(points, seat, scored)
        if not hands[seat] or not sum(hands) & layout.fits:
            return self._stakes.worth(hands, None if hands[seat] else seat, points)
        if hands[1 - seat] & layout.fits:
            seat = 1 - seat
        for tile in bits_of(hands[seat] & layout.fits):
            for reply in layout.moves(tile):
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
