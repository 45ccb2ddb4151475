"""The transaction of every change to a room: lock, change, schedule, commit, then announce."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games import snapshots
from games.engine import Position
from games.models import Game, Member, Room, Round, Seat
from games.snapshots import ROOM_KINDS, RoomFacts, SeatFacts, Snapshot, due_task_of

from .refusals import Refusal, Refused
from .storage import deadlines, locks, outages, quick_writes

logger = logging.getLogger(__name__)

room_changed = Signal()  # Sent after the commit, with the new `snapshot`.

# The values that a seat's flags go back to when it changes hands, or its game ends.
FRESH_SEAT = {
    "ready": False,
    "stand_in": False,
    "sits_out": False,
    "missed_turns": 0,
    "attention": 0,
}
# Fields that affect nothing else in a snapshot, so it can be patched without reading it again.
_SEAT_FLAGS = {*FRESH_SEAT, "score"}
_MEMBER_FLAGS = {"presence", "phrase", "said_at", "declined", "request_end"}


@contextmanager
def writing(code: str = outages.EVERY_ROOM) -> Iterator[None]:
    """Open a write transaction, for the room with this code if one is given.

    Raises OperationalError, having changed nothing, if it cannot get its locks promptly.
    """
    try:
        with locks.atomic(code):
            yield
            deadlines.before_commit()
    except locks.RowLocked:
        if code:
            outages.note(code)
        raise
    except (InterfaceError, OperationalError):
        outages.note()
        raise
    except IntegrityError as error:
        if not _is_missing_reference(error):
            raise
        # Players are the only referenced rows that the room's lock does not protect.
        raise Refused(Refusal.PLAYER_GONE) from error


def _is_missing_reference(error: IntegrityError) -> bool:
    cause = error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    return code in ("23503", "SQLITE_CONSTRAINT_FOREIGNKEY")


class Change:
    """A locked room, as `changing` yields it.

    Write through its `update_` methods, or call `wrote()` after any other write. That is what
    refreshes `snapshot`, and makes the room's version rise when the block ends.
    """

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self.touched = False
        # True after a move, undo, deal or reseating, which makes older actions stale.
        self.moved = False
        self.moved_by_bots_alone = True
        self.restart_timer = False
        self._delay: float | None = None
        self._now: Snapshot | None = before

    @property
    def snapshot(self) -> Snapshot:
        """The room with the writes so far."""
        if self._now is None:
            self._now = snapshots.read(self.before.room.code)
        return self._now

    @property
    def room(self) -> RoomFacts:
        return self.snapshot.room

    @property
    def position(self) -> Position:
        if self.snapshot.position is None:
            raise Refused(Refusal.NOT_IN_PLAY)
        return self.snapshot.position

    def wrote(
        self, result: Snapshot | None = None, *, moved: bool = False, by_bot: bool = False
    ) -> None:
        """Record that rows were written. Pass the new snapshot, if known, to save a reload."""
        self.touched = True
        self.moved |= moved
        self.moved_by_bots_alone &= by_bot or not moved
        self._now = result

    def restart_wait(self, seconds: float | None = None) -> None:
        """Restart the room's countdown, even if nothing else changes. By default it is whole."""
        self.touched = self.restart_timer = True
        self._delay = seconds

    def update_room(self, **values: Any) -> None:
        Room.objects.filter(pk=self.before.room.id).update(**values)
        self.wrote()

    def update_game(self, **values: Any) -> None:
        Game.objects.filter(pk=self.room.game_id).update(**values)
        self.wrote()

    def update_round(self, **values: Any) -> None:
        assert self.room.round
        Round.objects.filter(pk=self.room.round.id).update(**values)
        self.wrote()

    def update_seat(self, seat: SeatFacts, **values: Any) -> None:
        Seat.objects.filter(pk=seat.id).update(**values)
        if self._now and values.keys() <= _SEAT_FLAGS:
            room = self._now.room
            seats = tuple(replace(s, **values) if s.id == seat.id else s for s in room.seats)
            self.wrote(replace(self._now, room=replace(room, seats=seats)))
        else:
            self.wrote()

    def update_member(self, player_id: int, **values: Any) -> None:
        Member.objects.filter(room=self.before.room.id, player=player_id).update(**values)
        if self._now and values.keys() <= _MEMBER_FLAGS:
            room = self._now.room
            members = (
                replace(m, **values) if m.player_id == player_id else m for m in room.members
            )
            self.wrote(replace(self._now, room=replace(room, members=tuple(members))))
        else:
            self.wrote()

    def _store(self) -> None:
        now, after = timezone.now(), self.snapshot
        version = self.before.room.version + 1
        facts: dict[str, Any] = {"version": version}
        columns: dict[str, Any] = {"changed_at": now}
        columns["turn"] = after.seat_to_act.index if after.seat_to_act else None
        if self.moved:
            facts["moved_version"], columns["hint"] = version, None
            before = self.before.room
            since = before.moved_version if before.bots_since is None else before.bots_since
            facts["bots_since"] = since if self.moved_by_bots_alone else None
        due_task = due_task_of(after)
        waits_anew = self.restart_timer or due_task != due_task_of(self.before)
        waits_anew |= after.ends_at != self.before.ends_at
        if self.moved or waits_anew:
            columns.update(leased_until=None, failures=0)
        if waits_anew:
            due_at = now + timedelta(seconds=self._delay or due_task.delay) if due_task else None
            facts["due_at"] = min(filter(None, (due_at, after.ends_at)), default=None)
        quick_writes.update(Room, after.room.id, **facts, **columns)
        hint = None if self.moved else after.hint
        self._now = stored = Snapshot(replace(after.room, **facts), after.position, hint)
        ROOM_KINDS[after.room.occasion].on_change(self.before, stored)
        transaction.on_commit(lambda: _announce(stored), robust=True)


@contextmanager
def changing(code: str) -> Iterator[Change]:
    """Lock a room for a change. Raises Room.DoesNotExist; an exception undoes every write."""
    with writing(code):
        version = snapshots.version_of(code, lock=True)
        change = Change(snapshots.recall(code, version) or snapshots.read(code))
        yield change
        if change.touched:
            change._store()


@contextmanager
def skip_if_damaged(code: str) -> Iterator[None]:
    """Log and ignore an error in one room, so that a loop over many rooms goes on."""
    try:
        yield
    except (Room.DoesNotExist, locks.RowLocked):
        pass
    except (InterfaceError, OperationalError):
        raise  # The database is away, for every room alike.
    except Exception:
        logger.exception("Room %s is damaged, and was passed over", code)


def redraw(rooms: QuerySet[Room]) -> None:
    """Have these rooms read again, after a change to something of a player's that they show."""
    for code in list(rooms.values_list("code", flat=True)):
        # The change itself is saved, and a room that is busy now shows it later.
        with (
            suppress(InterfaceError, OperationalError),
            skip_if_damaged(code),
            changing(code) as change,
        ):
            change.wrote()


def _announce(snapshot: Snapshot) -> None:
    snapshots.remember(snapshot)
    room_changed.send(Room, snapshot=snapshot)
