"""What an admin may do to games: end them, blank a name in them, and delete them."""

from contextlib import suppress

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.models import (
    Entrant,
    Game,
    Member,
    Night,
    Player,
    Room,
    Seat,
    SeatChange,
    Setback,
    Status,
    Table,
)
from games.models.games import NEVER_BEGUN
from games.nights.services import removal as night_removal

from . import endings, seating
from .changes import changing, writing
from .people.players import rooms_of


def end_game(code: str, number: int) -> bool:
    """Stop a game with no winner. False if it had already ended, or is gone."""
    with suppress(Room.DoesNotExist), changing(code) as change:
        if change.room.game_number == number and not change.room.over:
            endings.end_game(change, Status.STOPPED)
            if change.room.game_number != number:
                endings.back_to_last_game(change, Setback.STOPPED)
            return True
    return False


def blank_name(code: str, name: str) -> None:
    """Remove a name from all of a room's games, and from whoever there would use it again."""
    with suppress(Room.DoesNotExist), changing(code) as change:
        for rows in _rows_with_names(change.room.id):
            named = rows.filter(name=name)
            Player.objects.filter(pk__in=named.values("player"), name=name).update(name="")
            named.update(name="")
        seating.note_edited_past(change.room.id)
        change.wrote()
    for night in Night.objects.filter(tables__room__code=code):
        night_removal.blank_name(night.code, Entrant.objects.filter(name=name))


def blank_player(player_id: int) -> None:
    """Remove a player's name, and every name that they have given to a seat of theirs."""
    with writing():
        Player.objects.filter(pk=player_id).update(name="")
    theirs = Entrant.objects.filter(Q(player=player_id) | Q(former_players=player_id))
    for night in night_removal.nights_naming(player_id):
        night_removal.blank_name(night.code, theirs)
    for code in rooms_of(player_id).values_list("code", flat=True):
        with suppress(Room.DoesNotExist), changing(code) as change:
            for rows in _rows_with_names(change.room.id):
                if rows.filter(player=player_id).exclude(name="").update(name=""):
                    seating.note_edited_past(change.room.id)
                    change.wrote()


def delete_game(code: str, number: int) -> bool:
    """Delete a game, and close its room if it has no other. False if it was already gone."""
    with writing():
        room = Room.objects.select_for_update().filter(code=code).first()
        # Deleting comes before the room is read, so that no damage to the game can prevent it.
        if room is None or not room.games.filter(number=number).delete()[0]:
            return False
        if room.games.exists():
            _carry_on_without(room, number)
        else:
            _close(room)
    return True


def _carry_on_without(room: Room, number: int) -> None:
    later = Game.objects.filter(room=room, number__gt=number).exclude(NEVER_BEGUN)
    was_latest = not later.exists()
    with changing(room.code) as change:
        if was_latest:
            endings.back_to_last_game(change, Setback.DELETED)
        change.wrote()


def _close(room: Room) -> None:
    """Keep nothing but the code, so that its links can say what happened. Housekeeping ends it."""
    room.members.all().delete()
    Table.objects.filter(room=room).update(room=None)
    Room.objects.filter(pk=room.pk).update(
        host=None, hint=None, due_at=None, version=F("version") + 1, changed_at=timezone.now()
    )


def _rows_with_names(room_id: int) -> tuple[QuerySet[Seat], QuerySet[SeatChange], QuerySet[Member]]:
    return (
        Seat.objects.filter(game__room=room_id),
        SeatChange.objects.filter(seat__game__room=room_id),
        Member.objects.filter(room=room_id),
    )
