"""What the daily deal adds to the room of each try."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import DailyTry, Occasion, Status
from games.models.daily import has_ended
from games.services import game_results
from games.snapshots import RoomFacts, RoomKind, Snapshot
from games.snapshots.policy import Policy
from games.web.access import RoomClosed

from .challenge import fixed_reply, margin_of
from .history import TryHistory, date_of
from .refusals import DailyRefusal


class DailyRoom(RoomKind):
    templates = "daily/room"

    def policy(self, mode: str) -> Policy:
        return Policy(fixed_reply=fixed_reply)

    def title(self) -> str:
        """The name "Daily deal", since the rules are always the same."""
        return str(Occasion.DAILY.label)

    def require_open(self, room: RoomFacts, player_id: int | None) -> None:
        """Close the room to anyone who can still make a scored try at its deal."""
        day = date_of(room.id)
        if day is None or not TryHistory.of(player_id, day).may_see(day):
            title = _("This table would give away a daily deal")
            raise RoomClosed(
                DailyRefusal.DEAL_CLOSED, title, reverse("daily"), _("Go to today’s deal")
            )

    def on_game_end(self, snapshot: Snapshot, status: Status) -> None:
        """Copy the result to the try. One that ends after its date has ended is unscored."""
        finished = snapshot.position if status == Status.FINISHED else None
        tries = DailyTry.objects.filter(room=snapshot.room.id)
        tries.update(status=status, margin=margin_of(finished) if finished else None)
        if any(map(has_ended, tries.values_list("deal__date", flat=True))):
            tries.update(scored=False)
            game_results.mark_as_practice(snapshot.room.id)
