"""A player's key, which makes any browser that player. Only its hash is stored."""

import hmac

from games.models import Player, PlayerKey, Room
from games.models.keys import key_from, possible_keys
from games.services.changes import redraw, writing
from games.services.refusals import Refusal, require

from . import accounts, players
from .players import hash_token


class HasKey(Exception):
    """The player has a key that they have not agreed to cancel."""


def key_of(player_id: int | None) -> PlayerKey | None:
    return PlayerKey.objects.filter(player=player_id or 0).first()


def make(player_id: int, device_token: str, form_token: str, cancels: int | None) -> str:
    """Make the player's key and return it. `cancels` is the id of the one that it may replace.

    A double tap or a reload must show the same key, which is stored nowhere. So it is worked out
    from two random tokens that only that browser has: its cookie's and its form's.
    """
    seed = f"{player_id} {form_token or players.new_token()}".encode(errors="replace")
    key = key_from(hmac.digest(device_token.encode(), seed, "sha256"))
    with writing():
        players.lock(player_id)
        require(players.identify(device_token) == player_id, Refusal.PLAYER_GONE)
        if old := key_of(player_id):
            if old.key_hash == hash_token(key):
                return key
            if old.pk != cancels:
                raise HasKey
            old.delete()
        PlayerKey.objects.create(player_id=player_id, key_hash=hash_token(key))
    redraw(Room.objects.filter(games__key_offers__player=player_id))
    return key


def key_in(typed: str) -> tuple[str, Player] | None:
    """The working key in this text, and its player."""
    by_hash = {hash_token(key): key for key in possible_keys(typed)}
    row = PlayerKey.objects.filter(key_hash__in=by_hash).select_related("player").first()
    return (by_hash[row.key_hash], row.player) if row else None


def restore(key: str, player_id: int, device_token: str, bring: bool | None) -> bool:
    """Make one browser the key's player, as a link does. False if the key is cancelled by now."""
    stored = PlayerKey.objects.filter(key_hash=hash_token(key))
    return accounts.become(player_id, device_token, bring, stored.exists)
