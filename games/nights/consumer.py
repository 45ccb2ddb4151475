"""The WebSocket consumer that tells a browser when its night has changed."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest

from games.web import limits
from games.web.consumer import PLAYER_CHANGED, ListeningConsumer
from games.web.identity import Visitor

from .requests import find_night
from .watch import Listener, night_watch


class NightConsumer(ListeningConsumer):
    code = ""
    listener: Listener
    watching = True  # Whether its player has no part in the night.

    def enter(self, request: HttpRequest, visitor: Visitor, code: str) -> None:
        player_id = visitor.player_id
        night = find_night(request, code, player_id)
        self.code = night.code
        self.watching = not night.includes(player_id)
        dismiss = partial(self.close, PLAYER_CHANGED)
        self.listener = Listener(visitor.device, visitor.register(), dismiss)

    def is_crowded(self) -> bool:
        is_full = settings.RATE_LIMITS and night_watch.count(self.code) >= limits.WATCHERS_A_ROOM
        return self.watching and is_full

    def subscribe(self) -> None:
        night_watch.add(self.code, self.deliver, self.listener)

    async def unsubscribe(self) -> None:
        night_watch.drop(self.code, self.deliver)
