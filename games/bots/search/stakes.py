"""What the end of a round is worth to a seat: its side's chance of winning the game.

From level scores this wins no measurably more games than playing for points. But it costs no time,
and without it Hard cannot tell the points that win the game from any others.
"""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from games.engine import View
from games.engine.options import COUNT, SET

TYPICAL_AWARD = 16  # With a double-six set, when only the opponents' hands count.
TYPICAL_GAP_WITH_PENALTIES = 60
NO_TARGET = 100  # The points that a game with no target is assumed to have left.


class Odds(NamedTuple):
    """The constants that turn scores into a chance of winning. The defaults are Hard's."""

    lead: float = 3 / 16  # What leading the next round is worth, as a share of a typical award.
    luck: float = 1  # How much is left to chance in the rounds to come.
    overshoot: float = 1  # How far past the target a game runs, in typical awards.
    # Among ends that win or lose the game alike, the better score is still preferred.
    per_point: float = 0.0002


class Stakes:
    """Values the end of a round for one seat, as its side's chance of winning the game."""

    def __init__(self, view: View, odds: Odds) -> None:
        assert view.seat is not None
        self._view, self._rules, self._odds = view, view.rules, odds
        self._side = view.rules.side_number(view.seat)
        self._award = self.typical_award()
        self._by_scores: dict[tuple[int | None, ...], float] = {}

    def typical_award(self) -> int:
        """Roughly how far one round moves the scores apart."""
        rules = self._rules
        if rules.marks:
            return 1
        if rules.variant.drawing.cost:
            return TYPICAL_GAP_WITH_PENALTIES
        return TYPICAL_AWARD * (1 + (rules[SET] == 9) + (rules[COUNT] == "all"))

    def worth(self, winner: int | None, scores: Sequence[int]) -> float:
        """The worth of a round that ends with this winner and these scores."""
        key = (winner, *scores)
        worth = self._by_scores.get(key)
        if worth is None:
            merits = self._by_side(self._rules.variant.merits(scores))
            worth = self._chance(winner, scores, merits) + self._odds.per_point * self._margin(
                merits
            )
            self._by_scores[key] = worth
        return worth

    def _margin(self, merits: Sequence[float]) -> float:
        return len(merits) * merits[self._side] - sum(merits)

    def _chance(self, winner: int | None, scores: Sequence[int], merits: list[int]) -> float:
        rules = self._rules
        if final := rules.variant.final_merits(rules, self._view.start.number, scores, winner):
            final = self._by_side(final)
            return (final[self._side] == max(final)) / final.count(max(final))
        return self._chance_from(merits, winner)

    def _chance_from(self, merits: Sequence[float], winner: int | None) -> float:
        """The side's estimated chance of winning a game that has not ended."""
        rules = self._rules
        # A lead counts for more the fewer rounds are left in which to lose it.
        left = NO_TARGET if rules.target is None else rules.target - sum(merits) / len(merits)
        to_play = max(left, 0) + self._odds.overshoot * self._award
        if rules.rounds:
            to_play = max(rules.rounds - self._view.start.number, 1) * self._award
        luck, best = self._odds.luck * sqrt(self._award * to_play), max(merits)
        odds = [
            exp((merit + self._odds.lead * self._award * (winner in side) - best) / luck)
            for merit, side in zip(merits, rules.sides, strict=True)
        ]
        return odds[self._side] / sum(odds)

    def _by_side(self, by_seat: Sequence[int]) -> list[int]:
        return [by_seat[side[0]] for side in self._rules.sides]
