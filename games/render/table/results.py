"""The end of a round, spelled out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Ending, Outcome, Reason, ScoreItem, View, pips
from games.models import Setback
from games.render.reckoning import how_blocked, reckon
from games.render.scores import figure, spelled_sum
from games.render.words import isolated, say, seat_name, side_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.holders import Holder

from .seats import about, is_viewers, seats_in_round


def result_of(sight: Sight, view: View, finishers: Sequence[Holder] = ()) -> dict[str, Any]:
    """The hands and the sum of the round in `view`. A game may be over with no round ended."""
    outcome, seats = view.outcome, seats_in_round(sight, finishers)
    if not outcome:
        return {"ending": ""}
    rows = [
        {
            **about(sight, seat),
            "score": figure(view.scores[seat.index]),
            "tiles": hand,
            "pips": pips(hand),
            "won": outcome.winner in view.rules.side_of(seat.index),
        }
        for seat, hand in zip(seats, outcome.hands, strict=True)
    ]
    award = partial(_to_side, sight, seats)
    calls, steps, total = reckon(view.rules, outcome, seats, award)
    if any(item.reason == Reason.OWN_HAND for item in outcome.scored):  # The rows have the pips.
        steps = [award(item) for item in outcome.scored if item.reason != Reason.OWN_HAND]
        total = say(_("Each adds their own pips: low wins"))
    last_tile = (say(_("The last tile: %(score)s"), score=award(i)) for i in view.events[-1].scored)
    return {
        "rows": rows,
        "ending": _ending(sight, seats, outcome),
        "calls": calls,
        "steps": [*last_tile, *steps],
        "sum": total,
    }


def wins_of(sight: Sight) -> list[tuple[str, int]]:
    return [(seat_name(wins), wins.games) for wins in sight.room.wins]


def setback_of(sight: Sight) -> str:
    """Why the room shows this game again."""
    sentences: dict[str, str] = {
        Setback.STOPPED: _("The rematch was stopped before it began. This was the game before."),
        Setback.DELETED: _("The admin deleted the latest game. This was the game before."),
    }
    return sentences.get(sight.room.setback, "")


def _ending(sight: Sight, seats: Sequence[SeatFacts], outcome: Outcome) -> str:
    if outcome.end is Ending.BLOCKED:
        return how_blocked(sight.room.rules, outcome)
    assert outcome.winner is not None
    winner = seats[outcome.winner]
    if is_viewers(sight, winner):
        return _("You went out.")
    return say(_("%(name)s went out."), name=isolated(seat_name(winner)))


def _to_side(sight: Sight, seats: Sequence[SeatFacts], item: ScoreItem) -> SafeString:
    side = [seats[index] for index in sight.room.rules.side_of(item.seat)]
    others = [seat for seat in side if seat.name or not is_viewers(sight, seat)]
    if not others:
        return say(_("%(sum)s to you"), sum=spelled_sum(item))
    sentence = _("%(sum)s to %(side)s") if others == side else _("%(sum)s to you and %(side)s")
    return say(sentence, sum=spelled_sum(item), side=side_name(others))
