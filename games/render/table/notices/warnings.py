"""What a seated person must be told before the table goes on without them."""

from django.utils.translation import gettext as _

from games.models import Attention
from games.snapshots import Sight


def reports_touches(sight: Sight) -> bool:
    """Whether the page should tell the server that its player is still there."""
    seat = sight.seat
    return bool(seat and not seat.stand_in and (sight.awaited or seat.attention))


def warning_for(sight: Sight) -> str:
    room, seat = sight.room, sight.seat
    if seat is None or seat.stand_in or room.policy.over_days:
        return ""
    if seat.missed_turns:
        return _(
            "Your time ran out, so the computer played. "
            "Miss your next turn too, and it takes over your seat."
        )
    if seat.attention == Attention.IDLE:
        return _("Are you still there? The others no longer have to wait for you.")
    if not (seat.attention and sight.awaited):
        return ""
    if room.in_lobby:
        return _("Are you still there? Someone else will soon be able to take over as host.")
    if sight.to_act:
        return _(
            "Are you still there? The others will soon be able to let the computer play for you."
        )
    return _("Are you still there? The others will soon go on without waiting for you.")
