"""Putting messages in the outbox, and taking out those that a player has no need of.

A message is stored in the transaction of the change that it tells of, so a crash loses none.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.db.models import F, Q
from django.utils import timezone

from games.history.live_games import waiting_games
from games.models import Notification, Subscription
from games.services.changes import writing
from games.snapshots import Snapshot

Kind = Notification.Kind

HELD_FOR = timedelta(seconds=5)  # In which a table that is in view says that it has been seen.
IN_VIEW_FOR = timedelta(minutes=2)  # A table in view says so every minute.
REMIND_AT = 0.8  # Of the time for a move.
REMIND_WITH_NO_DEADLINE = timedelta(days=3)
MOST_DEVICES = 20  # Of one player, so that nobody can make a move slow.


def on_change(before: Snapshot, after: Snapshot) -> None:
    """Store what a change to a game over days has to tell. Call it in the room's transaction."""
    room = after.room
    for player_id, kind in dict(_news(before, after)).items():
        _tell(player_id, room.id, kind)
    if _turn(before) == _turn(after):
        return
    if before.waits_for:
        Notification.objects.filter(room=room.id, kind=Kind.REMINDER).delete()
    if after.waits_for and (player := after.waits_for.player_id):
        due_at = _reminder_time(room.days, after.deadline, timezone.now())
        _add(_subscriptions_of(player), player, room.id, Kind.REMINDER, due_at)


def invite(player_id: int, room_id: int) -> None:
    """Tell a player that they are invited to a room."""
    with writing():
        _tell(player_id, room_id, Kind.INVITATION)


def seen(player_id: int, room_id: int) -> None:
    """Drop what waits to tell a player of a room, and put off a reminder that is nearly due."""
    later = timezone.now() + IN_VIEW_FOR
    theirs = Notification.objects.filter(player=player_id, room=room_id)
    if theirs.filter(~Q(kind=Kind.REMINDER) | Q(due_at__lt=later)).exists():
        with writing():
            theirs.exclude(kind=Kind.REMINDER).delete()
            theirs.filter(due_at__lt=later).update(due_at=later)


def add_reminders(subscription_id: int, player_id: int) -> None:
    """Give a subscription that is new to the player the reminders of turns already begun."""
    rooms = waiting_games(player_id).values_list(
        "room", "room__days", "room__due_at", "room__changed_at"
    )
    for room_id, days, due_at, changed_at in rooms:
        remind_at = _reminder_time(days, due_at if days else None, changed_at)
        if remind_at > timezone.now():
            _add([subscription_id], player_id, room_id, Kind.REMINDER, remind_at)


def _news(before: Snapshot, after: Snapshot) -> Iterator[tuple[int, Kind]]:
    """Each player to tell, and of what. A later item for a player outranks an earlier one."""
    old, new = before.room, after.room
    if old.playing and new.round and old.game_id == new.game_id:
        gave_up = {departure.index for departure in new.round.gave_up}
        for was, seat in zip(old.seats, new.seats, strict=True):
            if was.player_id is None:
                continue
            if seat.missed_turns > was.missed_turns:
                yield was.player_id, Kind.MISSED
            if new.over:
                yield was.player_id, Kind.ENDED
            if old.is_overdue(was) and seat.index in gave_up:
                yield was.player_id, Kind.GIVEN_UP
    player_id = after.waits_for and after.waits_for.player_id
    if player_id and player_id != (before.waits_for and before.waits_for.player_id):
        yield player_id, Kind.TURN


def _turn(snapshot: Snapshot) -> object:
    """What tells one wait for a person from the next. A deadline that is only moved does not."""
    seat, room = snapshot.waits_for, snapshot.room
    return seat and (seat.player_id, room.moved_version, snapshot.deadline is None)


def _reminder_time(days: int, deadline: datetime | None, since: datetime) -> datetime:
    if deadline is None:
        return since + REMIND_WITH_NO_DEADLINE
    return deadline - timedelta(days=days) * (1 - REMIND_AT)


def _subscriptions_of(player_id: int) -> list[int]:
    latest = F("device__used_at").desc(nulls_last=True)
    theirs = Subscription.objects.filter(device__player=player_id).order_by(latest)
    return list(theirs.values_list("pk", flat=True)[:MOST_DEVICES])


def _tell(player_id: int, room_id: int, kind: Kind) -> None:
    if ids := _subscriptions_of(player_id):
        # Deleted and not updated, so that a sender who holds the old row cannot settle the new.
        earlier = Notification.objects.filter(subscription__in=ids, room=room_id)
        earlier.exclude(kind=Kind.REMINDER).delete()
        _add(ids, player_id, room_id, kind, timezone.now() + HELD_FOR)


def _add(ids: Iterable[int], player_id: int, room_id: int, kind: Kind, due_at: datetime) -> None:
    shared = {"player_id": player_id, "room_id": room_id, "kind": kind, "due_at": due_at}
    rows = [Notification(subscription_id=each, **shared) for each in ids]
    Notification.objects.bulk_create(rows, ignore_conflicts=True)
