"""Whether a browser may see a room at all.

`find_room` asks this for every way in: the table, its socket, dialogs, replays and records.
"""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext as _

from games.daily.history import Diary, date_of
from games.models import Occasion
from games.nights.loading import load_night
from games.services.refusals import Refusal, Refused
from games.snapshots import RoomFacts


class Closed(Refused):
    """The room is there, but not for this viewer. The page that says so links to `url`."""

    def __init__(self, refusal: Refusal, title: str, url: str, label: str) -> None:
        super().__init__(refusal)
        self.title, self.url, self.label = title, url, label


def _unless_they_play_at_another_table(room: RoomFacts, player_id: int | None) -> None:
    """Between its rounds, a table shows its hands."""
    if room.night_table is None or room.over or player_id is None:
        return
    night = load_night(room.night_table.night_code)
    entrant = night.entrant_of(player_id)
    own = night.table_of(entrant)
    if entrant and not (own and own.room_code == room.code):
        title, url = _("This is not your table"), reverse("night", args=[night.code])
        raise Closed(Refusal.OTHER_TABLE, title, url, _("Back to the night"))


def _unless_it_spoils_a_deal(room: RoomFacts, player_id: int | None) -> None:
    day = date_of(room.id)
    if day is None or not Diary.of(player_id, day).may_see(day):
        title = _("This table would give away a daily deal")
        raise Closed(Refusal.DEAL_CLOSED, title, reverse("daily"), _("Go to today’s deal"))


Gate = Callable[[RoomFacts, int | None], None]

# By a room's occasion. Each raises Closed. An ordinary room is open to anyone with its code.
_GATES: dict[str, Gate] = {
    Occasion.DAILY: _unless_it_spoils_a_deal,
    Occasion.NIGHT: _unless_they_play_at_another_table,
}


def require_open(room: RoomFacts, player_id: int | None) -> None:
    """Whoever has a seat is let in without a query, so a gate costs a move nothing."""
    gate = _GATES.get(room.occasion)
    if gate and not room.seats_of(player_id):
        gate(room, player_id)
