"""Counting a game as given up by someone who has stopped playing it."""

from games.days.refusals import DaysRefusal
from games.services import seating
from games.services.changes import changing
from games.services.refusals import require


def count_as_given_up(code: str, player_id: int | None, index: int | None) -> None:
    """Give up the overdue seat at `index` on its player's behalf. A repeat does nothing."""
    with changing(code) as change:
        room = change.room
        own, seat = seating.seat_of(room, player_id), seating.seat_at(room, index)
        if room.playing and seat.player_id is not None:
            require(room.is_overdue(seat) and seat is not own, DaysRefusal.NOT_OVERDUE)
            seating.give_up(change, seat)
