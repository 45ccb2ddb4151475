"""Making two browsers one player, and forgetting a player.

Both go room by room, a transaction each, so that a long history never holds up other people's
moves. The devices go last: if the work is cut short, asking again finishes it.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Device, DeviceLink, Game, Member, Player, Room, Seat, SeatChange
from games.snapshots import RoomFacts

from . import members, seating
from .changes import Change, changing, writing
from .players import hash_token, new_token, rooms_of

LINK_LIFE = timedelta(minutes=10)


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
    return Player.objects.filter(links__in=_usable(token)).first()


def use_link(token: str, player_id: int) -> bool:
    """Make this player part of the link's. False if the link is used up or has expired."""
    keeper = player_behind(token)
    if keeper is None or keeper.pk == player_id:
        return keeper is not None
    with writing():
        _lock_players(keeper.pk, player_id)
        if not _usable(token).delete()[0]:
            return False
        # Otherwise two people using each other's links at once would each absorb the other.
        DeviceLink.objects.filter(player=player_id).delete()
    _merge(player_id, keeper.pk)
    return True


def sit_together(one_id: int, other_id: int) -> bool:
    """Whether both players have a seat in one game that has not ended."""
    games = Game.objects.filter(seats__player=one_id).filter(seats__player=other_id)
    return games.filter(ended_at=None).exists()


def forget(player_id: int) -> None:
    def forget_in(change: Change) -> None:
        _forget_in_room(change, player_id)

    _in_each_room(player_id, forget_in)
    with writing():
        _lock_players(player_id)
        _in_each_room(player_id, forget_in)  # Any that they entered meanwhile.
        Player.objects.filter(pk=player_id).delete()


def _usable(token: str) -> QuerySet[DeviceLink]:
    return DeviceLink.objects.filter(token_hash=hash_token(token), expires_at__gt=timezone.now())


def _lock_players(*ids: int) -> None:
    list(Player.objects.select_for_update().filter(pk__in=ids).order_by("pk"))


def _in_each_room(player_id: int, work: Callable[[Change], None]) -> None:
    for code in rooms_of(player_id).order_by("code").values_list("code", flat=True):
        with suppress(Room.DoesNotExist), changing(code) as change:
            work(change)


def _merge(old_id: int, new_id: int) -> None:
    def merge_in(change: Change) -> None:
        _merge_in_room(change, old_id, new_id)

    _in_each_room(old_id, merge_in)
    with writing():
        _lock_players(old_id, new_id)
        _in_each_room(old_id, merge_in)  # Any that they entered meanwhile.
        Device.objects.filter(player=old_id).update(player=new_id)
        for old in Player.objects.filter(pk=old_id):
            Player.objects.filter(pk=new_id, name="").update(name=old.name)
            old.delete()


def _merge_in_room(change: Change, old_id: int, new_id: int) -> None:
    room = change.room
    Room.objects.filter(pk=room.id, host=old_id).update(host=new_id)
    if room.seats_of(old_id) and room.seats_of(new_id):
        change.wrote()
        members.depart(change, old_id)
        # An ended game keeps its seats, and a rematch would deal both to the one player.
        Seat.objects.filter(game=room.game_id, player=old_id).update(player=None, ready=False)
    elif room.member(old_id) and room.member(new_id):
        spare = min(old_id, new_id, key=lambda player_id: _claim(room, player_id))
        Member.objects.filter(room=room.id, player=spare).delete()
    Member.objects.filter(room=room.id, player=old_id).update(player=new_id)
    Seat.objects.filter(game__room=room.id, player=old_id).update(player=new_id)
    SeatChange.objects.filter(seat__game__room=room.id, player=old_id).update(player=new_id)
    change.wrote()


def _claim(room: RoomFacts, player_id: int) -> tuple[bool, bool]:
    """Of two memberships, a seated one is kept; failing that, a removal stands."""
    member = room.member(player_id)
    return bool(room.seats_of(player_id)), bool(member and member.removed)


def _forget_in_room(change: Change, player_id: int) -> None:
    room = change.room
    games = Game.objects.filter(room=room.id)
    if not (kept := _games_of_others(room, player_id)):
        Room.objects.filter(pk=room.id).delete()
        return
    members.depart(change, player_id)
    Member.objects.filter(room=room.id, player=player_id).delete()
    seats = Seat.objects.filter(game__in=games)
    # A seat that was left over when two players became one has their name, but no player.
    theirs = Q(player=player_id) | Q(player=None, level="", changes__player=player_id)
    seats.filter(theirs).update(player=None, name="")
    SeatChange.objects.filter(seat__in=seats, player=player_id).update(player=None, name="")
    games.exclude(pk__in=kept).delete()
    change.wrote(moved=room.game_id not in kept)
    seating.keep_hosted(change)


def _games_of_others(room: RoomFacts, player_id: int) -> set[int]:
    """The room's games that someone else has played in, or is waiting to."""
    seats = Seat.objects.filter(game__room=room.id)
    holders = [*seats.values_list("game", "player"), *seats.values_list("game", "changes__player")]
    if room.in_lobby:
        holders += [(room.game_id, member.player_id) for member in room.waiting]
    return {game_id for game_id, holder in holders if holder not in (None, player_id)}
