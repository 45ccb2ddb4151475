"""Each player's share of this process, so that one of them cannot slow the other tables.

Python runs one thread at a time, so any busy thread holds up every move. Work is therefore charged
to whoever caused it, and while others are playing, someone in debt waits before their next job.
"""

import asyncio
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any, TypeVar

from games.snapshots import RoomFacts

from .database_threads import in_thread

T = TypeVar("T")

SHARE = 0.15  # Of the process's time.
# In seconds of work:
MOST_SAVED = 0.5
MOST_OWED = 1.0
OVERHEAD = 0.001  # What a job costs the event loop, which its thread's clock does not see.
# A job is charged the time that it took, since a slow disk or a busy machine makes it hold others
# up for longer. But past this multiple of its CPU time, it was only waiting.
MOST_STRETCH = 4

IN_PLAY = 5.0  # Seconds for which a move counts as someone playing.
SHARES_KEPT = 10_000
USUAL_SWITCH, QUICK_SWITCH = sys.getswitchinterval(), 0.001  # Seconds.

# The time of each room's last move and who sits in it, oldest first.
_in_play: dict[str, tuple[float, set[int | None]]] = {}
_heavy_jobs = 0


def note_change(room: RoomFacts) -> None:
    """Note a move, so that the room counts as in play. Call it on the event loop, like all here."""
    if room.playing and room.moved_version == room.version:
        _in_play.pop(room.code, None)
        _in_play[room.code] = time.monotonic(), {seat.player_id for seat in room.people}
        _forget_idle_rooms()


def is_anyone_playing() -> bool:
    _forget_idle_rooms()
    return bool(_in_play)


def _forget_idle_rooms() -> None:
    oldest = time.monotonic() - IN_PLAY
    while _in_play and _in_play[code := next(iter(_in_play))][0] < oldest:
        del _in_play[code]


@contextmanager
def _giving_way() -> Iterator[None]:
    """Switch threads sooner during a big spender's job, since after each query a move waits for it.

    Left on always, this would cost every move a tenth more CPU.
    """
    global _heavy_jobs
    _heavy_jobs += 1
    sys.setswitchinterval(QUICK_SWITCH)
    try:
        yield
    finally:
        _heavy_jobs -= 1
        if not _heavy_jobs:
            sys.setswitchinterval(USUAL_SWITCH)


class Share:
    def __init__(self, owner: Hashable) -> None:
        self._owner = owner
        self._credit, self._counted_at = MOST_SAVED, time.monotonic()

    async def wait(self) -> None:
        """Return once the owner is out of debt, or nobody else is playing."""
        while (owed := -self._balance()) > 0:
            _forget_idle_rooms()
            if all(self._owner in people for _, people in _in_play.values()):
                self._credit = 0
                return
            await asyncio.sleep(min(owed / SHARE, 1))

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        """Run `work` on a database thread now, and charge it to the owner."""
        spent = OVERHEAD

        def metered() -> T:
            nonlocal spent
            began, cpu = time.monotonic(), time.thread_time()
            try:
                return work(*args)
            finally:
                spent += min(time.monotonic() - began, MOST_STRETCH * (time.thread_time() - cpu))

        try:
            with _giving_way() if self._balance() < MOST_SAVED / 2 else nullcontext():
                return await in_thread(metered)
        finally:
            self._credit = max(self._balance() - spent, -MOST_OWED)

    async def run_in_turn(self, work: Callable[..., T], *args: Any) -> T:
        await self.wait()
        return await self.run(work, *args)

    def _balance(self) -> float:
        now = time.monotonic()
        self._credit = min(self._credit + (now - self._counted_at) * SHARE, MOST_SAVED)
        self._counted_at = now
        return self._credit


@lru_cache(SHARES_KEPT)
def share_of(owner: Hashable) -> Share:
    """`owner` is a player's id, or a name for work that is nobody's."""
    return Share(owner)
