"""The WebSocket consumer that pushes a browser its table. Moves are POSTed instead."""

import asyncio
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.utils import translation

from games.models import Room
from games.runtime.database_threads import in_thread
from games.runtime.hub import Socket, hub, insiders_of
from games.services import presence
from games.services.refusals import Refused

from . import limits, watchers
from .identity import Visitor
from .requests import find_room, viewer_of

TOO_MANY_SOCKETS = 4429
SAID_TOO_MUCH = 4413

_places: set[str] = set()  # What this process's sockets hold of their players' limit.


async def renew_places() -> None:
    """Keep this process's open sockets counted against their players' limit."""
    while True:
        await asyncio.sleep(limits.SOCKETS_A_PLAYER.seconds / 3)
        with suppress(DatabaseError):
            await in_thread(limits.SOCKETS_A_PLAYER.renew, list(_places))


class TableConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # The hub listens once for the whole process.
    socket: Socket | None = None
    place: str | None = None
    heard = 0

    async def connect(self) -> None:
        scope: dict[str, Any] = {**self.scope, "method": "GET"}
        code = scope["url_route"]["kwargs"].get("code", "")
        try:
            self.socket = await in_thread(self._admit, scope, code)
        except limits.Full:
            await self.close(TOO_MANY_SOCKETS)
            return
        if self.socket is None:
            await self.close()
        elif self.socket.watching and watchers.is_full(self.socket.code):
            await self.close(TOO_MANY_SOCKETS)
        else:
            if self.place:
                _places.add(self.place)
            await self.accept()
            hub.add(self.socket)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.heard += 1
        too_long = len(text_data or bytes_data or "") > limits.SOCKET_MESSAGE_BYTES
        if too_long or self.heard > limits.MESSAGES_A_SOCKET:
            await self.close(SAID_TOO_MUCH)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit a thread that all sockets share, to tidy connections there.
        await getattr(self, get_handler_name(message))(message)

    async def disconnect(self, code: int) -> None:
        if self.place:
            _places.discard(self.place)
        if self.socket:
            await hub.drop(self.socket)
        if self.place:
            await in_thread(limits.SOCKETS_A_PLAYER.give_back, self.place)

    async def _deliver(self, text: str) -> None:
        # Sending to a socket that is closing raises, and the hub has other sockets to go on to.
        with suppress(Exception):
            await self.send(text)

    def _admit(self, scope: dict[str, Any], code: str) -> Socket | None:
        try:
            request = ASGIRequest(scope, BytesIO())
            if urlsplit(request.headers.get("Origin", "")).netloc != request.get_host():
                return None
            visitor = Visitor(request)
            if visitor.cookie is None:
                return None
            snapshot = find_room(request, code, visitor.player_id)
            player_id = visitor.register()
            room = presence.arrive(snapshot, player_id).room
        except (DatabaseError, DisallowedHost, Refused, Room.DoesNotExist, ValueError):
            return None
        language = translation.get_language_from_request(request)
        self.place = limits.SOCKETS_A_PLAYER.take(player_id)
        watching = player_id not in insiders_of(room)
        return Socket(room.code, player_id, viewer_of(request), language, self._deliver, watching)
