"""What a game over days adds to its room."""

from games.models import Invitation
from games.notifications.services import outbox
from games.snapshots import RoomKind, Snapshot
from games.snapshots.facts import FeatureFacts
from games.snapshots.policy import Policy

from .services import looks

# A rematch would start by itself with its seats full, so Play again invites to a new room.
OVER_DAYS = Policy(
    online=True, changing_options=True, joining=True, hosting=True, forfeits=True, over_days=True
)


class DaysRoom(RoomKind):
    templates = "days/room"

    def policy(self, mode: str) -> Policy:
        return OVER_DAYS

    def read_facts(self, room_id: int) -> FeatureFacts:
        seats = Invitation.objects.filter(room=room_id).values_list("recipient", "seat")
        return FeatureFacts(expected={player: seat for player, seat in seats if seat})

    def on_change(self, before: Snapshot, after: Snapshot) -> None:
        looks.note_own_play(before, after)
        outbox.on_change(before, after)
