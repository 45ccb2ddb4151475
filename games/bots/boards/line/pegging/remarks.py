"""The coach's reasons that come from the target and from chipping out."""

from collections.abc import Iterator

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.reasons import HintReason, Remark
from games.bots.remarks import answers_to
from games.engine import Play, Reason, View

BIG_ANSWER = 4  # The least that is worth a warning, in points.


def remarks(view: View, play: Play, rival: Play | None) -> Iterator[Remark]:
    """Those that tell the play from its rival, the strongest first."""
    points, against = view.points_for(play), view.points_for(rival) if rival else 0
    if points == view.needed_by(seat_to_act(view)):
        yield HintReason.REACHES_TARGET, {"points": points}
    elif len(view.hand) == 1:
        if points:
            yield HintReason.CHIPS_OUT, {"points": points}
        else:
            yield HintReason.CHIPS_OUT_OVER, {}
    elif rival:
        if points and any(item.reason == Reason.OVER for item in view.scored_by(rival)):
            yield HintReason.STAYS_UNDER, {"points": points}
        yield from _on_the_answers(view, play, rival, scores_more=points > against)


def _on_the_answers(view: View, play: Play, rival: Play, *, scores_more: bool) -> Iterator[Remark]:
    seat, unseen = view.rules.seat_after(seat_to_act(view)), Knowledge(view).unseen
    its, theirs = (
        [max(points, default=0) for points in answers_to(view, each, unseen)]
        for each in (play, rival)
    )
    if (need := view.needed_by(seat)) and its.count(need) < theirs.count(need):
        counts = {"seat": seat, "tiles": its.count(need), "against": theirs.count(need)}
        yield HintReason.FEWER_WINNING_ANSWERS, counts
    if not scores_more and max(its) < max(theirs) >= BIG_ANSWER:
        yield HintReason.LOWER_BEST_ANSWER, {"points": max(its), "against": max(theirs)}
