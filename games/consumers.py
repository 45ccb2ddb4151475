"""The socket down which a browser is sent its table. Moves never come up it."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils import translation

from games.hub import Socket, hub
from games.models import Room
from games.services import players, presence
from games.services.refusals import Refused
from games.threads import in_thread
from games.visits import find_room, viewer_of


class TableConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # The hub listens once for the whole process.
    socket: Socket | None = None

    async def connect(self) -> None:
        scope: dict[str, Any] = {**self.scope, "method": "GET"}
        code = scope["url_route"]["kwargs"].get("code", "")
        self.socket = await in_thread(self._admit, ASGIRequest(scope, BytesIO()), code)
        if self.socket:
            await self.accept()
            hub.add(self.socket)
        else:
            await self.close()

    async def disconnect(self, code: int) -> None:
        if self.socket:
            await hub.drop(self.socket)

    def _admit(self, request: HttpRequest, code: str) -> Socket | None:
        try:
            if urlsplit(request.headers.get("Origin", "")).netloc != request.get_host():
                return None
            player_id = players.identify(request.COOKIES.get(players.COOKIE))
            if player_id is None:
                return None
            room = presence.arrive(find_room(request, code, player_id), player_id).room
        except (DisallowedHost, Refused, Room.DoesNotExist, ValueError):
            return None
        language = translation.get_language_from_request(request)
        return Socket(room.code, player_id, viewer_of(request), language, self.send)
