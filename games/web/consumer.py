"""The WebSocket consumer that pushes a table to a browser, and its base class."""

import asyncio
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import DisallowedHost, ObjectDoesNotExist
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.utils import translation

from games.runtime.database_threads import in_thread
from games.runtime.hub import Socket, hub, insiders_of
from games.services.online import presence
from games.services.refusals import Refused

from . import limits, watchers
from .identity import Visitor
from .requests import find_room, origin_of, viewer_of

TOO_MANY_SOCKETS = 4429
SAID_TOO_MUCH = 4413
PLAYER_CHANGED = 4401  # The page reloads.

_permits: set[str] = set()  # The SOCKETS_A_PLAYER permits that this process's sockets hold.


async def renew_permits() -> None:
    """Keep this process's open sockets counted against their players' limit."""
    while True:
        await asyncio.sleep(limits.SOCKETS_A_PLAYER.seconds / 3)
        with suppress(DatabaseError):
            await in_thread(limits.SOCKETS_A_PLAYER.renew, list(_permits))


class ListeningConsumer(AsyncWebsocketConsumer):
    """The base of a push-only socket. It checks the origin and the player's socket limit."""

    channel_layer_alias = "none"  # The hub listens once for the whole process.
    permit: str | None = None
    heard = 0
    request: HttpRequest
    # `settings.LAN_ORIGIN` when the page was last told the site's address.
    lan_origin: str | None = None

    async def connect(self) -> None:
        scope: dict[str, Any] = {**self.scope, "method": "GET"}
        code = scope["url_route"]["kwargs"].get("code", "")
        try:
            admitted = await in_thread(self._admit, scope, code)
        except limits.LimitReached:
            await self.close(TOO_MANY_SOCKETS)
            return
        except DatabaseError:
            admitted = False
        if not admitted:
            await self.close()
        elif self.is_crowded():
            await self.close(TOO_MANY_SOCKETS)
        else:
            if self.permit:
                _permits.add(self.permit)
            await self.accept()
            await self._tell_origin()
            self.subscribe()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.heard += 1
        too_long = len(text_data or bytes_data or "") > limits.SOCKET_MESSAGE_BYTES
        if too_long or self.heard > limits.MESSAGES_A_SOCKET:
            await self.close(SAID_TOO_MUCH)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit a thread that all sockets share, to tidy connections there.
        await getattr(self, get_handler_name(message))(message)

    async def disconnect(self, code: int) -> None:
        if self.permit:
            _permits.discard(self.permit)
        await self.unsubscribe()
        if self.permit:
            with suppress(DatabaseError):  # The permit then lapses.
                await in_thread(limits.SOCKETS_A_PLAYER.give_back, self.permit)

    def enter(self, request: HttpRequest, visitor: Visitor, code: str) -> None:
        """Look up the room or night with this code. It runs on a database thread."""
        raise NotImplementedError

    def is_crowded(self) -> bool:
        raise NotImplementedError

    def subscribe(self) -> None:
        raise NotImplementedError

    async def unsubscribe(self) -> None:
        raise NotImplementedError

    async def deliver(self, text: str) -> None:
        # Sending to a socket that is closing raises, and the hub has other sockets to go on to.
        with suppress(Exception):
            await self._tell_origin()
            await self.send(text)

    async def _tell_origin(self) -> None:
        """Under `--lan`, say where invitations lead. A page reloads when that changes."""
        if self.lan_origin != settings.LAN_ORIGIN:
            self.lan_origin = settings.LAN_ORIGIN
            await self.send(f"origin {origin_of(self.request)}")

    def _admit(self, scope: dict[str, Any], code: str) -> bool:
        try:
            request = self.request = ASGIRequest(scope, BytesIO())
            if urlsplit(request.headers.get("Origin", "")).netloc != request.get_host():
                return False
            visitor = Visitor(request)
            if visitor.cookie is None:
                return False
            self.enter(request, visitor, code)
            player_id = visitor.register()
        except (DisallowedHost, ObjectDoesNotExist, Refused, ValueError):
            return False
        self.permit = limits.SOCKETS_A_PLAYER.take(player_id)
        return True


class TableConsumer(ListeningConsumer):
    socket: Socket | None = None

    def enter(self, request: HttpRequest, visitor: Visitor, code: str) -> None:
        snapshot = find_room(request, code, visitor.player_id)
        player_id = visitor.register()
        room = presence.arrive(snapshot, player_id).room
        language = translation.get_language_from_request(request)
        watching = player_id not in insiders_of(room)
        viewer = viewer_of(request)
        dismiss = partial(self.close, PLAYER_CHANGED)
        self.socket = Socket(
            room.code, player_id, visitor.device, viewer, language, self.deliver, dismiss, watching
        )
        if request.GET.get("since") == str(room.version):  # Its page has that table already.
            self.socket.has_seen(room)

    def is_crowded(self) -> bool:
        return bool(self.socket and self.socket.watching and watchers.is_full(self.socket.code))

    def subscribe(self) -> None:
        assert self.socket
        hub.add(self.socket)

    async def unsubscribe(self) -> None:
        if self.socket:
            await hub.drop(self.socket)
