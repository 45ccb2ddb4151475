"""Tells the pages that are open on a night when it has changed, so that none has to keep asking.

One query a night serves all of this process's sockets, and sees any other process's changes too.
"""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from games.models import Night
from games.runtime.database_threads import in_thread
from games.services.people.devices import players_by_device

from .loading import stamp_of

logger = logging.getLogger(__name__)

LOOK_EVERY = 0.25
CHECK_DEVICES_EVERY = 2.0
BEAT = 4.0  # Seconds between messages while nothing changes.

Send = Callable[[str], Awaitable[None]]


class Listener(NamedTuple):
    """The browser behind a socket."""

    device: str  # The hash of its token.
    player_id: int
    dismiss: Callable[[], Awaitable[None]]  # Closes the socket, as it has changed player.


class NightWatch:
    """Polls each watched night's stamp, and sends it to that night's sockets."""

    def __init__(self) -> None:
        self._sockets: dict[str, set[Send]] = defaultdict(set)
        self._told: dict[Send, tuple[str, float]] = {}  # The last stamp sent, and when.
        self._listeners: dict[Send, Listener] = {}
        self._checked_at = 0.0

    def add(self, code: str, send: Send, listener: Listener) -> None:
        self._listeners[send] = listener
        self._sockets[code].add(send)

    def drop(self, code: str, send: Send) -> None:
        self._sockets[code].discard(send)
        self._told.pop(send, None)
        self._listeners.pop(send, None)
        if not self._sockets[code]:
            del self._sockets[code]

    def count(self, code: str) -> int:
        return len(self._sockets.get(code, ()))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            try:
                if self._sockets:
                    await self._tell(await in_thread(_stamps, list(self._sockets)))
                    await self._dismiss_the_unlinked()
            except Exception as error:
                logger.warning("Nights' pages are held up: %r", error)
                await asyncio.sleep(BEAT)

    async def _dismiss_the_unlinked(self) -> None:
        if time.monotonic() - self._checked_at < CHECK_DEVICES_EVERY:
            return
        self._checked_at, listeners = time.monotonic(), list(self._listeners.values())
        players = await in_thread(players_by_device, [each.device for each in listeners])
        gone = (each for each in listeners if players.get(each.device) != each.player_id)
        await asyncio.gather(*(each.dismiss() for each in gone), return_exceptions=True)

    async def _tell(self, stamps: dict[str, str]) -> None:
        now = time.monotonic()
        for code, stamp in stamps.items():
            message = json.dumps({"stamp": stamp, "now": round(time.time() * 1000)})
            for send in list(self._sockets.get(code, ())):
                told, told_at = self._told.get(send, (None, 0))
                is_due = told != stamp or now - told_at > BEAT
                if is_due and send in self._sockets.get(code, ()):
                    self._told[send] = stamp, now
                    await send(message)


def _stamps(codes: Iterable[str]) -> dict[str, str]:
    """Each night's stamp, which is empty if the night has been deleted."""
    stamps = dict.fromkeys(codes, "")
    for code in stamps:
        with suppress(Night.DoesNotExist):
            stamps[code] = stamp_of(code)
    return stamps


night_watch = NightWatch()
