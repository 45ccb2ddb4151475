"""Writing a note on a move, and the admin's blanking of one."""

from collections.abc import Iterable

from django.utils import timezone

from games.days.notes import MoveNumber, next_move, own_moves
from games.days.refusals import DaysRefusal
from games.models import Note, Round
from games.services import seating
from games.services.changes import changing, writing
from games.services.refusals import require


def write(code: str, player_id: int | None, at: MoveNumber, text: str) -> None:
    """Put a note on one of the player's moves, or on their next. An empty one removes it."""
    with changing(code) as change:
        require(change.room.policy.over_days, DaysRefusal.NOT_OVER_DAYS)
        seating.seat_of(change.room, player_id)
        sight = change.snapshot.sight(player_id)
        is_made = at in own_moves(sight)
        require(is_made or at == next_move(sight), DaysRefusal.NOT_YOUR_MOVE)
        round_ = Round.objects.get(game=change.room.game_id, number=at.round)
        old = round_.notes.filter(move=at.move)
        require(not old.filter(text="").exists(), DaysRefusal.NOTE_BLANKED)
        if old.filter(text=text).exists():
            return
        old.delete()
        if text and player_id:
            round_.notes.create(
                move=at.move, author_id=player_id, text=text, written_at=timezone.now()
            )
        if is_made:
            change.wrote()  # So that the others' open pages ask for it.


def blank(notes: Iterable[Note]) -> None:
    """Empty these notes. The rows stay, so that their authors cannot write them again."""
    with writing():
        Note.objects.filter(pk__in=[note.pk for note in notes]).update(text="")
