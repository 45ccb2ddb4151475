"""The chance of winning from the scores between two rounds, where the target must be hit."""

from collections.abc import Sequence
from math import exp, sqrt

from games.bots.search.stakes import Stakes

# How far a side is from winning, in points that come at the usual rate. The last few are slow,
# since most plays go over, and 2 is easier to hit than 1. Fitted to 10,000 games of self-play.
LAST_POINTS = (4, 3, 5.5, 6, 7.5)  # By what it needs, from 1.
FINISH = 3  # Added to any greater need.
LUCK = 1.15


class PeggingStakes(Stakes):
    def _chance_from(self, merits: Sequence[float], winner: int | None) -> float:
        assert self._rules.target
        to_go = [_distance(self._rules.target - int(score)) for score in merits]
        least = min(to_go)
        luck = LUCK * sqrt(sum(to_go) / len(to_go))
        odds = [exp((least - distance) / luck) for distance in to_go]
        return odds[self._side] / sum(odds)


def _distance(need: int) -> float:
    return LAST_POINTS[need - 1] if need <= len(LAST_POINTS) else need + FINISH
