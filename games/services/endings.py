"""The one place where a game ends, whether it is finished, given up or stopped."""

from collections.abc import Sequence

from django.utils import timezone

from games.models import Seat, Status
from games.snapshots import ROOM_KINDS

from . import game_results, key_offers
from .changes import FRESH_SEAT, Change


def end_game(change: Change, status: Status, winners: Sequence[int] = ()) -> None:
    room, game_id = change.room, change.room.game_id
    ROOM_KINDS[room.occasion].on_game_end(change.snapshot, status)
    seats = Seat.objects.filter(game=game_id)
    seats.update(**FRESH_SEAT)
    seats.filter(index__in=winners).update(won=True)
    change.update_game(status=status, ended_at=timezone.now())
    game_results.store(game_id)
    if status != Status.STOPPED:
        key_offers.offer_after_enough_games(room)
    change.wrote(moved=True)


def end_if_time_is_up(change: Change) -> bool:
    """Between rounds, give a game whose time is up to the side that leads. A tie plays on."""
    ends_at = change.snapshot.ends_at
    if ends_at is None or ends_at > timezone.now():
        return False
    end_game(change, Status.FINISHED, change.room.leaders)
    return True


def back_to_last_game(change: Change, setback: str = "") -> None:
    """Return the room to its previous game, once its latest is deleted or its lobby stopped."""
    Seat.objects.filter(game__room=change.before.room.id).update(ready=False, attention=0)
    change.update_room(setback=setback)
    change.restart_wait()
    change.wrote(moved=True)
