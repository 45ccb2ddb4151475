"""The end of a round, spelled out."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Reason, View, pips
from games.models import RollbackReason
from games.render.reckoning import award, how_it_ended, reckon, round_totals
from games.render.scores import figure
from games.render.table.seats import about, nameless_viewers_seat, seats_in_round, viewers_seat
from games.render.words import say, seat_name
from games.snapshots import Sight
from games.snapshots.holders import Holder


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
    rules, you = view.rules, nameless_viewers_seat(sight, seats)
    to_side = partial(award, rules, seats, you)
    calls, steps, total = reckon(rules, outcome, seats, you)
    if any(item.reason == Reason.OWN_HAND for item in outcome.scored):  # The rows have the pips.
        steps = [to_side(item) for item in outcome.scored if item.reason != Reason.OWN_HAND]
        total = say(_("Each adds their own pips: low wins"))
    last_tile = (
        say(_("The last tile: %(score)s"), score=to_side(i)) for i in view.events[-1].scored
    )
    return {
        "rows": rows,
        "ending": how_it_ended(rules, outcome, seats, viewers_seat(sight, seats)),
        "calls": calls,
        "steps": [*last_tile, *steps],
        "sum": total,
        "totals": round_totals(rules, outcome, seats, view.events, you),
    }


def wins_of(sight: Sight) -> list[tuple[str, int]]:
    return [(seat_name(wins), wins.games) for wins in sight.room.wins]


def rollback_notice(sight: Sight) -> str:
    """The sentence that says why the room has gone back to this game."""
    sentences: dict[str, str] = {
        RollbackReason.STOPPED: _(
            "The rematch was stopped before it began. This was the game before."
        ),
        RollbackReason.DELETED: _("The admin deleted the latest game. This was the game before."),
    }
    return sentences.get(sight.room.setback, "")
