"""A player's devices: noting their use, and unlinking them."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import DatabaseError, InterfaceError
from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Device, DeviceLink, Player, PlayerKey
from games.services.changes import writing
from games.services.refusals import Refusal, require

from . import players
from .accounts import device_left


class LastWayIn(Exception):
    """Unlinking would leave the player with no device and no key."""


def devices_of(player_id: int | None) -> QuerySet[Device]:
    """The player's devices, the latest used first."""
    latest = F("used_at").desc(nulls_last=True)
    return Device.objects.filter(player=player_id or 0).order_by(latest, "-pk")


def players_by_device(token_hashes: Iterable[str]) -> dict[str, int]:
    devices = Device.objects.filter(token_hash__in=set(token_hashes))
    return dict(devices.values_list("token_hash", "player"))


def note_use(token: str, kind: str, browser: str, settings: dict[str, str]) -> None:
    """Record that a device is in use. A player who has no settings stored takes its own."""
    device = Device.objects.filter(token_hash=players.hash_token(token))
    # A page must still be shown when nothing can be saved.
    with suppress(DatabaseError, InterfaceError), writing():
        if settings:  # First, since players are locked before their devices.
            Player.objects.filter(devices__in=device, settings={}).update(settings=settings)
        device.update(used_at=timezone.now(), kind=kind, browser=browser)


def is_last_way_in(player_id: int) -> bool:
    """Whether the player has one device and no key."""
    has_key = PlayerKey.objects.filter(player=player_id).exists()
    return not has_key and devices_of(player_id).count() == 1


def unlink(player_id: int, device_id: int, by_token: str, *, even_if_last: bool) -> None:
    """Make one of the player's devices a stranger, at the request of the device `by_token`."""
    with writing():
        players.lock(player_id)
        # Of two devices that unlink each other at once, one must stay.
        require(players.identify(by_token) == player_id, Refusal.PLAYER_GONE)
        device = devices_of(player_id).filter(pk=device_id).first()
        if device is None:
            return
        if is_last_way_in(player_id) and not even_if_last:
            raise LastWayIn
        device.delete()
        DeviceLink.objects.filter(player=player_id).delete()  # It may have made one to come back.
    device_left.send(Device, player_id=player_id, device=device.token_hash)
