"""Weighting a supposed deal by how well it explains the plays that the other seats chose.

It takes a fifth of the search's time. With no network, it wins about 2 more games in 100 against
Medium from 95 all, in tests/benchmarks/bots/refinements.py.
"""

from collections.abc import Iterable, Sequence
from math import exp

from games.bots.fast.weights import Weights
from games.bots.knowledge import Knowledge
from games.engine import View
from games.engine.boards.line import Line
from games.engine.tile_sets import Mask

from .ends import ends_of

TURNS_READ = 9
# People do not play exactly by these weights. TRUST scales the merits down, and WHIM is the chance
# that a play was random.
TRUST = 0.3
WHIM = 0.1


class PlayReader:
    def __init__(self, view: View, knowledge: Knowledge, weights: Weights) -> None:
        self._bit_of = view.rules.tile_set.bit_of
        chosen = knowledge.plays[view.lead_was_forced :]
        turns = [turn for turn in chosen if turn.seat != view.seat]
        self._turns = [
            (turn, ends_of(board, weights), ends_of(board.lay(turn.play), weights))
            for turn in turns[-TURNS_READ:]
            if isinstance(board := turn.board, Line)
        ]

    def likelihood(self, taken: Sequence[Sequence[Mask]]) -> float:
        """The chance of the plays seen, had each seat taken these tiles in this order."""
        chance = 1.0
        for turn, before, after in self._turns:
            hand = sum(taken[turn.seat][: turn.taken]) & turn.unlaid
            merits = before.merits(hand, turn.feared & ~hand)
            chance *= chance_of(self._bit_of[turn.play.tile], after, merits, TRUST)
        return chance


def chance_of(
    played: Mask,
    after: object,
    merits: Iterable[tuple[float, tuple[Mask, object, int]]],
    trust: float,
) -> float:
    """The chance that a seat with these moves would lay this tile, and leave these ends."""
    chosen, total, options = 0.0, 0.0, 0
    for merit, (tile, board, _) in merits:
        odds = exp(trust * merit)
        total += odds
        options += 1
        if tile == played and board is after:
            chosen = odds
    return (1 - WHIM) * chosen / total + WHIM / options
