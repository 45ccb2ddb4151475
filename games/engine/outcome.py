"""How a round ends, and whether that ends the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .rules import Rules
from .tiles import Tiles, pips


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Outcome:
    """The end of a round, with the sum that its score came from."""

    end: Ending
    winner: int | None
    hands: tuple[Tiles, ...]
    added: tuple[int, ...] = ()  # The pips in each opponent's hand.
    deducted: tuple[int, ...] = ()  # After a block, the pips in each of the winning side's.
    award: int = 0

    @property
    def amount(self) -> int:
        """The sum, before the variant rounds it into the award."""
        return sum(self.added) - sum(self.deducted)


def settle(rules: Rules, hands: tuple[Tiles, ...], went_out: int | None) -> Outcome:
    """Score the hands left when a seat went out or, if none did, when play was blocked."""
    held = [pips(hand) for hand in hands]
    end = Ending.BLOCKED if went_out is None else Ending.OUT
    winner = _lightest(rules, held) if went_out is None else went_out
    if winner is None:
        return Outcome(end, None, hands)
    side = rules.side_of(winner)
    added = tuple(held[seat] for seat in rules.seats if seat not in side)
    deducted = tuple(held[seat] for seat in side) if end is Ending.BLOCKED else ()
    award = rules.game.scoring.award(sum(added) - sum(deducted))
    return Outcome(end, winner, hands, added, deducted, award)


def _lightest(rules: Rules, held: Sequence[int]) -> int | None:
    side = _best_side(rules, [-sum(held[s] for s in rules.side_of(seat)) for seat in rules.seats])
    return min(side, key=held.__getitem__, default=None)


def _best_side(rules: Rules, merit: Sequence[int]) -> tuple[int, ...]:
    """The one side with the highest merit; no seats if it is shared."""
    best = [side for side in rules.sides if merit[side[0]] == max(merit)]
    return best[0] if len(best) == 1 else ()


def game_winners(rules: Rules, scores: Sequence[int], outcome: Outcome) -> tuple[int, ...] | None:
    """The seats that have won the game: none if it is drawn, and None if it goes on."""
    if rules.target is None:
        won = [outcome.winner in rules.side_of(seat) for seat in rules.seats]
        return _best_side(rules, rules.game.scoring.single_round_merit(scores, won))
    return (_best_side(rules, scores) or None) if max(scores) >= rules.target else None
