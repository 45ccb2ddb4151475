"""The move log: every turn of the game in words."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.history.logs import RoundLog
from games.models import Chooser
from games.render.boards import renderer_for
from games.render.reckoning import in_sentences
from games.render.story import in_full, turns_of
from games.render.words import isolated, seat_name
from games.snapshots import Sight

from .seats import is_viewers, nameless_viewers_seat, owners_for, seats_in_round


def log_of(
    sight: Sight, log: list[RoundLog]
) -> list[tuple[int, list[SafeString], list[dict[str, Any]]]]:
    """Each round's number, ending and turns, newest first."""
    played = (round_ for round_ in reversed(log) if round_.view.events)
    return [
        (each.view.start.number, _ending(sight, each), _turns(sight, each)[::-1]) for each in played
    ]


def _ending(sight: Sight, round_: RoundLog) -> list[SafeString]:
    view, finishers = round_.view, round_.finishers
    if not view.outcome:
        return []
    you = nameless_viewers_seat(sight, seats_in_round(sight, finishers))
    return in_sentences(view.rules, view.outcome, finishers, view.events, you)


def _turns(sight: Sight, round_: RoundLog) -> list[dict[str, Any]]:
    renderer = renderer_for(round_.view.board)
    owners = owners_for(sight, round_.finishers)
    lines = []
    for turn in turns_of(round_.view.events):
        mover = round_.movers[turn.last]
        seat = sight.room.seats[turn.seat]
        is_own = is_viewers(sight, seat) and mover.player_id == seat.player_id
        name = None if is_own and not mover.name else isolated(seat_name(mover))
        lines.append(
            {
                "words": in_full(turn, name, renderer, owners),
                "tile": turn.plays[-1].tile if turn.plays else None,
                "note": chosen_for_them(round_.choosers[turn.last]),
            }
        )
    return lines


def chosen_for_them(chooser: str) -> str:
    """A remark on a move that the computer chose in a person's place. Empty for any other."""
    remarks: dict[str, str] = {
        Chooser.TIME_OUT: _("time ran out, so the computer chose"),
        Chooser.STAND_IN: _("the computer stood in"),
    }
    return remarks.get(chooser, "")
