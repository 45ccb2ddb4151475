"""What an admin may do to games: end them, blank a name in them, and delete them."""

from contextlib import suppress

from django.db.models import F
from django.utils import timezone

from games.models import (
    Game,
    RollbackReason,
    Room,
    Status,
)
from games.models.games import NEVER_BEGUN
from games.snapshots import ROOM_KINDS

from . import endings
from .changes import changing, writing
from .people import ownership


def end_game(code: str, number: int) -> bool:
    """Stop a game with no winner. False if it had already ended, or is gone."""
    with suppress(Room.DoesNotExist), changing(code) as change:
        if change.room.game_number == number and not change.room.over:
            endings.end_game(change, Status.STOPPED)
            if change.room.game_number != number:
                endings.back_to_last_game(change, RollbackReason.STOPPED)
            return True
    return False


def blank_name(code: str, name: str) -> None:
    """Remove a name from all of a room's games, and from whoever there would use it again."""
    for holdings in ownership.every_kind():
        holdings.blank_name(code, name)


def blank_player(player_id: int) -> None:
    """Remove a player's name, and every name that they have given anywhere."""
    for holdings in ownership.every_kind():
        holdings.blank_player(player_id)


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
            endings.back_to_last_game(change, RollbackReason.DELETED)
        change.wrote()


def _close(room: Room) -> None:
    """Empty a room that has no games. Its code stays, to explain dead links, until clean-up."""
    room.members.all().delete()
    ROOM_KINDS[room.occasion].on_close(room.pk)
    Room.objects.filter(pk=room.pk).update(
        host=None, hint=None, due_at=None, version=F("version") + 1, changed_at=timezone.now()
    )
