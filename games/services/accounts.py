"""Making two browsers one player, and forgetting a player."""

from contextlib import suppress
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import DeviceLink, Game, Player

from . import daily, retirement
from .changes import writing
from .players import hash_token, new_token
from .refusals import Refusal, Refused, require

STEPS_IN_A_REQUEST = 2  # Enough for most players. A longer history is left to the background.
LINK_LIFE = timedelta(minutes=10)

# A used link is kept under a token that no address can hold, so that a repeat can be recognised.
_SPENT = "spent/"


def issue_link(player_id: int) -> str:
    """The token of a new link to this player, which replaces any earlier one."""
    token, now = new_token(), timezone.now()
    with writing():
        DeviceLink.objects.filter(Q(player=player_id) | Q(expires_at__lte=now)).delete()
        DeviceLink.objects.create(
            player_id=player_id, token_hash=hash_token(token), expires_at=now + LINK_LIFE
        )
    return token


def player_behind(token: str) -> Player | None:
    """Whose link this is, while it can still be used."""
    return Player.objects.filter(links__in=_usable(token), retired_at=None).first()


def use_link(token: str, player_id: int) -> bool:
    """Make this player part of the link's. False if the link is used up or has expired."""
    keeper = player_behind(token)
    if keeper is None or keeper.pk == player_id:
        return keeper is not None
    with writing():
        players = _lock_players(keeper.pk, player_id)
        spent = hash_token(_SPENT + token)
        if keeper.pk not in players or not _usable(token).update(token_hash=spent):
            return False
        require(player_id in players, Refusal.PLAYER_GONE)
        retirement.retire(players[player_id], heir=players[keeper.pk])
    with suppress(InterfaceError, OperationalError):  # They are linked, and it is unscored.
        daily.stop_second_tries(keeper.pk)
    _take_first_steps(player_id)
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


def has_rooms_left(player_id: int | None) -> bool:
    """Whether some of a forgotten or linked player's rooms are still to be dealt with."""
    return Player.objects.filter(pk=player_id or 0, retired_at__isnull=False).exists()


def _usable(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(token_hash=hash_token(token), expires_at__gt=timezone.now())


def _lock_players(*ids: int) -> dict[int, Player]:
    """Those of them who have not just been forgotten or linked by another request."""
    players = Player.objects.select_for_update().filter(pk__in=ids, retired_at=None).order_by("pk")
    return {player.pk: player for player in players}


def _take_first_steps(player_id: int) -> None:
    with suppress(InterfaceError, OperationalError, Refused):  # The background tries again.
        for _ in range(STEPS_IN_A_REQUEST):
            if retirement.take_step(player_id):
                return
