"""Who is here. Presence expires by itself, since a dying server says no goodbyes."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

from django.db.models import Q
from django.utils import timezone

from games.models import Member, Presence, Room
from games.snapshots import Snapshot

from . import seating
from .changes import changing, writing


def arrive(snapshot: Snapshot, player_id: int | None) -> Snapshot:
    """Count a request or a new socket as presence. Returns the room as it then is."""
    member = snapshot.room.member(player_id)
    if member is None:
        return snapshot
    mark_seen([member.id])
    return snapshot if member.here else _refresh(snapshot.room.code)


def mark_seen(member_ids: Collection[int]) -> None:
    if member_ids:
        with writing():
            Member.objects.filter(pk__in=member_ids).update(seen_at=timezone.now())


def sweep() -> None:
    """Bring every member's presence into line with when they were last seen."""
    now = timezone.now()
    wrong = Q(presence__in=list(Presence)[1:], seen_at__gt=_ago(now, Presence.AWAY))
    for state, following in pairwise(Presence):
        wrong |= Q(presence=state, seen_at__lte=_ago(now, following))
    for code in set(Member.objects.filter(wrong).values_list("room__code", flat=True)):
        with suppress(Room.DoesNotExist):
            _refresh(code)


def forgive_outage() -> None:
    """Nobody was silent while the server could not hear them."""
    with writing():
        Member.objects.filter(presence=Presence.HERE).update(seen_at=timezone.now())


def _refresh(code: str) -> Snapshot:
    with changing(code) as change:
        now = timezone.now()
        for member in Member.objects.filter(room=change.room.id):
            silence = (now - member.seen_at).total_seconds()
            presence = max((state for state in Presence if state <= silence), default=Presence.HERE)
            if presence != member.presence:
                change.update_member(member.player_id, presence=presence)
        if change.touched and change.room.in_lobby:
            seating.seat_those_waiting(change)
    return change.snapshot


def _ago(now: datetime, seconds: int) -> datetime:
    return now - timedelta(seconds=seconds)
