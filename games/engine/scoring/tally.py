"""Keeping the score in rounds won, a mark for each, in place of pips."""

from collections.abc import Sequence

from games.engine.options import TALLY
from games.engine.outcome import Reason, ScoreItem
from games.engine.rule_options import RuleOptions


def score_mark(rules: RuleOptions, scores: Sequence[int], winner: int) -> tuple[ScoreItem, ...]:
    """The winner's mark and, in six-love, the loss of every mark if no side is left on 0."""
    mark = ScoreItem(winner, Reason.MARK, 1)
    marks = {side[0]: scores[side[0]] + (winner in side) for side in rules.sides}
    if rules[TALLY] == "six-love" and all(marks.values()):
        return mark, *(ScoreItem(seat, Reason.WIPED, -lost) for seat, lost in marks.items())
    return (mark,)
