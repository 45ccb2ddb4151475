"""Copying what happens in a room to its club night's table, in the same transaction."""

from typing import Any

from django.db.models import F

from games.models import Decision, Place, Presence, Status, Table
from games.nights.facts import NightTable
from games.services.seating import seats_given_up
from games.snapshots import RoomFacts, SeatFacts


def copy_to_night(before: RoomFacts, after: RoomFacts) -> None:
    """Copy changed scores, absences and any result to the night's rows. Most moves change none."""
    table = after.feature
    if not isinstance(table, NightTable) or table.ruling or before.over:
        return
    seats = zip(before.seats, after.seats, strict=True)
    changed = [now for was, now in seats if _state(before, was) != _state(after, now)]
    if not changed:
        return
    given_up = seats_given_up(after)
    for seat in changed:
        gave_up = seat.index in given_up
        Place.objects.filter(table=table.id, seat=seat.index).update(
            **_columns(after, seat), gave_up=gave_up, won=seat.won and not gave_up
        )
    ended = Decision.VOID if after.status == Status.STOPPED else Decision.PLAYED
    Table.objects.filter(pk=table.id).update(
        version=F("version") + 1, decision=ended if after.over else ""
    )


def _state(room: RoomFacts, seat: SeatFacts) -> tuple[object, ...]:
    return room.over, seat.player_id, _columns(room, seat)


def _columns(room: RoomFacts, seat: SeatFacts) -> dict[str, Any]:
    away = room.playing and room.presence_of(seat) != Presence.HERE
    return {"score": seat.score, "away": away, "stand_in": seat.stand_in and not seat.sits_out}
