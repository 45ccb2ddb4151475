"""Gets each change to the sockets of this process, rendering a room once for them all."""

import asyncio
import json
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import translation

from games import snapshots
from games.models import Room
from games.render.table.markup import render_for_script
from games.render.table.viewer import Viewer
from games.services.changes import room_changed
from games.services.online import presence
from games.services.people.accounts import device_left
from games.services.people.devices import players_by_device
from games.snapshots import RoomFacts, Snapshot

from .database_threads import in_thread

logger = logging.getLogger(__name__)

BEAT = 2.0
GROUP = "rooms"
# Seconds that a room's watchers wait for their next table, for each of them. However many there
# are and however fast the moves come, sending to them then takes a fixed part of the process.
REST_A_WATCHER = 0.004
SENDS_IN_A_ROW = 20
# Up to this many sockets, a round in play is rendered on the event loop, since that needs no query.
RENDERED_IN_PLACE = 12


@dataclass(eq=False)
class Socket:
    """One open WebSocket to a table, and the latest version that it was sent."""

    code: str
    player_id: int
    device: str  # The hash of its browser's token.
    viewer: Viewer
    language: str
    send: Callable[[str], Awaitable[None]]
    dismiss: Callable[[], Awaitable[None]]  # Closes it, as its browser has changed player.
    watching: bool  # Whether its player is none of the room's insiders.
    version: int = -1  # Of the last table sent.
    member_id: int | None = None
    pushed_at: float = 0.0

    def has_seen(self, room: RoomFacts) -> None:
        self.version, self.watching = room.version, self.player_id not in insiders_of(room)
        member = None if self.watching else room.member(self.player_id)
        self.member_id = member.id if member else None


@lru_cache(1)  # It is asked for each of a room's sockets in turn.
def insiders_of(room: RoomFacts) -> set[int | None]:
    """The players whom the room knows. Everyone else is a watcher, and sees the same table."""
    members = (member.player_id for member in room.members)
    return {room.host_id, *(seat.player_id for seat in room.seats), *members} - {None}


