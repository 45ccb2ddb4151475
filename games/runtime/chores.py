"""The loops for work that nobody is waiting for. It rests between steps while tables are in play.

No rate limit can slow it, since one request starts all of it. Without the rests, other tables'
moves took 2.4 times as long beside a Forget me in the benchmark `neighbours`, whose target is 2.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.dispatch import receiver

from games.services import housekeeping
from games.services.changes import room_changed
from games.services.people import retirement
from games.snapshots import Snapshot

from .database_threads import LONG_DEADLINE, in_thread
from .failures import warn_on_failure

HOUSEKEEPING_EVERY = 60 * 60
RETIREMENTS_EVERY = 2
REST = 4  # Times as long as the step before it.
LONGEST_STEP = 1.0  # A step that took more seconds than this was only waiting.
IN_PLAY = 5.0  # Seconds for which a move counts as someone playing.

T = TypeVar("T")

_moved_at = float("-inf")


async def run_housekeeping() -> None:
    """Clear what has expired, at start-up and then every hour, letting moves in between."""
    while True:
        with warn_on_failure("Clearing is put off for an hour"):
            stages = housekeeping.chores()
            while (stage := await _step(next, stages, None)) is not None:
                for chore in stage:
                    await _step(chore)
        await asyncio.sleep(HOUSEKEEPING_EVERY)


async def run_retirements() -> None:
    """Finish forgetting and linking players, a step for each in turn."""
    held_up = "Forgetting or linking a player is held up"
    while True:
        progressed = False
        with warn_on_failure(held_up):
            for player_id in await in_thread(retirement.unfinished):
                with warn_on_failure(held_up):
                    await _step(retirement.take_step, player_id)
                    progressed = True
        if not progressed:
            await asyncio.sleep(RETIREMENTS_EVERY)


async def _step(work: Callable[..., T], *args: Any) -> T:
    began = time.monotonic()
    result = await in_thread(work, *args, seconds=LONG_DEADLINE)
    await asyncio.sleep(rest_after(time.monotonic() - began))
    return result


def rest_after(seconds: float) -> float:
    """The seconds to rest after a step of this length."""
    return REST * min(seconds, LONGEST_STEP) if time.monotonic() - _moved_at < IN_PLAY else 0


@receiver(room_changed)
def _note_move(snapshot: Snapshot, **_: Any) -> None:
    global _moved_at
    if snapshot.room.playing and snapshot.room.moved_version == snapshot.room.version:
        _moved_at = time.monotonic()
