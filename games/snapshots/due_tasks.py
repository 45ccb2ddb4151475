"""What the clock must do next in a room, and after how long."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from games.engine import Play, Position, Stop, Stuck, this_turn
from games.models import Attention, Pace

from .sight import Snapshot

LONGEST_BREAK = 15  # Seconds between rounds, with the turn timer on.
# Seconds with no touch, key or action before someone who keeps others waiting is warned.
UNTIL_WARNING = 60
UNTIL_WARNING_A_HOST = 105  # In a lobby, where they may be waiting for friends.
AFTER_WARNING = 15
DAY = 24 * 60 * 60
LONGEST_SILENCE = 30  # Days that a game with no deadline waits, before a player is overdue.

# Seconds that a bot waits before laying a tile, before drawing one, and between a chain's tiles.
_PAUSES: dict[str, tuple[float, float, float]] = {
    Pace.RELAXED: (1.6, 0.8, 0.5),
    Pace.NORMAL: (0.8, 0.4, 0.25),
    Pace.INSTANT: (0, 0, 0),
}


class TaskKind(Enum):
    BOT_MOVE = auto()
    FORCED_MOVE = auto()
    TIME_OUT = auto()
    NUDGE = auto()
    NEXT = auto()


class DueTask(NamedTuple):
    """The clock's next task in a room, and the seconds to wait before it.

    `about` identifies the wait: if a change leaves the task equal, its due time is kept.
    """

    kind: TaskKind
    delay: float
    about: tuple[int, ...]


def due_task_of(snapshot: Snapshot) -> DueTask | None:
    if snapshot.room.policy.over_days:
        return _over_days(snapshot)
    return _nudge(snapshot) if snapshot.awaited else _move_on(snapshot)


def _nudge(snapshot: Snapshot) -> DueTask:
    room = snapshot.room
    delay = UNTIL_WARNING_A_HOST if room.in_lobby else UNTIL_WARNING
    if all(seat.attention == Attention.WARNED for seat in snapshot.awaited):
        delay = AFTER_WARNING
    moment = (room.round.id, len(room.round.choosers)) if room.round else (room.host_id or 0,)
    return DueTask(TaskKind.NUDGE, delay, moment)


def _move_on(snapshot: Snapshot) -> DueTask | None:
    room, position, seat = snapshot.room, snapshot.position, snapshot.seat_to_act
    unmanned = room.policy.plays_itself_out and all(each.computer_plays for each in room.seats)
    if not (position or (room.over and room.rules.known)):
        return None
    if room.online and not (room.present or unmanned):
        return None
    round_id = room.round.id if room.round else 0
    if seat is None:
        if any(other.ready for other in room.people) and not room.unready:
            return DueTask(TaskKind.NEXT, 0, (round_id,))
        timed = (room.timer or unmanned) and room.playing
        return DueTask(TaskKind.NEXT, LONGEST_BREAK, (round_id,)) if timed else None
    assert position
    if seat.computer_plays:
        return DueTask(
            TaskKind.BOT_MOVE, _pause(position, room.pace), (round_id, len(position.events))
        )
    if room.timer:
        about = (round_id, _timed_from(position), seat.player_id or 0)
        return DueTask(TaskKind.TIME_OUT, room.timer, about)
    return None


def _over_days(snapshot: Snapshot) -> DueTask | None:
    """The task of a game that goes on by itself. It pauses for effect only if someone is there."""
    room, position, seat = snapshot.room, snapshot.position, snapshot.seat_to_act
    if not (room.playing and room.round and position):
        return None
    if seat is None:
        return DueTask(TaskKind.NEXT, LONGEST_BREAK if room.unready else 0, (room.round.id,))
    if not snapshot.waits_for:
        kind = TaskKind.BOT_MOVE if seat.computer_plays else TaskKind.FORCED_MOVE
        pause = _pause(position, room.pace) if room.present else 0
        return DueTask(kind, pause, (room.round.id, len(position.events)))
    if room.paused or (not room.days and room.is_overdue(seat)):
        return None
    about = (room.round.id, _timed_from(position), seat.player_id or 0)
    return DueTask(TaskKind.TIME_OUT, (room.days or LONGEST_SILENCE) * DAY, about)


def _pause(position: Position, pace: str) -> float:
    play, draw, chain = _PAUSES[pace]
    if Stop.DONE in position.legal:
        return chain
    return draw if position.legal == (Stuck.DRAW,) else play


def _timed_from(position: Position) -> int:
    """The number of the move from which the turn timer runs. Laying a tile restarts it."""
    so_far = reversed(this_turn(position.events, position.turn))
    draws = takewhile(lambda event: not isinstance(event.action, Play), so_far)
    return len(position.events) - len(list(draws))
