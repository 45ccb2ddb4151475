"""Trying actions on the engine itself: slower than the fast model, but right for any variant."""

from collections.abc import Iterable, Mapping
from random import Random

from games.bots.habits import Habits, merits
from games.bots.knowledge import Knowledge
from games.engine import Action, Play, Position, Stuck, View

from .race import Effort
from .sampling import Dealer
from .sequel import Sequel
from .stakes import Stakes


class EngineTrial:
    effort = Effort(play_outs=190, horizon=14, shortlist=3, glance=0.05)

    def __init__(
        self, view: View, knowledge: Knowledge, random: Random, stakes: Stakes, habits: Habits
    ) -> None:
        self._view, self._lacks, self._habits = view, knowledge.lacks, habits
        self._dealer, self._stakes = Dealer(view, knowledge, random), stakes
        plays = merits(view, knowledge.lacks, habits)
        least = min(plays.values())
        self.merits: Mapping[Action, float] = {
            action: plays[action] if isinstance(action, Play) else least for action in view.choices
        }

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        weight, sequels = self.foresee(actions)
        return weight, [sequel.worth for sequel in sequels]

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        now = Position.supposed(self._view, *self._dealer.deal_tiles())
        return 1, [self._sequel(self._play_out(now.apply(action))) for action in actions]

    def _sequel(self, now: Position) -> Sequel:
        rules, events = now.rules, now.events[len(self._view.events) :]
        points, turn, stuck = [0] * rules.players, 0, 0
        for seat, action, scored in events:
            turn += (seat - events[0].seat - turn) % rules.players
            stuck |= isinstance(action, Stuck) << turn
            for item in scored:
                points[item.seat] += item.points
        hands = list(map(rules.tile_set.mask_of, now.hands))
        return Sequel(
            self._worth(now), now.outcome.end if now.outcome else None, hands, stuck, points
        )

    def _play_out(self, now: Position) -> Position:
        """Play on as Medium would at every seat, until the round ends or reaches the horizon."""
        last_tile = len(self._view.board.laid) + self.effort.horizon
        while now.turn is not None and len(now.board.laid) < last_tile:
            action = now.legal[0]
            if len(now.legal) > 1:
                found = merits(now.view(now.turn), self._lacks, self._habits)
                action = max(found, key=found.__getitem__)
            now = now.apply(action)
        return now

    def _worth(self, now: Position) -> float:
        if now.outcome:
            return self._stakes.worth(now.outcome.winner, now.scores)
        as_if_blocked = now.rules.variant.settle(now, out=False)
        return self._stakes.worth(as_if_blocked.winner, now.scores_with(as_if_blocked.scored))
