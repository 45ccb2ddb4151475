"""Trying the actions of Mexican Train, by playing the round out on a quick table."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer
from games.bots.search.stakes import Stakes
from games.engine import Action, View

from .habits import HARD, merits, obvious_choice, play_out
from .table import Table

# A play-out takes about as long as there are tiles held, and then as many again as this.
OVERHEAD = 16
WORK = 6000  # Keeps 95% of choices within 400 ms of CPU, even with a hand of 30.
SHORTLIST = 3
GLANCE = 0.6  # Habits count for as much as 60 deals, since one deal is mostly luck.
SURE = 1000  # A merit that no play-outs overturn, so that the coach chooses as Hard does.


class TrainTrial:
    def __init__(self, view: View, knowledge: Knowledge, random: Random, stakes: Stakes) -> None:
        self._scores, self._stakes = view.scores, stakes
        self._table, self._dealer = Table(view), Dealer(view, knowledge, random)
        obvious = obvious_choice(view)
        self.merits: Mapping[Action, float] = {
            action: SURE if action == obvious else merit
            for action, merit in merits(view, HARD).items()
        }
        play_outs = WORK // (sum(view.hand_sizes) + OVERHEAD)
        self.effort = Effort(play_outs, len(view.rules.tile_set.tiles), SHORTLIST, GLANCE)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        _, world = self._dealer.deal()
        dealt = self._table.dealt(world.hands, world.stock)
        return 1, [self._worth(dealt.copy(), action) for action in actions]

    def _worth(self, table: Table, action: Action) -> float:
        table.apply(action)
        play_out(table, HARD)
        # Going out earns nothing by itself, not even the lead, so no winner is named.
        scores = [was + added for was, added in zip(self._scores, table.penalties(), strict=True)]
        return self._stakes.worth(None, scores)
