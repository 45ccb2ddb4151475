"""Tracks when this process last failed to write, so that nobody times out because of it."""

import time

EVERY_ROOM = ""
RECENT = 5.0  # Seconds: long enough for a player to send a refused move again.

_STALL = "stall"  # No room has this code.

_failed_at: dict[str, float] = {}


def note(code: str = EVERY_ROOM) -> None:
    """Record that this room, or with no code every room, could not be changed just now."""
    _failed_at[code] = time.monotonic()
    for other in list(_failed_at):
        if other != EVERY_ROOM and not _is_recent(other):
            _failed_at.pop(other, None)


def note_stall() -> None:
    """Record a short delay, behind which a move that was sent in time may still be queued."""
    note(_STALL)


def latest() -> float:
    """When the whole database last failed, on the monotonic clock."""
    return _failed_at.get(EVERY_ROOM, float("-inf"))


def was_recently_out(code: str) -> bool:
    return any(map(_is_recent, (code, EVERY_ROOM, _STALL)))


def _is_recent(code: str) -> bool:
    return time.monotonic() - _failed_at.get(code, float("-inf")) < RECENT
