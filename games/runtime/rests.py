"""Rests between the steps of long background work, while any table is in play.

Rate limits cannot slow this work, since one request starts all of it. Without the rests, other
tables' moves miss their target beside a Forget me: see the benchmark `neighbours`.
"""

import time
from typing import Any

from django.dispatch import receiver

from games.services.changes import room_changed
from games.snapshots import Snapshot

IN_PLAY = 5.0  # Seconds for which a move counts as someone playing.
LONGEST_STEP = 1.0  # A step that took more seconds than this was only waiting.

_moved_at = float("-inf")


@receiver(room_changed)
def _note_move(snapshot: Snapshot, **_: Any) -> None:
    global _moved_at
    if snapshot.room.playing and snapshot.room.moved_version == snapshot.room.version:
        _moved_at = time.monotonic()


def rest_after(began: float, times: int) -> float:
    """Seconds to rest after a step that began then: `times` its length, or 0 if nobody plays."""
    now = time.monotonic()
    return times * min(now - began, LONGEST_STEP) if now - _moved_at < IN_PLAY else 0
