"""Recording when a player last had a table in view."""

from django.utils import timezone

from games.engine import Play
from games.models import Chooser, Member
from games.notifications.services import outbox
from games.services.changes import writing
from games.snapshots import Snapshot


def look(room_id: int, player_id: int) -> None:
    with writing():
        Member.objects.filter(room=room_id, player=player_id).update(looked_at=timezone.now())
        outbox.seen(player_id, room_id)


def note_own_play(before: Snapshot, after: Snapshot) -> None:
    """Count laying a tile as a look, since a page without JavaScript reports none."""
    seat, was, now = before.waits_for, before.room.round, after.room.round
    if not (seat and seat.player_id and was and now and after.position):
        return
    by_hand = now.choosers[len(was.choosers) :] == (Chooser.PERSON,)
    if by_hand and isinstance(after.position.events[-1].action, Play):
        look(after.room.id, seat.player_id)
