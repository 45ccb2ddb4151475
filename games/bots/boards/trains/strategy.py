"""How the bots play Mexican Train."""

from collections.abc import Iterator, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.reasons import Remark
from games.bots.search.race import Trial
from games.bots.search.stakes import Odds
from games.bots.strategy import Strategy
from games.engine import Action, View

from . import habits
from .learnt import judge
from .reasons import train_remarks
from .trial import TrainStakes, TrainTrial


class TrainStrategy(Strategy):
    def merits(self, view: View) -> Mapping[Action, float]:
        return habits.merits(view, habits.MEDIUM)

    def obvious_choice(self, view: View) -> Action | None:
        return judge.choice(view) if judge.knows(view.rules) else habits.obvious_choice(view)

    def stakes(self, view: View, odds: Odds) -> TrainStakes:
        return TrainStakes(view, odds)

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        stakes, obvious = self.stakes(view, odds), self.obvious_choice(view)
        return TrainTrial(view, knowledge, random, stakes, obvious)

    def remarks(self, view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
        return train_remarks(view, action, rival)
