"""How the bots play for points that are pegged."""

from collections.abc import Iterator, Mapping
from random import Random

from games.bots.habits import Habits
from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.reasons import Remark
from games.bots.search.race import Trial
from games.bots.search.stakes import Odds, Stakes
from games.bots.strategy import Strategy
from games.engine import Action, Play, Rules, View

from . import remarks
from .stakes import PeggingStakes
from .trial import PeggingTrial

# In points. Pips count for nothing, but a turn that is missed is a score that is missed.
HABITS = Habits(
    pips=0, double=0.5, spread=0.2, follow_up=0.5, follow_ups=0.2, openness=-0.05, lean=1.5,
    shut_out=0.5, partner=-1, points=1,
)  # fmt: skip


class PeggingStrategy(Strategy):
    def habits(self, rules: Rules) -> Habits:
        return HABITS

    def merits(self, view: View) -> Mapping[Action, float]:
        winning = self.obvious_choice(view)
        return {winning: 1} if winning else super().merits(view)

    def obvious_choice(self, view: View) -> Action | None:
        """A play that reaches the target, if there is one."""
        need = view.needed_by(seat_to_act(view))
        plays = (play for play in view.choices if isinstance(play, Play))
        return next((play for play in plays if view.points_for(play) == need), None)

    def stakes(self, view: View, odds: Odds) -> Stakes:
        return PeggingStakes(view, odds)

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        return PeggingTrial(view, knowledge, random, self.stakes(view, odds))

    def remarks(self, view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
        if isinstance(action, Play):
            yield from remarks.remarks(view, action, rival if isinstance(rival, Play) else None)
        yield from super().remarks(view, action, rival)
