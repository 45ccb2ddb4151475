"""Trying plays on the fast model, in the variants that it knows."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.boards.line.reading import Reader
from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer
from games.bots.search.stakes import Stakes
from games.engine import Action, Grid, View
from games.engine.scoring.bonuses import bonuses_of
from games.engine.tile_sets import DOUBLE_SIX

from . import fast_moves, play_out, weights_of

# These keep 95% of choices within 150 ms of CPU, or 400 ms on the grid, as the arena shows.
ON_LINE = Effort(play_outs=1400, horizon=55, shortlist=8, glance=0.04)
# Bonuses make a play-out dearer to score, and a tally makes for a game of many rounds.
WITH_BONUSES_OR_TALLY = ON_LINE._replace(play_outs=850)
# With a bigger set, luck swamps the gaps between plays. So few are tried, the glance has far more
# say, and plays are not read, which would leave only a tenth of the deals with any weight.
ON_LONG_LINE = Effort(play_outs=1000, horizon=55, shortlist=3, glance=0.6)
ON_GRID = Effort(play_outs=200, horizon=8, shortlist=4, glance=0.3)
# Most of what a tile is worth here is the figures that it opens to the next few turns.
ON_GRID_FOR_POINTS = Effort(play_outs=500, horizon=4, shortlist=8, glance=0.01)


class FastTrial:
    def __init__(self, view: View, knowledge: Knowledge, random: Random, stakes: Stakes) -> None:
        self._seat, self._knowledge, self._moves = seat_to_act(view), knowledge, fast_moves(view)
        self._dealer = Dealer(view, knowledge, random)
        self._reader, self._stakes = Reader(view, knowledge), stakes
        self.effort = _effort(view)
        self._drawing = view.rules.variant.drawing
        self.merits = self._merits(view)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        taken, world = self._dealer.deal()
        unlaid, lacks, horizon = self._knowledge.unlaid, self._knowledge.lacks, self.effort.horizon
        seat, moves, worth = self._seat, self._moves, self._stakes.worth_of_play_out
        return 1 if self.effort is ON_LONG_LINE else self._reader.likelihood(taken), [
            worth(play_out(world, seat, moves[action], unlaid, lacks, horizon, self._drawing))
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


def _effort(view: View) -> Effort:
    if isinstance(view.board, Grid):
        return ON_GRID_FOR_POINTS if weights_of(view.rules).point else ON_GRID
    if view.rules.tile_set is not DOUBLE_SIX:
        return ON_LONG_LINE
    return WITH_BONUSES_OR_TALLY if view.rules.marks or bonuses_of(view.rules) else ON_LINE
