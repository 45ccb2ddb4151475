"""Carry out a room's due task, under a lease that keeps other processes' clocks off it."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from random import Random

from django.db.models import F, Q
from django.utils import timezone

from games.bots import choose
from games.engine import Action
from games.models import Chooser, Level, Room
from games.snapshots import TaskKind, due_task_of
from games.snapshots.facts import MISSES_BEFORE_GIVEN_UP

from . import endings, rooms, rounds, seating
from .changes import Change, changing, skip_if_damaged, writing
from .leases import LeaseQueue
from .online import attention
from .storage import outages

LONGEST_BACK_OFF = timedelta(seconds=60)
SKEW = timedelta(seconds=2)  # How far ahead another machine's clock may be.
MISSES_BEFORE_STAND_IN = 2
GRACE = timedelta(hours=6)  # Added to a deadline that passed while the server was down.

QUEUE = LeaseQueue(Room, timedelta(seconds=3), LONGEST_BACK_OFF + SKEW, "leased_until")


def upcoming(
    limit: int, within: float, busy_hosts: Collection[int]
) -> list[tuple[str, int | None, datetime]]:
    """The code, host and due time of the rooms, held by no clock, that are due in these seconds."""
    soon = timezone.now() + timedelta(seconds=within)
    due = QUEUE.waiting().filter(due_at__lte=soon).exclude(host__in=busy_hosts)
    return list(due.values_list("code", "host", "due_at")[:limit])  # type: ignore[arg-type]


def claim(code: str) -> bool:
    """Take a due room's lease. False if it is not due, or another clock holds it."""
    with writing(code):
        return QUEUE.claim(code=code)


def renew(code: str) -> None:
    with writing(code):
        QUEUE.renew(code=code)


def back_off(code: str) -> None:
    """Keep every clock off a room whose task failed, for twice as long after each failure."""
    with writing(code):
        room = Room.objects.filter(code=code)
        failures = room.values_list("failures", flat=True).first() or 0
        room.filter(failures__lt=10).update(failures=F("failures") + 1)
        QUEUE.put_off(min(timedelta(seconds=2**failures), LONGEST_BACK_OFF), code=code)


def carry_out(code: str, version: int, choice: tuple[Action, str] | None = None) -> None:
    """Do what was due at `version`, unless the room has moved on.

    `choice` is a bot's action and its chooser, if they were worked out beforehand.
    """
    with changing(code) as change:
        room, due_task = change.room, due_task_of(change.snapshot)
        if room.moved_version > version or not room.due_at or room.due_at > timezone.now():
            return
        if endings.end_if_time_is_up(change):
            return
        if due_task is None:
            change.update_room(due_at=None)
        elif due_task.kind is TaskKind.BOT_MOVE:
            if choice := choice or _quick_choice(change):
                rounds.move(change, *choice)
            else:
                back_off(code)
        elif due_task.kind is TaskKind.FORCED_MOVE:
            rounds.move(change, change.position.legal[0], Chooser.PERSON)
        elif due_task.kind is not TaskKind.NEXT and outages.was_recently_out(code):
            change.restart_wait(GRACE.total_seconds() if room.policy.over_days else None)
        elif due_task.kind is TaskKind.TIME_OUT:
            _time_out(change)
        elif due_task.kind is TaskKind.NUDGE:
            attention.nudge(change)
        else:
            rooms.go_on(change)


def restart_waits(codes: Iterable[str]) -> None:
    """Recompute each of these rooms' due task, and restart its countdown."""
    for code in codes:
        with skip_if_damaged(code), changing(code) as change:
            change.restart_wait()


def restart_timers() -> None:
    """Give more time after an outage, so that it is never the cause of a missed turn.

    A turn timer starts afresh. A deadline in days stands, unless it has passed.
    """
    _restart_each(Q(timer__gt=0))
    passed = Room.objects.filter(timer=0, due_at__lte=timezone.now())
    for code in list(passed.values_list("code", flat=True)):
        with skip_if_damaged(code), changing(code) as change:
            due_at = change.room.due_at
            if change.snapshot.waits_for and due_at and due_at <= timezone.now():
                change.restart_wait(GRACE.total_seconds())


def restart_waits_from_the_future() -> None:
    """Restart each wait that began in the future, as after the system clock is set back."""
    ahead = timezone.now() + SKEW
    _restart_each(Q(changed_at__gt=ahead) | Q(leased_until__gt=ahead + LONGEST_BACK_OFF))


def _restart_each(wanted: Q) -> None:
    waiting = Room.objects.filter(wanted, due_at__isnull=False)
    restart_waits(list(waiting.values_list("code", flat=True)))


def _action_of(change: Change, level: str) -> Action:
    return choose(change.position.view(change.position.turn), level, Random())


def _quick_choice(change: Change) -> tuple[Action, str] | None:
    """A bot's action and its Chooser, computed here. None if only Hard's pool may choose."""
    seat = change.snapshot.seat_to_act
    assert seat
    level = seat.level or Level.MEDIUM
    if level == Level.HARD and len(change.position.legal) > 1:
        if change.room.policy.fixed_reply:
            return None
        level = Level.MEDIUM  # Hard never thinks while the room is locked.
    return _action_of(change, level), Chooser.STAND_IN if seat.stand_in else level


def _time_out(change: Change) -> None:
    room, seat = change.room, change.snapshot.seat_to_act
    assert seat
    if room.policy.over_days and not room.days:  # With no deadline, the turn stays theirs.
        change.update_seat(seat, missed_turns=MISSES_BEFORE_GIVEN_UP)
        return
    if seat.missed_turns + 1 >= MISSES_BEFORE_STAND_IN and not room.policy.over_days:
        seating.set_stand_in(change, seat, True)
    else:
        change.update_seat(seat, missed_turns=seat.missed_turns + 1)
    while change.position.turn == seat.index:
        rounds.move(change, _action_of(change, Level.MEDIUM), Chooser.TIME_OUT)
