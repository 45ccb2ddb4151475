"""How the bots play the grid. The habits and weights were learnt by self-play."""

from dataclasses import replace

from games.bots.fast.stakes import PlayOutStakes
from games.bots.fast.strategy import FastStrategy
from games.bots.fast.weights import Weights, fading
from games.bots.habits import Habits
from games.bots.search.race import Effort
from games.bots.search.stakes import Odds
from games.engine import Board, Rules, View
from games.engine.boards.grid import Grid
from games.engine.tile_sets import TRIANGLES

from .mesh import Mesh, mesh_of
from .stakes import PointStakes

HABITS = Habits(
    pips=0.21, double=7.1, spread=0.5, follow_up=4.4, follow_ups=4.3, openness=-1.85, lean=4.7,
    shut_out=1.3, partner=-4, points=1,
)  # fmt: skip

PLAIN = Weights(
    pip=0.3,
    double=1.7,
    by_answers=fading(28, 0.8, slope=-2.2),
    by_follow_ups=fading(-4.9, 0, slope=3.3),
    tile_set=TRIANGLES,
)
# Pips that are kept are mostly scored later, so laying them now gains less than it scores.
FOR_POINTS = replace(PLAIN, pip=-0.6, double=10, point=1, by_follow_ups=fading(-4.9, 0, slope=5))

# These keep 95% of choices within 400 ms of CPU, as the arena shows.
EFFORT = Effort(play_outs=200, horizon=8, shortlist=4, glance=0.3)
# Most of what a tile is worth here is the figures that it opens to the next few turns.
EFFORT_FOR_POINTS = Effort(play_outs=500, horizon=4, shortlist=8, glance=0.01)


class GridStrategy(FastStrategy):
    weights = {"triangles": (PLAIN, PLAIN), "triangle-points": (FOR_POINTS, FOR_POINTS)}

    def habits(self, rules: Rules) -> Habits:
        return HABITS

    def fast_board(self, board: Board, weights: Weights) -> Mesh:
        assert isinstance(board, Grid)
        return mesh_of(board, weights)

    def effort(self, rules: Rules) -> Effort:
        return EFFORT_FOR_POINTS if rules.variant.tiles_score else EFFORT

    def stakes(self, view: View, odds: Odds) -> PlayOutStakes:
        kind = PointStakes if view.rules.variant.tiles_score else PlayOutStakes
        return kind(view, odds)
