"""Whether a browser may see a room at all.

`find_room` asks this for every way in: the table, its socket, dialogs, replays and records.
"""

from collections.abc import Callable

from games.services.refusals import Refusal, Refused
from games.snapshots import RoomFacts


class Closed(Refused):
    """The room is there, but not for this viewer. The page that says so links to `url`."""

    def __init__(self, refusal: Refusal, title: str, url: str, label: str) -> None:
        super().__init__(refusal)
        self.title, self.url, self.label = title, url, label


Gate = Callable[[RoomFacts, int | None], None]

# By a room's occasion. Each raises Closed. An ordinary room is open to anyone with its code.
_GATES: dict[str, Gate] = {}


def require_open(room: RoomFacts, player_id: int | None) -> None:
    """Whoever has a seat is let in without a query, so a gate costs a move nothing."""
    gate = _GATES.get(room.occasion)
    if gate and not room.seats_of(player_id):
        gate(room, player_id)
