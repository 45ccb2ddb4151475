"""Whether a browser may see a room at all.

`find_room` asks this for every way in: the table, its socket, dialogs, replays and records.
"""

from games.services.refusals import BaseRefusal, Refused
from games.snapshots import ROOM_KINDS, RoomFacts


class RoomClosed(Refused):
    """The room is there, but not for this viewer. The page that says so links to `url`."""

    def __init__(self, refusal: BaseRefusal, title: str, url: str, label: str) -> None:
        super().__init__(refusal)
        self.title, self.url, self.label = title, url, label


def require_open(room: RoomFacts, player_id: int | None) -> None:
    """Whoever has a seat is let in without a query, so a gate costs a move nothing."""
    if not room.seats_of(player_id):
        ROOM_KINDS[room.occasion].require_open(room, player_id)
