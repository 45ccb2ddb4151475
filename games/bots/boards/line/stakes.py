"""What a play-out on a line is worth where the table pays bonuses."""

from collections.abc import Sequence
from itertools import pairwise

from games.bots.fast.playout import PlayOut
from games.bots.fast.stakes import PlayOutStakes
from games.bots.search.stakes import Odds
from games.engine import Play, Reason, View
from games.engine.scoring import bonuses


class BonusStakes(PlayOutStakes):
    def __init__(self, view: View, odds: Odds) -> None:
        super().__init__(view, odds)
        self._layers = [event.seat for event in view.events if isinstance(event.action, Play)]

    def earned_in(self, played: PlayOut) -> tuple[Sequence[int], Reason | None]:
        rules, points, layers = self._rules, list(played.points), played.layers
        # A seat lays two tiles running only if the three others pass.
        earned = [(Reason.PASE_CORRIDO, one) for one, other in pairwise(layers) if one == other]
        if len(self._layers) < 2:
            leader, *later = *self._layers, *layers
            if later and later[0] == rules.partner_of(leader):
                earned.append((Reason.SALIDA, leader))
        for reason, seat in earned:
            score = self._view.scores[seat] + sum(points[each] for each in self._sides[seat])
            points[seat] += bonuses.paid_in_play(rules, reason, score)
        if played.hands[layers[-1]]:
            return points, None
        tile, board, _ = played.last_move
        ends = [n for n, suit in enumerate(rules.tile_set.suits) if board.fits & suit == suit]
        return points, bonuses.named_finish(rules.tile_set.tile_of[tile], ends)
