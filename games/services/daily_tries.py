"""Keeping a try at a daily deal in step with its game and its player."""

from django.db.models import Exists, OuterRef

from games.bots.daily import margin_of
from games.models import DailyTry, Status
from games.models.daily import has_ended

from .changes import Change


def note_end(change: Change, status: Status) -> None:
    """Copy a game's result to its try. Past its date a try is unscored, as the deal is public."""
    margin = margin_of(change.position) if status == Status.FINISHED else None
    tries = DailyTry.objects.filter(room=change.room.id)
    tries.update(status=status, margin=margin)
    if any(map(has_ended, tries.values_list("deal__date", flat=True))):
        tries.update(scored=False)


def hand_over(player_id: int, heir_id: int | None) -> None:
    """Delete a forgotten player's tries, or merge a linked one's: a date's earlier start stands."""
    theirs = DailyTry.objects.filter(player=player_id)
    if heir_id is None:
        theirs.delete()
        return
    scored = DailyTry.objects.filter(player__in=(player_id, heir_id), scored=True)
    same_date = scored.filter(deal=OuterRef("deal"))
    earlier = same_date.filter(started_at__lt=OuterRef("started_at"))
    as_early = same_date.filter(started_at=OuterRef("started_at"), pk__lt=OuterRef("pk"))
    scored.filter(Exists(earlier) | Exists(as_early)).update(scored=False)
    theirs.update(player=heir_id)
