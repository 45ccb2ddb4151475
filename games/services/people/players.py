"""Create and look up players. Nobody signs up: a random token in a cookie is a device."""

import secrets
from hashlib import sha256

from django.db import connection
from django.db.models import QuerySet

from games.models import Device, Member, Player, Room, Seat, SeatChange
from games.services.changes import writing

COOKIE = "dominoes_device"


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def identify(token: str | None) -> int | None:
    """The id of the player whose device holds this token."""
    if not token:
        return None
    # Every request asks. The ORM would take a move well past its target in docs/performance.md.
    with connection.cursor() as cursor:
        query = "SELECT player_id FROM games_device WHERE token_hash = %s"
        cursor.execute(query, [hash_token(token)])
        return next((player_id for (player_id,) in cursor.fetchall()), None)


def register(token: str = "") -> tuple[int, str]:
    """Make a player with one device. Returns the player's id and the device's token."""
    token = token or new_token()
    with writing():
        # A page's socket and its first form may bring the same token at the same moment.
        device, _ = Device.objects.get_or_create(
            token_hash=hash_token(token), defaults={"player": Player.objects.create}
        )
    return device.player_id, token


def lock(player_id: int) -> Player | None:
    """Lock the player's row, so that of two forms sent at once the second sees what the first made.

    Call it in a transaction. Other transactions can still add rows that refer to the player.
    """
    return Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()


def name_of(player_id: int | None) -> str:
    return Player.objects.filter(pk=player_id or 0).values_list("name", flat=True).first() or ""


def rooms_of(player_id: int) -> QuerySet[Room]:
    """Every room that the player hosts, is a member of, or has ever had a seat in."""
    hosted = Room.objects.filter(host=player_id).values("pk")
    ids = hosted.union(
        Member.objects.filter(player=player_id).values("room"),
        Seat.objects.filter(player=player_id).order_by().values("game__room"),
        SeatChange.objects.filter(player=player_id).order_by().values("seat__game__room"),
    )
    return Room.objects.filter(pk__in=ids)


def rename(player_id: int, name: str) -> None:
    """Set the name that later games start with."""
    with writing():
        Player.objects.filter(pk=player_id).update(name=name)
