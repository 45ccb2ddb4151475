"""How the bots play a line. The habits and weights were learnt by self-play."""

from random import Random

from games.bots.fast.stakes import PlayOutStakes
from games.bots.fast.strategy import FastStrategy
from games.bots.fast.trial import Likelihood
from games.bots.fast.weights import Weights, fading
from games.bots.habits import Habits
from games.bots.knowledge import Knowledge
from games.bots.search.race import Effort, Trial
from games.bots.search.stakes import Odds
from games.engine import Board, Rules, View
from games.engine.boards.line import Line
from games.engine.scoring.bonuses import bonuses_of
from games.engine.tile_sets import DOUBLE_SIX

from .ends import Ends, ends_of
from .learnt.judge import judge_for
from .reading import PlayReader
from .stakes import BonusStakes

HABITS_FOR_TWO = {
    "draw": Habits(
        pips=0.45, double=3.2, spread=0.5, follow_up=3.2, follow_ups=2.7, openness=-1.8, lean=15.4,
        shut_out=5.9,
    ),
    "block": Habits(
        pips=1.4, double=3.8, spread=0.5, follow_up=1.9, follow_ups=2.6, openness=-1.7, lean=12.5,
        shut_out=6.1,
    ),
}  # fmt: skip
HABITS_FOR_ANY_NUMBER = {
    "fives": Habits(
        pips=0.01, double=2.7, spread=0.5, follow_up=4.1, follow_ups=2.2, openness=-1.35, lean=12.5,
        shut_out=4.7, partner=-4, points=1.26,
    ),
}  # fmt: skip

TWO_PLAYERS = Weights(
    pip=0.7, double=2.3, by_answers=fading(54, 0.8), by_follow_ups=fading(-7.5, 0.5)
)
MORE_PLAYERS = Weights(
    pip=0.75, double=5.6, by_answers=fading(34, 0.8), by_follow_ups=fading(-12, 0.5)
)
ALL_FIVES = Weights(
    pip=0.18,
    double=3.2,
    by_answers=fading(31, 0.8),
    by_follow_ups=fading(-12, 0.5),
    point=1.2,
    risk=-3.4,
)

# These keep 95% of choices within 150 ms of CPU, as the arena shows.
EFFORT = Effort(play_outs=1400, horizon=55, shortlist=8, glance=0.04)
# Fewer play-outs: bonuses are slower to score, and a tally makes a game of many rounds.
WITH_BONUSES_OR_TALLY = EFFORT._replace(play_outs=850)
# With a bigger set, luck swamps the differences between plays. So few are tried, their merits count
# for more, and PlayReader is off, since it would leave only a tenth of the deals any weight.
WITH_A_BIGGER_SET = Effort(play_outs=1000, horizon=55, shortlist=3, glance=0.6)
# Where a network gives the merits. In play-outs, a point of its score is worth about CREDIT.
CREDIT = 0.003
GLANCE = 0.3


class LineStrategy(FastStrategy):
    weights = {
        "draw": (TWO_PLAYERS, MORE_PLAYERS),
        "block": (TWO_PLAYERS, MORE_PLAYERS),
        "fives": (ALL_FIVES, ALL_FIVES),
    }

    def habits(self, rules: Rules) -> Habits:
        learnt = HABITS_FOR_ANY_NUMBER | (HABITS_FOR_TWO if rules.players == 2 else {})
        return learnt.get(rules.variant.name) or super().habits(rules)

    def fast_board(self, board: Board, weights: Weights) -> Ends:
        assert isinstance(board, Line)
        return ends_of(board, weights)

    def effort(self, rules: Rules) -> Effort:
        if rules.tile_set is not DOUBLE_SIX:
            return WITH_A_BIGGER_SET
        return WITH_BONUSES_OR_TALLY if rules.marks or bonuses_of(rules) else EFFORT

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        trial = super().trial(view, knowledge, random, odds)
        if judge := judge_for(view.rules):
            trial.merits = judge.merits(view, knowledge)
            doubt = judge.doubt(view)
            trial.effort = trial.effort._replace(credit=CREDIT, glance=GLANCE, doubt=doubt)
        return trial

    def stakes(self, view: View, odds: Odds) -> PlayOutStakes:
        return BonusStakes(view, odds) if bonuses_of(view.rules) else super().stakes(view, odds)

    def likelihood(self, view: View, knowledge: Knowledge) -> Likelihood | None:
        if view.rules.tile_set is not DOUBLE_SIX:
            return None
        return PlayReader(view, knowledge, self.weights_for(view.rules)).likelihood
