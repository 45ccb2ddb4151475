"""What the clock must do next in a room, and after how long."""

from enum import Enum, auto
from typing import NamedTuple

from games.engine import Stuck, this_turn
from games.models import Pace

from .sight import Snapshot

LONGEST_BREAK = 15  # Seconds between rounds, with the turn timer on.

# Seconds that a bot waits before laying a tile, and before drawing one.
_PAUSES: dict[str, tuple[float, float]] = {
    Pace.RELAXED: (1.6, 0.8),
    Pace.NORMAL: (0.8, 0.4),
    Pace.INSTANT: (0, 0),
}


class Task(Enum):
    BOT_MOVE = auto()
    TIME_OUT = auto()
    NEXT = auto()


class Duty(NamedTuple):
    """Two duties are equal when they are the same wait, whose due time must not be put off."""

    task: Task
    delay: float
    about: tuple[int, ...]


def duty_of(snapshot: Snapshot) -> Duty | None:
    room, position, seat = snapshot.room, snapshot.position, snapshot.seat_to_act
    if not (position and room.round) or (room.online and not room.present):
        return None
    if seat is None:
        if any(other.ready for other in room.people) and not room.unready:
            return Duty(Task.NEXT, 0, (room.round.id,))
        timed = room.timer and room.playing
        return Duty(Task.NEXT, LONGEST_BREAK, (room.round.id,)) if timed else None
    if seat.computer_plays:
        play, draw = _PAUSES[room.pace]
        delay = draw if position.legal == (Stuck.DRAW,) else play
        return Duty(Task.BOT_MOVE, delay, (room.round.id, len(position.events)))
    if room.timer:
        began = len(position.events) - len(this_turn(position.events, seat.index))
        return Duty(Task.TIME_OUT, room.timer, (room.round.id, began, seat.player_id or 0))
    return None
