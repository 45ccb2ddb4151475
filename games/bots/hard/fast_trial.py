"""Trying plays on the fast model, in the variants that it knows."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.engine import Action, Grid, View

from .model import fast_moves, play_out, weights_of
from .race import Effort
from .reading import Reader
from .sampling import Dealer
from .stakes import Stakes

ON_LINE = Effort(play_outs=1400, horizon=28, shortlist=8, glance=0.04)
ON_GRID = Effort(play_outs=200, horizon=8, shortlist=4, glance=0.3)


class FastTrial:
    def __init__(self, view: View, knowledge: Knowledge, random: Random) -> None:
        self._seat, self._knowledge, self._moves = seat_to_act(view), knowledge, fast_moves(view)
        self._dealer = Dealer(view, knowledge, random)
        self._reader, self._stakes = Reader(view, knowledge), Stakes(view)
        self.effort = ON_GRID if isinstance(view.board, Grid) else ON_LINE
        self.merits = self._merits(view)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        taken, world = self._dealer.deal()
        unlaid, lacks, horizon = self._knowledge.unlaid, self._knowledge.lacks, self.effort.horizon
        seat, moves, worth = self._seat, self._moves, self._stakes.worth_of_hands
        return self._reader.likelihood(taken), [
            worth(*play_out(world, seat, moves[action], unlaid, lacks, horizon))
            for action in actions
        ]

    def _merits(self, view: View) -> Mapping[Action, float]:
        weights, tile_set = weights_of(view.rules), view.rules.tile_set
        hand, knowledge = tile_set.mask_of(view.hand), self._knowledge
        feared = knowledge.unseen & ~knowledge.lacks[view.rules.seat_after(self._seat)]
        return {
            play: weights.merit(tile_set.tile_of[tile], board.fits, points, hand ^ tile, feared)
            for play, (tile, board, points) in self._moves.items()
        }
