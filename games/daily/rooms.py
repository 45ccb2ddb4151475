"""What the daily deal adds to the room of each try."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import DailyTry, Occasion, Status
from games.models.daily import has_ended
from games.services import game_results, key_offers
from games.snapshots import RoomFacts, RoomKind, Sight, Snapshot
from games.snapshots.facts import FeatureFacts
from games.snapshots.policy import Policy
from games.snapshots.room_kinds import Headline
from games.web.access import RoomClosed

from .challenge import fixed_reply, margin_of
from .history import TryHistory, date_of
from .refusals import DailyRefusal
from .render import headline_against_par

STREAK_WORTH_KEEPING = 3


@dataclass(frozen=True)
class FinishedTry(FeatureFacts):
    """The result of a room's try. Par is kept out of a snapshot until there is one."""

    margin: int = 0
    par: int = 0


class DailyRoom(RoomKind):
    templates = "daily/room"

    def policy(self, mode: str) -> Policy:
        return Policy(fixed_reply=fixed_reply)

    def title(self) -> str:
        """The name "Daily deal", since the rules are always the same."""
        return str(Occasion.DAILY.label)

    def read_facts(self, room_id: int) -> FeatureFacts:
        tries = DailyTry.objects.filter(room=room_id)
        margin, par = tries.values_list("margin", "deal__par").first() or (None, 0)
        return FeatureFacts() if margin is None else FinishedTry(margin=margin, par=par)

    def headline(self, sight: Sight) -> Headline | None:
        result = sight.room.feature
        if not isinstance(result, FinishedTry):
            return None
        return headline_against_par(result.margin, result.par, is_own=bool(sight.seat))

    def require_open(self, room: RoomFacts, player_id: int | None) -> None:
        """Close the room to anyone who can still make a scored try at its deal."""
        day = date_of(room.id)
        if day is None or not TryHistory.of(player_id, day).may_see(day):
            title = _("This table would give away a daily deal")
            raise RoomClosed(
                DailyRefusal.DEAL_CLOSED, title, reverse("daily"), _("Go to today’s deal")
            )

    def would_spoil(self, room_id: int) -> bool:
        day = date_of(room_id)
        return day is None or not has_ended(day)

    def on_game_end(self, snapshot: Snapshot, status: Status) -> None:
        """Copy the result to the try. One that ends after its date has ended is unscored."""
        finished = snapshot.position if status == Status.FINISHED else None
        tries = DailyTry.objects.filter(room=snapshot.room.id)
        tries.update(status=status, margin=margin_of(finished) if finished else None)
        if any(map(has_ended, tries.values_list("deal__date", flat=True))):
            tries.update(scored=False)
            game_results.mark_as_practice(snapshot.room.id)
        elif finished and _best_streak(snapshot.room) >= STREAK_WORTH_KEEPING:
            key_offers.offer_to_all(snapshot.room)


def _best_streak(room: RoomFacts) -> int:
    return TryHistory.of(room.people[0].player_id).best_streak() if room.people else 0
