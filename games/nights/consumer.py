"""The WebSocket consumer that tells a browser when its night has changed."""

from django.conf import settings
from django.http import HttpRequest

from games.web import limits
from games.web.consumer import ListeningConsumer
from games.web.identity import Visitor

from .requests import find_night
from .watch import night_watch


class NightConsumer(ListeningConsumer):
    code = ""
    watching = True  # Whether its player has no part in the night.

    def enter(self, request: HttpRequest, visitor: Visitor, code: str) -> None:
        player_id = visitor.player_id
        night = find_night(request, code, player_id)
        self.code = night.code
        self.watching = not night.includes(player_id)

    def is_crowded(self) -> bool:
        is_full = settings.RATE_LIMITS and night_watch.count(self.code) >= limits.WATCHERS_A_ROOM
        return self.watching and is_full

    def subscribe(self) -> None:
        night_watch.add(self.code, self.deliver)

    async def unsubscribe(self) -> None:
        night_watch.drop(self.code, self.deliver)
