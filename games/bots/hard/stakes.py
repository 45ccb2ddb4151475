"""What the end of a round is worth to a seat: its side's chance of winning the game."""

from collections.abc import Sequence
from math import exp, sqrt

from games.bots.prospects import seat_to_act
from games.engine import Finish, Mask, View

TYPICAL_AWARD = 16
LEAD = 3  # What leading the next round is worth, in points.
NO_TARGET = 100  # The points that a game which goes on without a target is taken to have left.
# Among ends that win or lose the game alike, the better score is still preferred.
PER_POINT = 0.0002


class Stakes:
    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.rules
        self._side = view.rules.side_number(seat_to_act(view))
        self._sides = [view.rules.side_of(seat) for seat in view.rules.seats]
        self._pips = view.rules.tile_set.pips
        self._by_hands: dict[tuple[int | None, ...], float] = {}
        self._by_scores: dict[tuple[int | None, ...], float] = {}

    def worth(self, winner: int | None, scores: Sequence[int]) -> float:
        """For a round that ends with this winner and these scores."""
        key = (winner, *scores)
        worth = self._by_scores.get(key)
        if worth is None:
            merits = self._by_side(self._rules.variant.merits(scores))
            margin = len(merits) * merits[self._side] - sum(merits)
            worth = self._by_scores[key] = self._chance(winner, scores, merits) + PER_POINT * margin
        return worth

    def worth_of_hands(
        self, hands: Sequence[Mask], out: int | None, points: Sequence[int]
    ) -> float:
        """For a play-out of the fast model, in which each seat has scored these points."""
        held = list(map(self._pips, hands))
        key = (out, *held, *points)
        worth = self._by_hands.get(key)
        if worth is None:
            worth = self._by_hands[key] = self.worth(*self.settle(held, out, points))
        return worth

    def settle(
        self, held: Sequence[int], out: int | None, points: Sequence[int]
    ) -> tuple[int | None, list[int]]:
        """The round's winner, and each seat's score, when the hands hold these pips."""
        scores, gains = list(self._view.scores), list(points)
        finish = Finish(held, out or 0, out is not None, 0, scores)
        winner, scored = self._rules.variant.verdict(self._rules, finish)
        for item in scored:
            gains[item.seat] += item.points
        for side, gain in zip(self._sides, gains, strict=True):
            if gain:
                for seat in side:
                    scores[seat] += gain
        return winner, scores

    def _chance(self, winner: int | None, scores: Sequence[int], merits: list[int]) -> float:
        rules = self._rules
        if final := rules.variant.final_merits(rules, self._view.start.number, scores, winner):
            final = self._by_side(final)
            return (final[self._side] == max(final)) / final.count(max(final))
        # A lead counts for more the fewer rounds are left in which to lose it.
        left = NO_TARGET if rules.target is None else rules.target - sum(merits) / len(merits)
        luck, best = sqrt(TYPICAL_AWARD * (max(left, 0) + TYPICAL_AWARD)), max(merits)
        odds = [
            exp((merit + LEAD * (winner in side) - best) / luck)
            for merit, side in zip(merits, rules.sides, strict=True)
        ]
        return odds[self._side] / sum(odds)

    def _by_side(self, by_seat: Sequence[int]) -> list[int]:
        return [by_seat[side[0]] for side in self._rules.sides]
