"""What the games share whose rounds count down the doubles, and whose lowest total wins."""

from collections.abc import Iterator, Sequence

from games.engine.options import Option
from games.engine.outcome import Ending, Outcome, Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish
from games.engine.state import LastRound, RoundState
from games.engine.tiles import Tile, Tiles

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

    def leader(self, rules: RuleOptions, last_round: LastRound | None) -> int:
        return last_round.number % rules.players if last_round else 0

    def finish(self, now: RoundState, *, out: bool) -> Finish:
        return super().finish(now, out=out)._replace(double_blank=holder_of_blank(now.hands))

    def outcome_of(self, rules: RuleOptions, hands: tuple[Tiles, ...], finish: Finish) -> Outcome:
        scored = tuple(_penalties(rules, finish))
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


def holder_of_blank(hands: Sequence[Tiles]) -> int | None:
    return next((seat for seat, hand in enumerate(hands) if DOUBLE_BLANK in hand), None)


def _penalties(rules: RuleOptions, finish: Finish) -> Iterator[ScoreItem]:
    for seat, held in enumerate(finish.held):
        if held or seat == finish.double_blank:
            yield ScoreItem(seat, Reason.OWN_HAND, held)
        if rules[BLANK] and seat == finish.double_blank:
            yield ScoreItem(seat, Reason.DOUBLE_BLANK, rules[BLANK])
