"""Trying the actions of Mexican Train, by playing the round out on a QuickRound."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer
from games.bots.search.sequel import Sequel, ending_of
from games.bots.search.stakes import Stakes
from games.engine import Action, View
from games.engine.variants.train import SET

from .habits import HARD, merits, play_out
from .quick_round import QuickRound

# A play-out's cost is about the number of tiles held, plus this.
OVERHEAD = 16
# The budget of that cost for one choice. It keeps 95% within 400 ms of CPU, even with a hand of 30.
WORK = 6000
SHORTLIST = 3
# See `Effort.glance`. Habits count for as much as 60 deals, since one deal is mostly luck.
GLANCE = 0.6
# The merit given to an obvious choice. It is so high that the search always picks that choice, so
# the coach, which always searches, advises what Hard would play.
OBVIOUS_MERIT = 1000
# By set: the standard deviation of the gap between two seats' scores for a round, divided by 1.7 to
# give the scale of a logistic curve.
TYPICAL_GAP = {9: 18, 12: 28}


class TrainStakes(Stakes):
    def typical_award(self) -> int:
        return TYPICAL_GAP[self._rules[SET]]


class TrainTrial:
    def __init__(
        self,
        view: View,
        knowledge: Knowledge,
        random: Random,
        stakes: Stakes,
        obvious: Action | None,
    ) -> None:
        self._scores, self._stakes = view.scores, stakes
        self._quick, self._dealer = QuickRound(view), Dealer(view, knowledge, random)
        self.merits: Mapping[Action, float] = {
            action: OBVIOUS_MERIT if action == obvious else merit
            for action, merit in merits(view, HARD).items()
        }
        play_outs = WORK // (sum(view.hand_sizes) + OVERHEAD)
        self.effort = Effort(play_outs, len(view.rules.tile_set.tiles), SHORTLIST, GLANCE)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        weight, sequels = self.foresee(actions)
        return weight, [sequel.worth for sequel in sequels]

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        _, world = self._dealer.deal()
        dealt = self._quick.dealt(world.hands, world.stock)
        return 1, [self._sequel(dealt.copy(), action) for action in actions]

    def _sequel(self, quick: QuickRound, action: Action) -> Sequel:
        quick.apply(action)
        play_out(quick, HARD)
        # Going out earns nothing by itself, not even the lead, so no winner is named.
        scores = [was + added for was, added in zip(self._scores, quick.penalties(), strict=True)]
        worth = self._stakes.worth(None, scores)
        return Sequel(worth, ending_of(quick.hands), quick.hands, quick.stuck)
