"""What an admin may do to games: end them, blank a name in them, and delete them."""

from contextlib import suppress

from django.db.models import QuerySet

from games.models import Game, Member, Player, Room, Seat, SeatChange, Status

from . import endings
from .changes import changing, writing
from .players import rooms_of


def end_game(code: str, number: int) -> bool:
    """Stop a game with no winner. False if it had already ended, or is gone."""
    with suppress(Room.DoesNotExist), changing(code) as change:
        if change.room.game_number == number and not change.room.over:
            endings.end_game(change, Status.STOPPED)
            return True
    return False


def blank_name(code: str, name: str) -> None:
    """Remove a name from all of a room's games, and from whoever there would use it again."""
    with suppress(Room.DoesNotExist), changing(code) as change:
        for rows in _rows_with_names(change.room.id):
            named = rows.filter(name=name)
            Player.objects.filter(pk__in=named.values("player"), name=name).update(name="")
            named.update(name="")
        change.wrote()


def blank_player(player_id: int) -> None:
    """Remove a player's name, and every name that they have given to a seat of theirs."""
    with writing():
        Player.objects.filter(pk=player_id).update(name="")
    for code in rooms_of(player_id).values_list("code", flat=True):
        with suppress(Room.DoesNotExist), changing(code) as change:
            for rows in _rows_with_names(change.room.id):
                if rows.filter(player=player_id).exclude(name="").update(name=""):
                    change.wrote()


def delete_game(code: str, number: int) -> bool:
    """Delete a game, and its room if it has no other. False if it was already gone."""
    with writing():
        room = Room.objects.select_for_update().filter(code=code).first()
        # Deleting comes before the room is read, so that no damage to the game can prevent it.
        if room is None or not room.games.filter(number=number).delete()[0]:
            return False
        if room.games.exists():
            _carry_on_without(room, number)
        else:
            room.delete()
    return True


def _carry_on_without(room: Room, number: int) -> None:
    was_latest = not Game.objects.filter(room=room, number__gt=number).exists()
    with changing(room.code) as change:
        change.restart_timer = was_latest
        change.wrote(moved=was_latest)


def _rows_with_names(room_id: int) -> tuple[QuerySet[Seat], QuerySet[SeatChange], QuerySet[Member]]:
    return (
        Seat.objects.filter(game__room=room_id),
        SeatChange.objects.filter(seat__game__room=room_id),
        Member.objects.filter(room=room_id),
    )
