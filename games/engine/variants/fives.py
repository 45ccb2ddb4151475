from games.engine.boards import Board
from games.engine.boards.line import SpinnerLine
from games.engine.outcome import Reason, ScoreItem

from .variant import Variant


class AllFives(Variant):
    """Ends that add up to a multiple of five score at once, and hands are rounded to five."""

    name = "fives"
    board = SpinnerLine
    tiles_score = True

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        terms = board.count
        count = sum(terms)
        return (ScoreItem(seat, Reason.COUNT, count, terms),) if count and count % 5 == 0 else ()

    def award(self, amount: int) -> int:
        return (amount + 2) // 5 * 5
