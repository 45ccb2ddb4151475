"""What a night adds to the room at each of its tables."""

from contextlib import suppress

from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import Night, Table
from games.snapshots import RoomFacts, RoomKind, Sight, Snapshot
from games.snapshots.facts import FeatureFacts
from games.snapshots.policy import Policy
from games.web.access import RoomClosed

from .facts import NightTable
from .loading import load_night, read_table
from .refusals import NightRefusal
from .render.notices import replacement_notice
from .services.table_scores import copy_to_night


class NightRoom(RoomKind):
    templates = "nights/room"
    kept_by_its_feature = True  # So that its replay lasts as long as the standings.

    def policy(self, mode: str) -> Policy:
        return Policy(online=True, forfeits=True, plays_itself_out=True)

    def read_facts(self, room_id: int) -> FeatureFacts:
        return read_table(room_id) or FeatureFacts()

    def require_open(self, room: RoomFacts, player_id: int | None) -> None:
        """Close a live room to entrants from other tables, since it shows hands between rounds."""
        if not isinstance(room.feature, NightTable) or room.over or player_id is None:
            return
        with suppress(Night.DoesNotExist):
            night = load_night(room.feature.night_code)
            entrant = night.entrant_of(player_id)
            own = night.table_of(entrant)
            if entrant and not (own and own.room_code == room.code):
                title, url = _("This is not your table"), reverse("night", args=[night.code])
                raise RoomClosed(NightRefusal.OTHER_TABLE, title, url, _("Back to the night"))

    def notice(self, sight: Sight) -> str:
        return replacement_notice(sight)

    def on_change(self, before: Snapshot, after: Snapshot) -> None:
        copy_to_night(before.room, after.room)

    def on_close(self, room_id: int) -> None:
        Table.objects.filter(room=room_id).update(room=None)
