"""What has happened in a round, as the whole table saw it."""

from collections.abc import Sequence
from typing import NamedTuple

from .actions import Action
from .outcome import ScoreItem


class Event(NamedTuple):
    """An action, and what was scored by it. A draw does not name its tile."""

    seat: int
    action: Action
    scored: tuple[ScoreItem, ...] = ()


def this_turn(events: Sequence[Event], seat: int | None) -> Sequence[Event]:
    """What the seat has done since anyone else last acted."""
    start = len(events)
    while start and events[start - 1].seat == seat:
        start -= 1
    return events[start:]
