"""Trying the plays of Chickenfoot, by playing the round out on a QuickRound."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer, SupposedDeal
from games.bots.search.sequel import Sequel, ending_of
from games.bots.search.stakes import Stakes
from games.engine import Action, Play, View

from .habits import HARD, merits, play_out
from .quick_round import QuickRound, move_of

# The standard deviation of the gap between two seats' scores for a round, divided by 1.7 to give
# the scale of a logistic curve.
TYPICAL_GAP = 22


class TreeStakes(Stakes):
    def typical_award(self) -> int:
        return TYPICAL_GAP


class TreeTrial:
    effort = Effort(play_outs=2400, horizon=54, shortlist=4, glance=1.0)

    def __init__(self, view: View, knowledge: Knowledge, random: Random, stakes: Stakes) -> None:
        self._view, self._stakes = view, stakes
        self._quick, self._dealer = QuickRound.seen_in(view), Dealer(view, knowledge, random)
        self.merits: Mapping[Action, float] = merits(view, HARD)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        weight, sequels = self.foresee(actions)
        return weight, [sequel.worth for sequel in sequels]

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        _, world = self._dealer.deal()
        return 1, [self._sequel(world, action) for action in actions]

    def _sequel(self, world: SupposedDeal, action: Action) -> Sequel:
        assert isinstance(action, Play)
        quick = self._quick.dealt(world.hands, world.stock)
        quick.lay(*move_of(self._view, action))
        play_out(quick)
        # Going out earns nothing by itself, not even the lead, so no winner is named.
        added = zip(self._view.scores, quick.penalties(), strict=True)
        worth = self._stakes.worth(None, [was + more for was, more in added])
        return Sequel(worth, ending_of(quick.hands), quick.hands, quick.stuck)
