"""The limit on how many people may watch one table."""

from django.conf import settings

from games.runtime.hub import hub, insiders_of
from games.services.refusals import Refusal, require
from games.snapshots import RoomFacts

from . import limits


def is_full(code: str) -> bool:
    return settings.RATE_LIMITS and len(hub.watchers(code)) >= limits.WATCHERS_A_ROOM


def require_place(room: RoomFacts, player_id: int | None) -> None:
    """Refuse the page to a watcher over the limit, who would otherwise poll for it."""
    invited = room.in_lobby and len(room.people) < len(room.seats)
    if is_full(room.code) and not invited and player_id not in insiders_of(room):
        require(player_id in hub.watchers(room.code), Refusal.TOO_MANY_WATCHERS)
