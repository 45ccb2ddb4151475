"""The pads that a player keeps or writes on."""

from django.db.models import Q, QuerySet

from games.models import Pad, PadWriter

MOST_LISTED = 50


def pads_of(player_id: int | None) -> QuerySet[Pad]:
    """The latest first, without their rounds."""
    if player_id is None:
        return Pad.objects.none()
    written = PadWriter.objects.filter(player=player_id).values("pad")
    theirs = Pad.objects.filter(Q(keeper=player_id) | Q(pk__in=written))
    return theirs.defer("rounds", "recent_keys").order_by("-changed_at", "-pk")


def pads_to_list(player_id: int | None, *, in_play: bool) -> QuerySet[Pad]:
    """The player's pads that are still `in_play`, or else those that have ended."""
    goes_on = Q(over=False, closed=False)
    return pads_of(player_id).filter(goes_on if in_play else ~goes_on)[:MOST_LISTED]
