"""A player's friends: the people with whom they have played online."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Exists, Max, OuterRef, QuerySet

from games.models import Device, GameResult, Mode, Player, PlayerKey

MOST_LISTED = 200


@dataclass(frozen=True)
class Friend:
    games: int
    player_id: int
    name: str  # As in their latest game together. A name given since is not the player's to see.
    index: int  # Of their seat in it, which stands in for a blank name.
    face: str
    game_id: int
    played_at: datetime


def friends_of(player_id: int | None, only: Iterable[int] | None = None) -> list[Friend]:
    """The player's friends, or `only` those with these ids, the latest played first."""
    shared = _shared_results(player_id or 0)
    if only is not None:
        shared = shared.filter(player__in=only)
    people = shared.values("player").annotate(games=Count("pk"), latest=Max("pk"))
    games = dict(people.order_by("-latest").values_list("latest", "games")[:MOST_LISTED])
    rows = GameResult.objects.filter(pk__in=games).order_by("-pk")
    columns = "player", "seat_change__name", "seat", "player__face", "game", "started_at"
    return [Friend(games[pk], *row) for pk, *row in rows.values_list("pk", *columns)]


def _shared_results(player_id: int) -> QuerySet[GameResult]:
    own = GameResult.objects.filter(player=player_id, mode=Mode.ONLINE).values("game")
    # A club night's entrant with no phone has no home page for an invitation to appear on.
    has_device = Exists(Device.objects.filter(player=OuterRef("player")))
    has_key = Exists(PlayerKey.objects.filter(player=OuterRef("player")))
    # Not by a join, or SQLite would start from every player who has not retired.
    retired = Player.objects.filter(retired_at__isnull=False).values("pk")
    others = GameResult.objects.filter(has_device | has_key, game__in=own)
    return others.exclude(player=player_id).exclude(player__in=retired)
