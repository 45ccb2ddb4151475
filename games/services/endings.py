"""The one place where a game ends, whether it is finished, given up or stopped."""

from collections.abc import Sequence

from django.utils import timezone

from games.models import Seat, Status

from .changes import Change


def end_game(change: Change, status: Status, winners: Sequence[int] = ()) -> None:
    seats = Seat.objects.filter(game=change.room.game_id)
    seats.update(ready=False, stand_in=False, missed_turns=0)
    seats.filter(index__in=winners).update(won=True)
    change.update_game(status=status, ended_at=timezone.now())
    change.wrote(moved=True)
