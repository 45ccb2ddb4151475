"""Track which members are connected. It expires by itself, since a server may be killed."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

from django.db import OperationalError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Member, Presence, RequestEnd
from games.services import seating
from games.services.changes import changing, skip_if_damaged, writing
from games.services.due import SKEW
from games.snapshots import Snapshot

from . import takeovers


def arrive(snapshot: Snapshot, player_id: int | None) -> Snapshot:
    """Mark the player as present, for a request or a new socket. Returns the new snapshot."""
    member = snapshot.room.member(player_id)
    if member is None:
        return snapshot
    mark_seen([member.id])
    if not member.here:
        with suppress(OperationalError):
            return _refresh(snapshot.room.code)
    return snapshot


def mark_seen(member_ids: Collection[int]) -> None:
    if member_ids:
        with suppress(OperationalError):  # With a full disk, tables can still be looked at.
            _set_seen_at(Member.objects.filter(pk__in=member_ids), no_show=False)


def sweep() -> None:
    """Bring every member's presence into line with when they were last seen."""
    now = timezone.now()
    wrong = Q(presence__in=list(Presence)[1:], seen_at__gt=_ago(now, Presence.AWAY))
    for state, following in pairwise(Presence):
        wrong |= Q(presence=state, seen_at__lte=_ago(now, following))
    for code in set(Member.objects.filter(wrong).values_list("room__code", flat=True)):
        with skip_if_damaged(code):
            _refresh(code)


def forgive_outage() -> None:
    """Mark everyone who was present as just seen, so that an outage makes nobody away."""
    _set_seen_at(Member.objects.filter(presence=Presence.HERE))


def correct_sightings_from_the_future() -> None:
    """Pull back any `seen_at` that lies ahead because the system clock has been set back."""
    now = timezone.now()
    ahead = Member.objects.filter(presence__in=list(Presence), seen_at__gt=now + SKEW)
    for state in set(ahead.values_list("presence", flat=True)):
        _set_seen_at(ahead.filter(presence=state), seconds_ago=state)


def _set_seen_at(members: QuerySet[Member], seconds_ago: int = 0, **values: bool) -> None:
    with writing():
        if connection.features.has_select_for_update_skip_locked:
            # Two processes that waited for each other's rows would deadlock.
            free = members.select_for_update(skip_locked=True)
            members = Member.objects.filter(pk__in=free.values("pk"))
        members.update(seen_at=_ago(timezone.now(), seconds_ago), **values)


def _refresh(code: str) -> Snapshot:
    with changing(code) as change:
        now = timezone.now()
        for member in Member.objects.filter(room=change.room.id):
            silence = (now - member.seen_at).total_seconds()
            presence = max((state for state in Presence if state <= silence), default=Presence.HERE)
            if presence != member.presence:
                change.update_member(member.player_id, presence=presence)
                if presence < Presence.LONG_ABSENT <= member.presence:
                    for seat in change.room.seats_of(member.player_id):
                        takeovers.end_requests(change, seat, RequestEnd.HOLDER_BACK)
        if change.touched and change.room.in_lobby:
            seating.seat_those_waiting(change)
    return change.snapshot


def _ago(now: datetime, seconds: int) -> datetime:
    return now - timedelta(seconds=seconds)
