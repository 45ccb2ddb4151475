"""What the end of a round is worth to a seat: its side's chance of winning the game.

From level scores this wins no measurably more games than playing for points. But it costs no time,
and without it Hard cannot tell the points that win the game from any others.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

from games.bots.fast import PlayOut, promise, weights_of
from games.bots.prospects import numbers_open, supposed_finish
from games.engine import Grid, Mask, Play, Reason, Rules, Trains, View
from games.engine.options import COUNT, SET
from games.engine.scoring import bonuses

TYPICAL_AWARD = 16  # With a double-six set, when only the opponents' hands count.
TYPICAL_GAP_WITH_PENALTIES = 60
# By set: the spread of the gap between two seats' scores for a round, over 1.7, which is the scale
# of the logistic curve that has that spread.
TYPICAL_GAP_IN_TRAINS = {9: 18, 12: 28}
NO_TARGET = 100  # The points that a game which goes on without a target is taken to have left.


class Odds(NamedTuple):
    """How scores are turned into a worth. The defaults are what Hard plays by."""

    lead: float = 3 / 16  # What leading the next round is worth, as a share of a typical award.
    luck: float = 1  # How much is left to chance in the rounds to come.
    overshoot: float = 1  # How far past the target a game runs, in typical awards.
    # Among ends that win or lose the game alike, the better score is still preferred.
    per_point: float = 0.0002


HARDS_ODDS = Odds()


class Stakes:
    def __init__(self, view: View, odds: Odds = HARDS_ODDS) -> None:
        assert view.seat is not None
        self._view, self._rules, self._odds = view, view.rules, odds
        self._side = view.rules.side_number(view.seat)
        self._sides = [view.rules.side_of(seat) for seat in view.rules.seats]
        self._pips, self._award = view.rules.tile_set.pips, _typical_award(view.rules)
        self._tiles_score = isinstance(view.board, Grid) and bool(weights_of(view.rules).point)
        self._has_bonuses = bool(bonuses.bonuses_of(view.rules))
        self._layers = [event.seat for event in view.events if isinstance(event.action, Play)]
        self._by_hands: dict[tuple[object, ...], float] = {}
        self._by_scores: dict[tuple[int | None, ...], float] = {}

    def worth(self, winner: int | None, scores: Sequence[int]) -> float:
        """For a round that ends with this winner and these scores."""
        key = (winner, *scores)
        worth = self._by_scores.get(key)
        if worth is None:
            merits = self._by_side(self._rules.variant.merits(scores))
            worth = self._chance(winner, scores, merits) + self._odds.per_point * self._margin(
                merits
            )
            self._by_scores[key] = worth
        return worth

    def worth_of_play_out(self, played: PlayOut) -> float:
        """One that was cut short is weighed as if blocked, unless its tiles would yet score."""
        if played.cut_short and self._tiles_score:
            return self._worth_so_far(played)
        return self.worth_of_hands(played.hands, played.layers[-1], *self.earned_in(played))

    def worth_of_hands(
        self,
        hands: Sequence[Mask],
        last_seat: int,
        points: Sequence[int],
        flourish: Reason | None = None,
    ) -> float:
        """For a round that stops after this seat's tile, when each has scored these points."""
        out = not hands[last_seat]
        # Counting is a good part of a play-out's cost, and a tally pays the same for any pips.
        held = [0] * len(hands) if out and self._rules.marks else list(map(self._pips, hands))
        key = (last_seat, out, flourish, *held, *points)
        worth = self._by_hands.get(key)
        if worth is None:
            settled = self.settle(held, last_seat, out, points, flourish)
            worth = self._by_hands[key] = self.worth(*settled)
        return worth

    def earned_in(self, played: PlayOut) -> tuple[Sequence[int], Reason | None]:
        """What each seat scored in play, bonuses and all, and the name of how the round was won."""
        if not self._has_bonuses:
            return played.points, None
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
        ends = numbers_open(rules.tile_set, board.fits)
        return points, bonuses.flourish(rules.tile_set.tile_of[tile], ends)

    def settle(
        self,
        held: Sequence[int],
        last_seat: int,
        out: bool,
        points: Sequence[int],
        flourish: Reason | None,
    ) -> tuple[int | None, list[int]]:
        """The round's winner, and each seat's score, when the hands hold these pips."""
        scores, gains = list(self._view.scores), list(points)
        finish = supposed_finish(self._view, held, last_seat, out, flourish)
        winner, scored = self._rules.variant.verdict(self._rules, finish)
        for item in scored:
            gains[item.seat] += item.points
        for side, gain in zip(self._sides, gains, strict=True):
            if gain:
                for seat in side:
                    scores[seat] += gain
        return winner, scores

    def _worth_so_far(self, played: PlayOut) -> float:
        fits, scores = played.last_move[1].fits, self._view.scores
        gains = [
            p + promise(hand, fits) for p, hand in zip(played.points, played.hands, strict=True)
        ]
        merits = [scores[side[0]] + sum(gains[seat] for seat in side) for side in self._rules.sides]
        return self._chance_from(merits, None) + self._odds.per_point * self._margin(merits)

    def _margin(self, merits: Sequence[float]) -> float:
        return len(merits) * merits[self._side] - sum(merits)

    def _chance(self, winner: int | None, scores: Sequence[int], merits: list[int]) -> float:
        rules = self._rules
        if final := rules.variant.final_merits(rules, self._view.start.number, scores, winner):
            final = self._by_side(final)
            return (final[self._side] == max(final)) / final.count(max(final))
        return self._chance_from(merits, winner)

    def _chance_from(self, merits: Sequence[float], winner: int | None) -> float:
        """While the game goes on."""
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


def _typical_award(rules: Rules) -> int:
    """Roughly how far one round moves the scores apart."""
    if rules.marks:
        return 1
    if rules.variant.board is Trains:
        return TYPICAL_GAP_IN_TRAINS[rules[SET]]
    if rules.variant.drawing.cost:
        return TYPICAL_GAP_WITH_PENALTIES
    return TYPICAL_AWARD * (1 + (rules[SET] == 9) + (rules[COUNT] == "all"))
