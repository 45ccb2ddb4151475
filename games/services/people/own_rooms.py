"""A player's rooms: those that they host, are a member of, or have had a seat in."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Game, Member, Mode, Player, Room, Seat, SeatChange
from games.services import game_results, rooms, seating
from games.services.changes import Change, changing, writing
from games.services.online import members
from games.snapshots import RoomFacts

from .ownership import Holdings
from .players import rooms_of, set_face

logger = logging.getLogger(__name__)

ROOMS_A_STEP = 10


class OwnRooms(Holdings):
    relations = (
        "Room.host",
        "Member.player",
        "Seat.player",
        "SeatChange.player",
        "GameResult.player",
    )

    def has_any(self, player_id: int) -> bool:
        return rooms_of(player_id).exists()

    has_any_to_hand_over = has_any

    def keeps_player(self, since: datetime) -> Q:
        return ever_seated("pk") | Q(Exists(Member.objects.filter(player=OuterRef("pk"))))

    def names_given(self, wanted: Q) -> Iterable[tuple[int, str]]:
        # The names in a pass-and-play game are mostly those of guests.
        seats = Seat.objects.filter(wanted, player__isnull=False)
        own = seats.exclude(game__room__mode=Mode.SHARED)
        return own.order_by().values_list("player", "name").distinct()

    def players_of(self, code: str) -> Iterable[int]:
        seats = Seat.objects.filter(game__room__code=code, player__isnull=False)
        return seats.values_list("player", flat=True)

    def hand_over_some(self, player_id: int, heir_id: int | None) -> bool:
        """Hand over or forget a few rooms, live ones first. True if none is left."""
        live = Exists(Game.objects.filter(room=OuterRef("pk"), ended_at=None))
        soonest = rooms_of(player_id).order_by(live.desc(), "-changed_at")
        modes = dict(soonest.values_list("code", "mode")[:ROOMS_A_STEP])
        own = [] if heir_id else [code for code, mode in modes.items() if mode != Mode.ONLINE]
        if own:
            rooms.delete(Room.objects.filter(code__in=own))
        for code in modes.keys() - own:
            _clear_room(code, player_id, heir_id)
        return len(modes) < ROOMS_A_STEP

    def blank_player(self, player_id: int) -> None:
        set_face(player_id, "")  # Before their rooms are read again.
        for code in rooms_of(player_id).values_list("code", flat=True):
            with suppress(Room.DoesNotExist), changing(code) as change:
                for rows in _rows_with_names(change.room.id):
                    if rows.filter(player=player_id).exclude(name="").update(name=""):
                        change.wrote()

    def blank_name(self, room_code: str, name: str) -> None:
        with suppress(Room.DoesNotExist), changing(room_code) as change:
            for rows in _rows_with_names(change.room.id):
                named = rows.filter(name=name)
                Player.objects.filter(pk__in=named.values("player"), name=name).update(
                    name="", face=""
                )
                named.update(name="")
            change.wrote()


def ever_seated(player: str) -> Q:
    """A filter for the rows whose column `player` names someone who has had a seat."""
    seats, changes = (model.objects.filter(player=OuterRef(player)) for model in (Seat, SeatChange))
    return Q(Exists(seats)) | Q(Exists(changes))


def _rows_with_names(room_id: int) -> tuple[QuerySet[Seat], QuerySet[SeatChange], QuerySet[Member]]:
    return (
        Seat.objects.filter(game__room=room_id),
        SeatChange.objects.filter(seat__game__room=room_id),
        Member.objects.filter(room=room_id),
    )


def _clear_room(code: str, player_id: int, heir_id: int | None) -> None:
    try:
        with changing(code) as change:
            if heir_id:
                _merge_in_room(change, player_id, heir_id)
            else:
                _forget_in_room(change, player_id)
    except (InterfaceError, OperationalError):
        raise
    except Exception as error:
        if not isinstance(error, Room.DoesNotExist):
            logger.exception("Room %s is damaged, so a player is only struck from its rows", code)
        _clear_damaged_room(code, player_id, heir_id)


def _clear_damaged_room(code: str, player_id: int, heir_id: int | None) -> None:
    with writing(code):
        for room in Room.objects.select_for_update().filter(code=code):
            _hand_over_rows(room.pk, player_id, heir_id)
            Room.objects.filter(pk=room.pk).update(version=F("version") + 1)


def _hand_over_rows(room_id: int, player_id: int, heir_id: int | None) -> None:
    Room.objects.filter(pk=room_id, host=player_id).update(host=heir_id)
    membership = Member.objects.filter(room=room_id, player=player_id)
    if heir_id and not Member.objects.filter(room=room_id, player=heir_id).exists():
        membership.update(player=heir_id)
    else:
        membership.delete()
    seats = Seat.objects.filter(game__room=room_id)
    changes = SeatChange.objects.filter(seat__in=seats, player=player_id)
    if heir_id:
        # A room can go back to any of its games, whose rematch would deal both seats to the heir.
        in_both = seats.filter(player=heir_id).values("game")
        seats.filter(player=player_id, game__in=in_both).update(player=None, ready=False)
        seats.filter(player=player_id).update(player=heir_id)
        changes.update(player=heir_id)
    else:
        # Linking can leave a seat with the player's name but no player, so those are blanked too.
        theirs = Q(player=player_id) | Q(player=None, level="", changes__player=player_id)
        seats.filter(theirs).update(player=None, name="")
        changes.update(player=None, name="")
    game_results.store_afresh(room_id)


def _merge_in_room(change: Change, old_id: int, new_id: int) -> None:
    room = change.room
    Room.objects.filter(pk=room.id, host=old_id).update(host=new_id)
    if room.seats_of(old_id) and room.seats_of(new_id):
        change.wrote()
        members.depart(change, old_id)
    elif room.member(old_id) and room.member(new_id):
        spare = min(old_id, new_id, key=lambda player_id: _precedence(room, player_id))
        Member.objects.filter(room=room.id, player=spare).delete()
    _hand_over_rows(room.id, old_id, new_id)
    change.wrote()


def _precedence(room: RoomFacts, player_id: int) -> tuple[bool, bool]:
    """A sort key for which of two memberships to keep: a seated one, or else a removed one."""
    member = room.member(player_id)
    return bool(room.seats_of(player_id)), bool(member and member.removed)


def _forget_in_room(change: Change, player_id: int) -> None:
    room = change.room
    if not (kept := _games_of_others(room, player_id)):
        Room.objects.filter(pk=room.id).delete()
        return
    if not room.over:
        members.depart(change, player_id)
    _hand_over_rows(room.id, player_id, None)
    Game.objects.filter(room=room.id).exclude(pk__in=kept).delete()
    change.wrote(moved=room.game_id not in kept)
    seating.keep_hosted(change)


def _games_of_others(room: RoomFacts, player_id: int) -> set[int]:
    """The room's games that someone else has played in, or is waiting to."""
    seats = Seat.objects.filter(game__room=room.id)
    holders = [*seats.values_list("game", "player"), *seats.values_list("game", "changes__player")]
    if room.in_lobby:
        holders += [(room.game_id, member.player_id) for member in room.waiting]
    return {game_id for game_id, holder in holders if holder not in (None, player_id)}
