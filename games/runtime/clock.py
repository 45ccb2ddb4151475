"""The loop, in every server process, that runs what is due: bot turns, time-outs, presence."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games import snapshots
from games.bots import choose
from games.engine import Action
from games.models import Level, Room
from games.services import due
from games.services.changes import room_changed
from games.services.online import presence
from games.services.storage import outages
from games.snapshots import Snapshot

from .bot_pool import PATIENCE, NoAnswer, bot_pool
from .database_threads import in_thread
from .polling import Poller

logger = logging.getLogger(__name__)

LOOK_EVERY = 1.0
OUTAGE = 3.0  # Seconds between two looks that count as the server having been away.
STALL = 1.0  # Seconds that one look may take before a time-out just after it is in doubt.
MOST_AT_ONCE = 64
MOST_FOR_A_HOST = 2  # So that one person's many games cannot fill the bots' queue.


class Clock:
    """Polls for rooms that are due, and carries out each one's task."""

    def __init__(self) -> None:
        self._poller = Poller()
        self._working: dict[str, asyncio.Task[None]] = {}
        self._hosts: dict[str, int | None] = {}  # Of the rooms being worked on.
        self._swept_at = self._forgiven_at = float("-inf")
        self._awake_at = 0.0  # So that starting up counts as the end of an outage.

    async def run(self) -> None:
        room_changed.connect(self._wake_if_due_soon)
        await self._poller.run(self._try_looking)

    def _wake_if_due_soon(self, snapshot: Snapshot, **_: Any) -> None:
        due_at = snapshot.room.due_at
        if due_at and (due_at - timezone.now()).total_seconds() < LOOK_EVERY:
            self._poller.wake()

    async def _try_looking(self) -> float:
        try:
            return await self._look()
        except Exception as error:
            logger.warning("The clock cannot use the database: %s", error)
            outages.note()
            return LOOK_EVERY

    async def _look(self) -> float:
        """Start what is due. Returns the seconds until it is worth looking again."""
        self._notice_any_gap()
        began = time.monotonic()
        await self._sweep()
        upcoming = await in_thread(due.upcoming, MOST_AT_ONCE, LOOK_EVERY, self._busy_hosts())
        self._notice_any_gap()
        if time.monotonic() - began > STALL:
            outages.note_stall()
        started = False
        for code, host_id, due_at in upcoming:
            if (wait := (due_at - timezone.now()).total_seconds()) > 0:
                return min(wait, LOOK_EVERY)
            has_place = len(self._working) < MOST_AT_ONCE and host_id not in self._busy_hosts()
            if has_place and code not in self._working:
                self._hosts[code], started = host_id, True
                self._working[code] = asyncio.create_task(self._attend(code))
        # One host's rooms may have filled the list, and hidden the others.
        return 0 if started and len(upcoming) == MOST_AT_ONCE else LOOK_EVERY

    def _busy_hosts(self) -> set[int]:
        rooms = Counter(self._hosts.values())
        return {host for host, count in rooms.items() if host and count >= MOST_FOR_A_HOST}

    def _notice_any_gap(self) -> None:
        # Wall time, because a monotonic clock stands still while a laptop sleeps.
        if abs(time.time() - self._awake_at) > OUTAGE:
            outages.note()
        self._awake_at = time.time()

    async def _sweep(self) -> None:
        if (outage := outages.latest()) > self._forgiven_at:
            await in_thread(presence.forgive_outage)
            await in_thread(due.restart_timers)
            await in_thread(due.restart_waits_from_the_future)
            self._forgiven_at, self._awake_at = outage, time.time()
        elif time.monotonic() - self._swept_at < LOOK_EVERY:
            return
        await in_thread(_update_presence)
        self._swept_at = time.monotonic()

    async def _attend(self, code: str) -> None:
        try:
            if hard := await in_thread(_claim_and_do, code):
                await in_thread(due.carry_out, code, hard.room.version, await _think(hard))
        except Room.DoesNotExist:
            pass
        except (InterfaceError, OperationalError) as error:
            logger.warning("The clock cannot use the database: %s", error)
            return
        except Exception:
            logger.exception("The clock failed in room %s, and will try it again later", code)
            with suppress(Exception):
                await in_thread(due.back_off, code)
            return
        finally:
            del self._working[code], self._hosts[code]
        self._poller.wake()


def _update_presence() -> None:
    presence.correct_sightings_from_the_future()
    presence.sweep()


def _claim_and_do(code: str) -> Snapshot | None:
    """Do what is due, unless Hard has a choice to make: then return the room."""
    if not due.claim(code):
        return None
    snapshot = snapshots.load(code)
    seat, position = snapshot.seat_to_act, snapshot.position
    if seat and position and seat.level == Level.HARD and len(position.legal) > 1:
        return snapshot
    due.carry_out(code, snapshot.room.version)
    return None


async def _think(snapshot: Snapshot) -> tuple[Action, str] | None:
    """Hard's choice, or None if the pool gives none."""
    assert snapshot.position
    code, view = snapshot.room.code, snapshot.position.view(snapshot.position.turn)
    fixed_reply = snapshot.room.policy.fixed_reply
    try:
        asked = (
            bot_pool.ask(fixed_reply, view)
            if fixed_reply
            else bot_pool.ask(choose, view, "hard", Random())
        )
        answer = asyncio.wrap_future(asked)
        for _ in range(PATIENCE):
            if (await asyncio.wait([answer], timeout=1))[0]:
                return answer.result(), Level.HARD
            await in_thread(due.renew, code)
        answer.cancel()
        cause = "no answer came in time"
    except NoAnswer as error:
        cause = str(error)
    outcome = "Hard's move is put off" if fixed_reply else "Medium moves instead of Hard"
    logger.warning("%s: %s", outcome, cause)
    return None
