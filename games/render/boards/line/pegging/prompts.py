"""What the table says of the latest play, and of what the next one could score."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine import Board, Play, Reason, Rules, ScoreItem, View
from games.engine.variants.fives_threes import CHIPPING_OUT
from games.render.lists import either
from games.render.scores import count_as_sum, working
from games.render.table.scoreboard import NEAR


def goal(rules: Rules) -> str:
    if rules.target:
        return _("The first to exactly %(target)d wins") % {"target": rules.target}
    return _("The highest score wins")


def call(board: Board, scored: Sequence[ScoreItem]) -> str:
    """The count of the ends, and what the latest play got for it."""
    if scored and scored[0].reason == Reason.MULTIPLES:
        return working(scored[0])
    why = working(scored[0]) if scored else _("no score")
    return f"{count_as_sum(board)}: {why}"


def aim(view: View) -> str:
    """What the seat to act is playing for."""
    assert view.turn is not None
    need, is_last = view.needed_by(view.turn), len(view.hand) == 1
    if need and need <= NEAR:
        return _to_finish(view, need, is_last)
    if is_last:
        return _("Your last tile scores 1 more, for chipping out.")
    if not view.board.laid:
        return _("It scores if its pips divide by 3 or 5.")
    return _("Score by making the ends add up to a multiple of 3 or 5.")


def _to_finish(view: View, need: int, is_last: bool) -> str:
    wanted, payouts = need - CHIPPING_OUT * is_last, view.rules.variant.payouts
    counts = [str(count) for count, points in payouts.items() if points == wanted]
    values = {"points": need, "counts": counts and either(counts)}
    if is_last:
        return _("You need exactly %(points)d, and chipping out counts 1.") % values
    scored = [view.scored_by(play) for play in view.choices if isinstance(play, Play)]
    may_go_over = any(item.reason == Reason.OVER for items in scored for item in items)
    may_win = need in [sum(item.points for item in items) for items in scored]
    if counts and (may_win or not may_go_over):
        return _("You need exactly %(points)d: a count of %(counts)s wins.") % values
    return _("You need exactly %(points)d. More scores nothing.") % values
