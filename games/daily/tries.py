"""Keeping a try at a daily deal in step with its game and its player."""

from games.models import DailyTry, Status
from games.models.daily import has_ended
from games.services.changes import Change

from .challenge import margin_of
from .history import outranked, scored_tries


def note_end(change: Change, status: Status) -> None:
    """Copy a game's result to its try. Past its date a try is unscored, as the deal is public."""
    margin = margin_of(change.position) if status == Status.FINISHED else None
    tries = DailyTry.objects.filter(room=change.room.id)
    tries.update(status=status, margin=margin)
    if any(map(has_ended, tries.values_list("deal__date", flat=True))):
        tries.update(scored=False)


def merge(player_id: int, heir_id: int) -> list[int]:
    """Give a player's tries to their heir. Returns the rooms of those that become practice."""
    # Locked, so that none is finished between being ranked and being dropped.
    spare = outranked(scored_tries(player_id, heir_id).select_for_update())
    DailyTry.objects.filter(pk__in=[each.pk for each in spare]).update(scored=False)
    DailyTry.objects.filter(player=player_id).update(player=heir_id)
    return [each.room_id for each in spare if each.room_id]


def forget(player_id: int) -> None:
    DailyTry.objects.filter(player=player_id).delete()
