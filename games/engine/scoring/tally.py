"""Keeping the score in rounds won, a mark for each, in place of pips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.engine.options import TALLY
from games.engine.outcome import Reason, ScoreItem

if TYPE_CHECKING:
    from games.engine.rules import Rules

MARKS = 6


def score_mark(rules: Rules, scores: Sequence[int], winner: int) -> tuple[ScoreItem, ...]:
    """The winner's mark and, in six-love, the loss of every mark if no side is left on 0."""
    mark = ScoreItem(winner, Reason.MARK, 1)
    marks = {side[0]: scores[side[0]] + (winner in side) for side in rules.sides}
    if rules[TALLY] == "six-love" and all(marks.values()):
        return mark, *(ScoreItem(seat, Reason.WIPED, -lost) for seat, lost in marks.items())
    return (mark,)
