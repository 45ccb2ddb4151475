"""What a round that the fast model has played out is worth to a seat."""

from collections.abc import Sequence

from games.bots.prospects import supposed_finish
from games.bots.search.stakes import Odds, Stakes
from games.engine import Mask, Reason, View

from .playout import PlayOut


class PlayOutStakes(Stakes):
    def __init__(self, view: View, odds: Odds) -> None:
        super().__init__(view, odds)
        self._sides = [view.rules.side_of(seat) for seat in view.rules.seats]
        self._pips = view.rules.tile_set.pips
        self._by_hands: dict[tuple[object, ...], float] = {}

    def worth_of_play_out(self, played: PlayOut) -> float:
        """The play-out's worth. One that was cut short is scored as if it were blocked."""
        return self.worth_of_hands(played.hands, played.layers[-1], *self.earned_in(played))

    def worth_of_hands(
        self,
        hands: Sequence[Mask],
        last_seat: int,
        points: Sequence[int],
        named_finish: Reason | None = None,
    ) -> float:
        """The worth of a round that ends with these hands, after `last_seat` laid a tile."""
        out = not hands[last_seat]
        # Counting is a good part of a play-out's cost, and a tally pays the same for any pips.
        held = [0] * len(hands) if out and self._rules.marks else list(map(self._pips, hands))
        key = (last_seat, out, named_finish, *held, *points)
        worth = self._by_hands.get(key)
        if worth is None:
            settled = self.settle(held, last_seat, out, points, named_finish)
            worth = self._by_hands[key] = self.worth(*settled)
        return worth

    def earned_in(self, played: PlayOut) -> tuple[Sequence[int], Reason | None]:
        """What each seat scored during play, and any capicúa or chuchazo at the end."""
        return played.points, None

    def settle(
        self,
        held: Sequence[int],
        last_seat: int,
        out: bool,
        points: Sequence[int],
        named_finish: Reason | None,
    ) -> tuple[int | None, list[int]]:
        """The round's winner, and each seat's score, when the hands hold these pips."""
        scores, gains = list(self._view.scores), list(points)
        finish = supposed_finish(self._view, held, last_seat, out, named_finish)
        winner, scored = self._rules.variant.verdict(self._rules, finish)
        for item in scored:
            gains[item.seat] += item.points
        for side, gain in zip(self._sides, gains, strict=True):
            if gain:
                for seat in side:
                    scores[seat] += gain
        return winner, scores
