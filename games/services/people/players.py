"""Create and look up players. Nobody signs up: a random token in a cookie is a device."""

import secrets
from hashlib import sha256

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Device, Member, Player, Room, Seat, SeatChange
from games.models.players import USE_NOTED_EVERY
from games.services.changes import redraw, writing

COOKIE = "dominoes_device"
ROOMS_REDRAWN = 10  # For a new face. Older rooms show it when they are next read.


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def identify(token: str | None) -> int | None:
    """The id of the player whose device holds this token."""
    return look_up(token)[0] if token else None


def look_up(token: str) -> tuple[int | None, bool]:
    """The id of the token's player, and whether its device's use has been noted lately."""
    # Every request asks. The ORM would take a move well past its target in docs/performance.md.
    lately = connection.ops.adapt_datetimefield_value(timezone.now() - USE_NOTED_EVERY)
    with connection.cursor() as cursor:
        query = "SELECT player_id, used_at > %s FROM games_device WHERE token_hash = %s"
        cursor.execute(query, [lately, hash_token(token)])
        return next(((each, bool(noted)) for each, noted in cursor.fetchall()), (None, False))


def register(token: str = "") -> tuple[int, str]:
    """Make a player with one device. Returns the player's id and the device's token."""
    token = token or new_token()
    with writing():
        # A page's socket and its first form may bring the same token at the same moment.
        device, _ = Device.objects.get_or_create(
            token_hash=hash_token(token),
            defaults={"player": Player.objects.create, "used_at": timezone.now},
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


def set_face(player_id: int, face: str) -> None:
    """Set the player's face, and show it at once at the tables where they are playing."""
    with writing():
        changed = Player.objects.filter(pk=player_id).exclude(face=face).update(face=face)
    if changed:
        live = Seat.objects.filter(player=player_id, game__ended_at=None).values("game__room")
        redraw(Room.objects.filter(pk__in=live).order_by("-changed_at")[:ROOMS_REDRAWN])


def save_settings(player_id: int, settings: dict[str, str]) -> None:
    """Store the settings that the player's next new device starts with."""
    with writing():
        Player.objects.filter(pk=player_id).update(settings=settings)
