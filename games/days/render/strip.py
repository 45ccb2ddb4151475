"""The strip above a table: the time left, missed turns, and what to do after a move."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Play
from games.render.deadlines import until
from games.render.words import isolated, say, seat_name
from games.snapshots import SeatFacts, Sight


def strip_of(sight: Sight) -> dict[str, Any]:
    room, seat, view = sight.room, sight.seat, sight.view
    if not (room.playing and room.round and view):
        return {}
    waits = bool(seat and view.turn != seat.index)
    if not room.mid_round:
        return {"waits": waits}
    has_laid = seat and any(
        e.seat == seat.index and isinstance(e.action, Play) for e in view.events
    )
    late = overdue_seats(sight)
    is_calm = waits and not (late or room.paused)  # Or offers would crowd out what matters more.
    return {
        "sentences": [*_own_misses(sight), *(_late(sight, each) for each in late), *_time(sight)],
        "late": late,
        "may_resume": waits and room.paused,
        "waits": waits,
        "has_moved": is_calm and (has_laid or room.round.number > 1),
        "offers_key": is_calm and room.round.number == 1 and sight.player_id in room.offered_key,
    }


def overdue_seats(sight: Sight) -> list[SeatFacts]:
    """The other seats that the viewer may count as given up."""
    room = sight.room
    others = (seat for seat in room.people if sight.seat and seat is not sight.seat)
    return [seat for seat in others if room.is_overdue(seat)]


def _time(sight: Sight) -> Iterator[str]:
    room, awaited = sight.room, sight.waits_for
    if room.paused:
        yield _("Everyone has missed a turn, so the clock has stopped.")
    elif awaited and room.days and room.due_at:
        sentence = (
            _("You have %(until)s.") if awaited is sight.seat else _("%(name)s has %(until)s.")
        )
        yield say(sentence, name=isolated(seat_name(awaited)), until=until(room.due_at))


def _own_misses(sight: Sight) -> Iterator[str]:
    room, seat = sight.room, sight.seat
    if not (seat and seat.missed_turns):
        return
    if room.days:
        yield ngettext(
            "Time ran out, so the computer played %(count)s turn for you.",
            "Time ran out, so the computer played %(count)s turns for you.",
            seat.missed_turns,
        ) % {"count": seat.missed_turns}
    if room.is_overdue(seat) and len(room.people) > 1:
        yield _("Until you move, the others may count the game as given up by you.")


def _late(sight: Sight, seat: SeatFacts) -> str:
    name = isolated(seat_name(seat))
    if not sight.room.days:
        return say(_("%(name)s has not moved for 30 days."), name=name)
    sentence = _("%(name)s has missed %(count)s turns in a row.")
    return say(sentence, name=name, count=seat.missed_turns)
