from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.engine.boards import Board, SpinnerLine
from games.engine.outcome import Reason, ScoreItem

from .variant import Variant

if TYPE_CHECKING:
    from games.engine.rules import Rules


class AllFives(Variant):
    """Ends that add up to a multiple of five score at once, and hands are rounded to five."""

    name = "fives"
    board = SpinnerLine

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        terms = board.count
        count = sum(terms)
        return (ScoreItem(seat, Reason.COUNT, count, terms),) if count and count % 5 == 0 else ()

    def award(self, amount: int) -> int:
        return (amount + 2) // 5 * 5

    def final_merits(
        self, rules: Rules, round_number: int, scores: Sequence[int], round_winner: int | None
    ) -> Sequence[int] | None:
        if rules.target is None:
            return scores
        return super().final_merits(rules, round_number, scores, round_winner)
