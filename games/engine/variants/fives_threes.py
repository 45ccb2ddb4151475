from games.engine.boards import Board
from games.engine.boards.line import CountedLine
from games.engine.options import DIRECTION, HAND, TARGET, TEAMS
from games.engine.outcome import Ending, Items, Outcome, Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.scoring.finish import Finish
from games.engine.state import RoundState
from games.engine.tiles import Tiles

from .variant import Variant

CHIPPING_OUT = 1
HIGHEST_THAT_SCORES = 20  # No two ends make 21 or 24.


def multiples(count: int) -> dict[int, int]:
    """How many threes, and how many fives, the count is. One that leaves a remainder is absent."""
    return {size: count // size for size in (3, 5) if count and count % size == 0}


class FivesAndThrees(Variant):
    """Block, with a point for each three and five in the ends, to exactly the target."""

    name = "fives-threes"
    options = (TARGET, TEAMS, HAND, DIRECTION)
    defaults = {TARGET.name: 61}
    board = CountedLine
    draws = False
    tiles_score = True
    hands_score = False
    exact_target = True
    payouts = {
        count: sum(multiples(count).values())
        for count in range(HIGHEST_THAT_SCORES + 1)
        if multiples(count)
    }

    def usual_hand_size(self, rules: RuleOptions) -> int:
        return 6 if rules.teams else super().usual_hand_size(rules)

    def rotates_lead(self, rules: RuleOptions) -> bool:
        return True

    def score_tile(self, board: Board, seat: int) -> tuple[ScoreItem, ...]:
        terms = board.count
        points = self.payouts.get(sum(terms))
        return (ScoreItem(seat, Reason.MULTIPLES, points, terms),) if points else ()

    def peg(
        self, rules: RuleOptions, worth: Items, seat: int, score: int, *, is_last: bool
    ) -> Items:
        items = (*worth, ScoreItem(seat, Reason.CHIP, CHIPPING_OUT)) if is_last else worth
        points = tuple(item.points for item in items)
        if rules.target and score + sum(points) > rules.target:
            return (ScoreItem(seat, Reason.OVER, 0, points),)
        return items

    def outcome(self, now: RoundState, seat: int) -> Outcome | None:
        if now.hands[seat] and self.wins_at_once(now.rules, now.scores[seat]):
            return Outcome(Ending.TARGET, seat, now.hands)
        return super().outcome(now, seat)

    def outcome_of(self, rules: RuleOptions, hands: tuple[Tiles, ...], finish: Finish) -> Outcome:
        if finish.out:
            return Outcome(Ending.OUT, finish.last_seat, hands)
        return Outcome(Ending.BLOCKED, None, hands)
