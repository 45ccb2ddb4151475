"""What the end of a round is worth to a seat: its side's chance of winning the game."""

from collections.abc import Sequence
from math import exp, sqrt

from games.bots.choices import seat_to_act
from games.bots.masks import Mask, Scale
from games.engine import View

TYPICAL_AWARD = 16
LEAD = 3  # What leading the next round is worth, in points.
# Among ends that win or lose the game alike, the better score is still preferred.
PER_POINT = 0.0002


class Stakes:
    def __init__(self, view: View) -> None:
        self._rules = rules = view.rules
        self._sides = len(rules.sides)
        self._side = seat_to_act(view) % self._sides
        self._scores = view.scores[: self._sides]
        self._pips = Scale(rules.game.tiles).pips
        self._known: dict[tuple[int | None, ...], float] = {}

    def worth(self, hands: Sequence[Mask], out: int | None, points: Sequence[int]) -> float:
        key = (out, *map(self._pips, hands), *points)
        worth = self._known.get(key)
        if worth is None:
            worth = self._known[key] = self._worth(*self.settle(hands, out, points))
        return worth

    def settle(
        self, hands: Sequence[Mask], out: int | None, points: Sequence[int]
    ) -> tuple[int | None, list[int]]:
        """The side that wins the round, and each side's score after it."""
        held, gained = list(map(self._pips, hands)), list(points)
        if self._rules.teams:
            held, gained = _by_side(held), _by_side(gained)
        scores = [had + more for had, more in zip(self._scores, gained, strict=True)]
        if out is not None:
            winner = out % self._sides
            amount = sum(held) - held[winner]
        elif held.count(least := min(held)) == 1:
            winner, amount = held.index(least), sum(held) - 2 * least
        else:
            return None, scores
        scores[winner] += self._rules.game.scoring.award(amount)
        return winner, scores

    def _worth(self, winner: int | None, scores: list[int]) -> float:
        margin = self._sides * scores[self._side] - sum(scores)
        return self._chance(winner, scores) + PER_POINT * margin

    def _chance(self, winner: int | None, scores: list[int]) -> float:
        target, won = self._rules.target, [side == winner for side in range(self._sides)]
        if target is None:
            merit = self._rules.game.scoring.single_round_merit(scores, won)
            return (merit[self._side] == max(merit)) / merit.count(max(merit))
        best = max(scores)
        if best >= target and scores.count(best) == 1:
            return scores[self._side] == best
        # A lead counts for more the fewer rounds are left in which to lose it.
        to_go = max(target - sum(scores) / self._sides, 0) + TYPICAL_AWARD
        luck = sqrt(TYPICAL_AWARD * to_go)
        odds = [exp((s + LEAD * leads - best) / luck) for s, leads in zip(scores, won, strict=True)]
        return odds[self._side] / sum(odds)


def _by_side(by_seat: Sequence[int]) -> list[int]:
    return [by_seat[0] + by_seat[2], by_seat[1] + by_seat[3]]
