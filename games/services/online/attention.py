"""Warn, and then stop waiting for, people who hold up a table with their page open."""

from games.models import Attention
from games.services import seating
from games.services.changes import Change, changing
from games.snapshots import Snapshot


def nudge(change: Change) -> None:
    """Warn the seats that the table is waiting for, or mark them idle if already warned."""
    for seat in change.snapshot.awaited:
        change.update_seat(seat, attention=seat.attention + 1)


def note_touch(code: str, player_id: int | None) -> Snapshot:
    """Record that the player has touched their screen or pressed a key."""
    with changing(code) as change:
        attend(change, player_id)
    return change.snapshot


def attend(change: Change, player_id: int | None) -> None:
    seat = seating.seat_of(change.room, player_id)
    if seat.attention:
        change.update_seat(seat, attention=Attention.ATTENTIVE)
    if seat.index in (other.index for other in change.snapshot.awaited):
        change.restart_wait()
