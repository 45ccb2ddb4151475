"""What the games share whose rounds count down the doubles, and whose lowest total wins."""

from collections.abc import Iterator, Sequence

from games.engine.options import Option
from games.engine.outcome import Ending, Outcome, Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish
from games.engine.state import RoundState
from games.engine.tiles import Tile, Tiles, pips

from .variant import DrawRules, Variant

ROUNDS: Option[int | None] = Option(
    "rounds", None, (*range(1, 14), None), "a whole number from 1 to 13, or null"
)
BLANK = Option("blank", 0, (0, 50), "0 or 50")

DOUBLE_BLANK = Tile((0, 0))


class Countdown(Variant):
    """Each round starts from a double, one lower than the last. Seats score their own hands."""

    players = range(2, 9)
    drawing = DrawRules(most=1)
    low_wins = True

    def rounds(self, rules: RuleOptions) -> int:
        return rules[ROUNDS] or len(rules.tile_set.numbers)

    def opening_double(self, rules: RuleOptions, round_number: int) -> Tile:
        """The double that is on the table before the deal."""
        return Tile((len(rules.tile_set.numbers) - round_number,) * 2)

    def tiles_dealt(self, rules: RuleOptions, round_number: int) -> Tiles:
        double = self.opening_double(rules, round_number)
        return tuple([tile for tile in rules.tile_set.tiles if tile != double])

    def leader(self, rules: RuleOptions, last_round: RoundState | None) -> int:
        return last_round.start.number % rules.players if last_round else 0

    def outcome_of(self, rules: RuleOptions, hands: tuple[Tiles, ...], finish: Finish) -> Outcome:
        scored = tuple(_penalties(rules, hands))
        if finish.out:
            return Outcome(Ending.OUT, finish.last_seat, hands, scored)
        return Outcome(Ending.BLOCKED, None, hands, scored)

    def final_merits(
        self, rules: RuleOptions, round_number: int, scores: Sequence[int], round_winner: int | None
    ) -> Sequence[int] | None:
        return self.merits(scores) if round_number == self.rounds(rules) else None

    def winners(self, rules: RuleOptions, final_merits: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in rules.seats if final_merits[seat] == max(final_merits))


def cost(rules: RuleOptions, tile: Tile) -> int:
    """The penalty for being left with this tile."""
    return tile.pips or rules[BLANK]


def _penalties(rules: RuleOptions, hands: tuple[Tiles, ...]) -> Iterator[ScoreItem]:
    for seat, hand in enumerate(hands):
        if hand:
            yield ScoreItem(seat, Reason.OWN_HAND, pips(hand))
        if rules[BLANK] and DOUBLE_BLANK in hand:
            yield ScoreItem(seat, Reason.DOUBLE_BLANK, rules[BLANK])
