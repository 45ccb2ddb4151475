"""The scoring rules that variants choose from."""

from collections.abc import Sequence

from .boards.board import Board


class Scoring:
    """Only the hands left at the end of a round score."""

    def in_play(self, board: Board) -> int:
        """What the tile just laid scores."""
        return 0

    def award(self, amount: int) -> int:
        """What the winner of a round scores for this many pips."""
        return amount

    def single_round_merit(self, scores: Sequence[int], won: Sequence[bool]) -> Sequence[int]:
        """The figure, a seat, whose highest wins a game of one round."""
        return won


class FivesScoring(Scoring):
    """Multiples of five score as they are made, and hands are rounded to five."""

    def in_play(self, board: Board) -> int:
        count = sum(board.count)
        return 0 if count % 5 else count

    def award(self, amount: int) -> int:
        return (amount + 2) // 5 * 5

    def single_round_merit(self, scores: Sequence[int], won: Sequence[bool]) -> Sequence[int]:
        return scores
