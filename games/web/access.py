"""Whether a browser may see a room at all.

`find_room` asks this for every way in: the table, its socket, dialogs, replays and records.
"""

from games.services.refusals import BaseRefusal, Refused
from games.snapshots import ROOM_KINDS, RoomFacts


class RoomClosed(Refused):
    """The room exists, but this viewer may not see it. The error page links to `url`."""

    def __init__(self, refusal: BaseRefusal, title: str, url: str, label: str) -> None:
        super().__init__(refusal)
        self.title, self.url, self.label = title, url, label


def require_open(room: RoomFacts, player_id: int | None) -> None:
    """Raise RoomClosed if the room's feature bars this player. Seated players skip the check."""
    if not room.seats_of(player_id):
        ROOM_KINDS[room.occasion].require_open(room, player_id)