class Hub:
    """This process's sockets by room. It pushes each change, and tells other processes by Redis."""

    def __init__(self) -> None:
        self._sockets: dict[str, set[Socket]] = defaultdict(set)
        self._announced: dict[str, int | None] = {}
        self._pushing: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, int] = {}  # Rooms whose watchers wait, and the version due them.
        self._outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._name = secrets.token_hex(8)

    def add(self, socket: Socket) -> None:
        self._sockets[socket.code].add(socket)
        self._push(socket.code, None)

    async def drop(self, socket: Socket) -> None:
        self._remove(socket)
        if socket.member_id:
            await in_thread(presence.mark_seen, [socket.member_id])

    def keeps_present(self, code: str, member_id: int) -> bool:
        """Whether the heartbeat is already marking this member as seen."""
        return any(socket.member_id == member_id for socket in list(self._sockets.get(code, ())))

    def watchers(self, code: str) -> list[int]:
        """The player behind each socket that only watches this room."""
        return [socket.player_id for socket in list(self._sockets.get(code, ())) if socket.watching]

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def changed(snapshot: Snapshot, **_: Any) -> None:
            loop.call_soon_threadsafe(self._announce, snapshot.room.code, snapshot.room.version)

        def left(player_id: int, device: str | None, **_: Any) -> None:
            asyncio.run_coroutine_threadsafe(self._announce_left(player_id, device), loop)

        room_changed.connect(changed)
        device_left.connect(left)
        between_processes = (self._publish, self._listen) if settings.REDIS_URL else ()
        await asyncio.gather(*map(_repeat_for_ever, (self._beat, *between_processes)))

    def _announce(self, code: str, version: int) -> None:
        self._push(code, version)
        self._tell_others(type="changed", code=code, version=version)

    async def _announce_left(self, player_id: int, device: str | None) -> None:
        self._tell_others(type="left", player=player_id, device=device)
        await self._dismiss(self._sockets_of(player_id, device))

    def _tell_others(self, **message: Any) -> None:
        if settings.REDIS_URL:
            self._outbox.put_nowait({**message, "from": self._name})

    async def _publish(self) -> None:
        """Tell the other processes. What fails to reach them, their heartbeat makes up for."""
        message = await self._outbox.get()
        try:
            async with asyncio.timeout(BEAT):
                layer: Any = get_channel_layer()
                await layer.group_send(GROUP, message)
        except Exception:
            self._outbox = asyncio.Queue()
            raise

    async def _listen(self) -> None:
        layer: Any = get_channel_layer()
        channel = await layer.new_channel()
        joined_at = -float("inf")
        try:
            while True:
                if time.monotonic() - joined_at > 60:  # Membership of a group expires.
                    await layer.group_add(GROUP, channel)
                    joined_at = time.monotonic()
                message = await layer.receive(channel)
                if message["from"] == self._name:
                    continue
                if message["type"] == "left":
                    await self._dismiss(self._sockets_of(message["player"], message["device"]))
                else:
                    self._push(message["code"], message["version"])
        finally:
            with suppress(Exception):
                await layer.group_discard(GROUP, channel)

    async def _beat(self) -> None:
        await asyncio.sleep(BEAT)
        if not (sockets := self._all_sockets()):
            return
        try:
            await self._dismiss(await in_thread(_with_another_player, sockets))
            versions = await in_thread(_mark_present_and_read_versions, sockets)
        except DatabaseError:
            # Silence would set every browser reconnecting, which cannot help.
            versions = {socket.code: socket.version for socket in sockets}
        now = round(time.time() * 1000)
        for socket in sockets:
            version = versions.get(socket.code)
            if socket.watching and version is not None:
                if time.monotonic() - socket.pushed_at < BEAT:
                    continue  # That table showed that the socket is alive.
                version = socket.version  # Told of a later one, their page would fetch it.
            await socket.send(json.dumps({"version": version, "now": now}))
        for code, version in versions.items():
            self._push(code, version)

    def _all_sockets(self) -> list[Socket]:
        return [socket for room in self._sockets.values() for socket in room]

    def _sockets_of(self, player_id: int, device: str | None) -> list[Socket]:
        """The player's sockets from this device, or with None from any."""
        theirs = (socket for socket in self._all_sockets() if socket.player_id == player_id)
        return [socket for socket in theirs if device in (None, socket.device)]

    def _remove(self, socket: Socket) -> None:
        self._sockets[socket.code].discard(socket)
        if not self._sockets[socket.code]:
            del self._sockets[socket.code]

    async def _dismiss(self, sockets: Sequence[Socket]) -> None:
        """Send these no more tables, without waiting for their browsers to hang up."""
        for socket in sockets:
            self._remove(socket)
        await asyncio.gather(*(socket.dismiss() for socket in sockets), return_exceptions=True)

    def _push(self, code: str, version: int | None) -> None:
        """Have the room's sockets brought up to this version, or with None to the latest."""
        sockets = self._sockets.get(code, ())
        if any(version is None or socket.version < version for socket in sockets):
            waiting = self._announced.get(code, 0)
            self._announced[code] = None if None in (version, waiting) else max(version, waiting)  # type: ignore[type-var]
            if code not in self._pushing:
                self._pushing[code] = asyncio.create_task(self._push_all(code))

    async def _push_all(self, code: str) -> None:
        try:
            while code in self._announced:
                await self._push_once(code, self._announced.pop(code))
        except Room.DoesNotExist:
            pass
        except DatabaseError as error:
            logger.warning("Pushes are held up: %r", error)
        except Exception:
            logger.exception("Room %s could not be pushed; the heartbeat will try again", code)
        finally:
            self._announced.pop(code, None)
            del self._pushing[code]

    async def _push_once(self, code: str, version: int | None) -> None:
        sockets, resting = list(self._sockets.get(code, ())), code in self._resting
        known = None if version is None else snapshots.recall(code, version)
        if known and known.seat_to_act and len(sockets) <= RENDERED_IN_PLACE:
            latest, tables = _render(known, sockets, resting)  # Quicker than going to a thread.
        else:
            latest, tables = await in_thread(
                lambda: _render(known or snapshots.load(code), sockets, resting)
            )
        if code in self._resting:
            self._resting[code] = latest
        elif resting:
            self._push(code, latest)  # Their rest ended during the rendering.
        elif watchers := sum(socket.watching for socket, _ in tables):
            self._resting[code] = latest
            asyncio.get_running_loop().call_later(watchers * REST_A_WATCHER, self._end_rest, code)
        tables.sort(key=lambda pair: pair[0].watching)
        for number, (socket, table) in enumerate(tables, 1):
            socket.pushed_at = time.monotonic()
            await socket.send(table)
            if number % SENDS_IN_A_ROW == 0:
                await asyncio.sleep(0)

    def _end_rest(self, code: str) -> None:
        self._push(code, self._resting.pop(code))


async def _repeat_for_ever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            logger.warning("Pushes are held up: %r", error)
            await asyncio.sleep(1)


def _with_another_player(sockets: Sequence[Socket]) -> list[Socket]:
    """The sockets whose browser is no longer the player that it connected as."""
    players = players_by_device(socket.device for socket in sockets)
    return [socket for socket in sockets if players.get(socket.device) != socket.player_id]


def _mark_present_and_read_versions(sockets: Sequence[Socket]) -> dict[str, int]:
    presence.mark_seen({socket.member_id for socket in sockets if socket.member_id})
    rooms = Room.objects.filter(code__in={socket.code for socket in sockets})
    return dict(rooms.values_list("code", "version"))


def _render(
    snapshot: Snapshot, sockets: Sequence[Socket], resting: bool
) -> tuple[int, list[tuple[Socket, str]]]:
    """The room's version, and a table for each socket that is behind it and is not resting."""
    room, insiders = snapshot.room, insiders_of(snapshot.room)

    @cache
    def table(player_id: int | None, viewer: Viewer, language: str) -> str:
        with translation.override(language):
            return render_for_script(snapshot.sight(player_id), viewer)

    tables: list[tuple[Socket, str]] = []
    for socket in sockets:
        player_id = socket.player_id if socket.player_id in insiders else None
        rests = resting and player_id is None and socket.watching and socket.version >= 0
        if socket.version < room.version and not rests:
            tables.append((socket, table(player_id, socket.viewer, socket.language)))
    for socket, _ in tables:
        socket.has_seen(room)
    return room.version, tables


hub = Hub()
