"""How the bots play Chickenfoot."""

from collections.abc import Iterator, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.reasons import Remark
from games.bots.search.race import Trial
from games.bots.search.stakes import Odds
from games.bots.strategy import Strategy
from games.engine import Action, View

from . import habits
from .reasons import tree_remarks
from .trial import TreeStakes, TreeTrial


class TreeStrategy(Strategy):
    def merits(self, view: View) -> Mapping[Action, float]:
        return habits.merits(view, habits.MEDIUM)

    def stakes(self, view: View, odds: Odds) -> TreeStakes:
        return TreeStakes(view, odds)

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        return TreeTrial(view, knowledge, random, self.stakes(view, odds))

    def remarks(self, view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
        return tree_remarks(view, action, rival)
