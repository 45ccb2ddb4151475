"""What the organiser decides for a table: its result, and when its time is up."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from games.engine.sides import Side, best_side
from games.models import Decision, Place, Room, Status, Table
from games.services import endings
from games.services.changes import Change, changing
from games.services.refusals import Refusal, Refused
from games.snapshots.nights import NightFacts, TableFacts

from .changes import organising

MORE_TIME = timedelta(minutes=5)


def table_in(night: NightFacts, round_number: int, number: int) -> TableFacts:
    for table in night.tables:
        if (table.round, table.number) == (round_number, number):
            return table
    raise Refused(Refusal.NO_SUCH_TABLE)


def enter(
    code: str,
    player_id: int | None,
    table: TableFacts,
    scores: Sequence[int],
    winners: Side | None = None,
) -> None:
    """Give a table a score for each side, and stop its game. With no `winners`, the best wins."""
    with organising(code, player_id) as night:
        rules = night.rules
        table = table_in(night, table.round, table.number)
        by_seat = [scores[rules.side_number(seat)] for seat in rules.seats]
        if winners is None:
            winners = rules.variant.winners(rules, rules.variant.merits(by_seat))
        with _holding(table) as change:
            places = Place.objects.filter(table=table.id, seat__in=winners).exclude(entrant=None)
            if all(place.gave_up for place in places):  # The organiser has let them off.
                places.update(gave_up=False)
            _decide(change, table, Decision.ENTERED, by_seat, winners)


def cut_short(night: NightFacts, table: TableFacts) -> None:
    """End a game with the score as it stands: whoever leads has won."""
    with _holding(table) as change:
        if change and not change.room.over:
            scores = [seat.score for seat in change.room.seats]
            quitters = Place.objects.filter(table=table.id, gave_up=True)
            gone = set(quitters.values_list("seat", flat=True))
            sides = [side for side in night.rules.sides if not gone.issuperset(side)]
            winners = best_side(sides, night.rules.variant.merits(scores))
            _decide(change, table, Decision.CUT_SHORT, scores, winners)


def call_time(code: str, player_id: int | None, round_number: int | None) -> None:
    """Make the round of dominoes in play at each table its last."""
    with organising(code, player_id) as night:
        now = timezone.now()
        if round_number == night.round:
            _set_time(night, min(night.time_up_at or now, now))


def add_time(code: str, player_id: int | None, shown: int | None) -> None:
    """Give the tables MORE_TIME. `shown` is the page's deadline, so that a repeat adds nothing."""
    with organising(code, player_id) as night:
        if night.time_up_at and shown == int(night.time_up_at.timestamp()):
            _set_time(night, max(night.time_up_at, timezone.now()) + MORE_TIME)


def _set_time(night: NightFacts, time_up_at: datetime) -> None:
    for table in night.tables_playing:
        with _holding(table) as change:
            Table.objects.filter(pk=table.id).update(time_up_at=time_up_at)
            if change:
                change.wrote()


def _decide(
    change: Change | None, table: TableFacts, how: Decision, scores: Sequence[int], winners: Side
) -> None:
    places = Place.objects.filter(table=table.id)
    for seat, score in enumerate(scores):
        places.filter(seat=seat).update(score=score, won=False, away=False, stand_in=False)
    places.filter(seat__in=winners, gave_up=False).update(won=True)
    Table.objects.filter(pk=table.id).update(decision=how, version=F("version") + 1)
    if change:
        change.wrote()
        if not change.room.over:
            endings.end_game(change, Status.STOPPED)


@contextmanager
def _holding(table: TableFacts) -> Iterator[Change | None]:
    """Lock the table's room, if it still has one."""
    with ExitStack() as stack:
        change = None
        with suppress(Room.DoesNotExist):
            change = stack.enter_context(changing(table.room_code or ""))
        yield change
