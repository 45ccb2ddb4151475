"""Making a browser the same player as another, and forgetting a player."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.models import Device, DeviceLink, Game, Player, PlayerKey
from games.services.changes import writing
from games.services.refusals import Refusal, Refused, require

from . import ownership, retirement
from .players import hash_token, identify, new_token

STEPS_IN_A_REQUEST = 2  # Enough for most players. A longer history is left to the background.
LINK_LIFE = timedelta(minutes=10)

# A used link's token is stored with this prefix, which no URL can hold, so that a repeat is
# recognised.
_SPENT = "spent/"

# Sent when a `device` (its token's hash, or None for all of them) stops being `player_id`.
device_left = Signal()
# Sent once a link or a key has made a `device` (its token's hash) into `player_id`.
device_joined = Signal()


class OwnershipSummary(NamedTuple):
    """What a browser's current player has, which decides what is asked before it changes."""

    has_games: bool  # Or anything else that a player can own.
    has_other_devices: bool
    has_key: bool

    @classmethod
    def of(cls, player_id: int) -> "OwnershipSummary":
        has_games = any(each.has_any(player_id) for each in ownership.every_kind())
        devices = Device.objects.filter(player=player_id).count()
        return cls(has_games, devices > 1, PlayerKey.objects.filter(player=player_id).exists())

    @property
    def brought_by_default(self) -> bool:
        """Whether games come along by default. Not if a device or a key also leads to them."""
        return not (self.has_other_devices or self.has_key)


def issue_link(player_id: int, life: timedelta = LINK_LIFE) -> str:
    """The token of a new link to this player, which replaces any earlier one."""
    token, now = new_token(), timezone.now()
    with writing():
        DeviceLink.objects.filter(Q(player=player_id) | Q(expires_at__lte=now)).delete()
        DeviceLink.objects.create(
            player_id=player_id, token_hash=hash_token(token), expires_at=now + life
        )
    return token


def player_behind(token: str) -> Player | None:
    """The player whom a link leads to, or None if it is used or has expired."""
    return Player.objects.filter(links__in=_usable(token), retired_at=None).first()


def use_link(token: str, device_token: str, bring: bool | None = None) -> bool:
    """Make one browser the link's player. False if the link is used up or has expired."""

    def spend() -> int:
        return _usable(token).update(token_hash=hash_token(_SPENT + token))

    keeper = player_behind(token)
    return keeper is not None and become(keeper.pk, device_token, bring, spend)


def become(
    keeper_id: int, device_token: str, bring: bool | None, admit: Callable[[], object]
) -> bool:
    """Make one browser another player. False if `admit`, called under their lock, refuses.

    `bring` says whether its games come too; None takes the default. Its other devices never come:
    they keep the games that it leaves, and start afresh if it brings them.
    """
    player_id = identify(device_token)
    if player_id is None:
        raise Refused(Refusal.PLAYER_GONE)
    token_hash = hash_token(device_token)
    with writing():
        players = _lock_players(keeper_id, player_id)
        if identify(device_token) == keeper_id:  # Perhaps only now, by the first of two taps.
            return True
        if keeper_id not in players or not admit():
            return False
        keeper = players[keeper_id]
        own = OwnershipSummary.of(player_id)
        if bring is None or not own.has_games:
            bring = own.brought_by_default
        device = Device.objects.filter(token_hash=token_hash, player=player_id)
        require(player_id in players and device.update(player=keeper), Refusal.PLAYER_GONE)
        if bring:
            _give_devices_a_new_player(player_id)
            retirement.retire(players[player_id], heir=keeper)
    if bring:
        _take_first_steps(player_id)
    device_joined.send_robust(Device, player_id=keeper_id, device=token_hash)
    # Last, so that a page which reloads on hearing it finds its seat handed over.
    device_left.send(Device, player_id=player_id, device=None if bring else token_hash)
    return True


def was_linked_by(token: str, player_id: int | None) -> bool:
    """Whether this link has been used, and leads to this very player."""
    return _usable(_SPENT + token).filter(player=player_id or 0).exists()


def sit_together(one_id: int, other_id: int) -> bool:
    """Whether both players have a seat in one game that has not ended."""
    games = Game.objects.filter(seats__player=one_id).filter(seats__player=other_id)
    return games.filter(ended_at=None).exists()


def forget(player_id: int) -> None:
    with writing():
        players = _lock_players(player_id)
        require(players, Refusal.PLAYER_GONE)
        retirement.retire(players[player_id], heir=None)
    _take_first_steps(player_id)
    device_left.send(Device, player_id=player_id, device=None)


def has_rooms_left(player_id: int | None) -> bool:
    """Whether some of a forgotten or linked player's rooms are still to be dealt with."""
    return Player.objects.filter(pk=player_id or 0, retired_at__isnull=False).exists()


def _usable(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(token_hash=hash_token(token), expires_at__gt=timezone.now())


def _lock_players(*ids: int) -> dict[int, Player]:
    """Lock these players and return them by id, leaving out any that has been retired."""
    players = Player.objects.select_for_update().filter(pk__in=ids, retired_at=None).order_by("pk")
    return {player.pk: player for player in players}


def _give_devices_a_new_player(player_id: int) -> None:
    """Move all of the player's devices to one new, empty player."""
    devices = Device.objects.filter(player=player_id)
    if devices.exists():
        devices.update(player=Player.objects.create())


def _take_first_steps(player_id: int) -> None:
    with suppress(InterfaceError, OperationalError, Refused):  # The background tries again.
        for _ in range(STEPS_IN_A_REQUEST):
            if retirement.take_step(player_id):
                return
