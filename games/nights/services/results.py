"""What the organiser decides for a table: its result, and when its time is up."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from games.engine.sides import Side, best_side
from games.models import Decision, Place, Room, Status, Table
from games.nights.facts import EntrantFacts, NightFacts, Outcome, TableFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.services import endings, game_results
from games.services.changes import Change, changing
from games.services.refusals import Refused

from . import table_pads
from .changes import changing_night, organising

MORE_TIME = timedelta(minutes=5)


class ResultChanged(Refused):
    """The table has got a result that the page which is saving another did not show."""

    def __init__(self) -> None:
        super().__init__(NightRefusal.RESULT_CHANGED)


def require_unchanged(table: TableFacts, shown: str | None, wanted: object) -> None:
    """Raise ResultChanged if the `wanted` result would replace one that was not `shown`."""
    if shown is not None and table.result not in (shown, str(wanted)):
        raise ResultChanged


def table_in(night: NightFacts, round_number: int, number: int) -> TableFacts:
    for table in night.tables:
        if (table.round, table.number) == (round_number, number):
            return table
    raise Refused(NightRefusal.NO_SUCH_TABLE)


def enter(
    code: str,
    player_id: int | None,
    table: TableFacts,
    scores: Sequence[int],
    winners: Side | None = None,
    shown: str | None = None,
) -> None:
    """Give a table a score for each side, and stop its game. With no `winners`, the best wins.

    Raises ResultChanged if the table's result is no longer the one that its page had `shown`.
    """
    with organising(code, player_id) as night:
        table = table_in(night, table.round, table.number)
        by_seat, winners = outcome = Outcome.of_sides(night.rules, scores, winners)
        require_unchanged(table, shown, outcome)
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


def cut_real_tables_short(code: str, round_number: int) -> None:
    """End a round's games with real tiles. One with no score yet counts for nobody."""
    with changing_night(code) as night:
        # A finished game's pad too, or a correction could put its table back in play.
        table_pads.close([table.id for table in night.tables_of(round_number)])
        night = read_night(code)  # A pad is written without the night's lock.
        rules, playing = night.rules, [t for t in night.tables_of(round_number) if t.playing]
        led, unknown = {}, {}
        for table in playing:
            scores = tuple(place.score for place in table.places)
            if table.has_score:
                led[table.id] = Outcome(
                    scores, best_side(rules.sides, rules.variant.merits(scores))
                )
            else:
                unknown[table.id] = Outcome(scores, ())
        settle(Decision.CUT_SHORT, led)
        settle(Decision.VOID, unknown)


def void(code: str, player_id: int | None, table: TableFacts, shown: str | None = None) -> None:
    with organising(code, player_id) as night:
        table = table_in(night, table.round, table.number)
        require_unchanged(table, shown, Decision.VOID)
        make_void(table)


def make_void(table: TableFacts) -> None:
    """Stop the table's game, and count it for nobody until a result is entered."""
    with _holding(table) as change:
        scores = Place.objects.filter(table=table.id).values_list("score", flat=True)
        _decide(change, table, Decision.VOID, list(scores), ())


def was_forfeited_by(night: NightFacts, table: TableFacts, entrant: EntrantFacts) -> bool:
    """Whether they gave up, and nobody was left to play on against the winner."""
    place, sides = table.place_of(entrant), night.rules.sides
    if not (place and place.gave_up and table.decision == Decision.PLAYED and len(sides) == 2):
        return False
    side = (table.places[seat] for seat in night.rules.side_of(place.seat))
    return all(each.gave_up or each.entrant_id is None for each in side)


def call_time(code: str, player_id: int | None, round_number: int | None) -> None:
    """Make the round of dominoes in play at each table its last."""
    with organising(code, player_id) as night:
        now = timezone.now()
        if round_number == night.round and now <= (night.time_up_at or now):
            _set_time(night, time_called_at=now)


def cancel_call(code: str, player_id: int | None, round_number: int | None) -> None:
    """Give the tables that are still playing the limit that they had before, or none."""
    with organising(code, player_id) as night:
        if round_number == night.round:
            _set_time(night, time_called_at=None)


def add_time(code: str, player_id: int | None, shown: int | None) -> None:
    """Give the tables MORE_TIME. `shown` is the page's deadline, so that a repeat adds nothing."""
    with organising(code, player_id) as night:
        if night.time_up_at and shown == int(night.time_up_at.timestamp()):
            later = max(night.time_up_at, timezone.now()) + MORE_TIME
            _set_time(night, **{"time_called_at" if night.time_called else "time_up_at": later})


def _set_time(night: NightFacts, **columns: datetime | None) -> None:
    for table in night.tables_playing:
        with _holding(table) as change:
            Table.objects.filter(pk=table.id).update(**columns)
            if change:
                change.wrote()


def settle(how: Decision, outcomes: Mapping[int, Outcome]) -> None:
    """Give each table, by its id, a result that its pad can no longer change."""
    table_pads.close(outcomes)
    store(how, outcomes)


def store(how: str, outcomes: Mapping[int, Outcome]) -> None:
    """Write the scores of each table, by its id. `how` is a Decision, or empty while it plays."""
    places = list(Place.objects.filter(table__in=outcomes))
    for place in places:
        scores, winners = outcomes[place.table_id]
        place.score, place.won = scores[place.seat], place.seat in winners and not place.gave_up
    Place.objects.bulk_update(places, ["score", "won"])
    Place.objects.filter(table__in=outcomes).update(away=False, stand_in=False)
    Table.objects.filter(pk__in=outcomes).update(
        decision=how, plain_difference=False, version=F("version") + 1
    )


def _decide(
    change: Change | None, table: TableFacts, how: Decision, scores: Sequence[int], winners: Side
) -> None:
    settle(how, {table.id: Outcome(tuple(scores), winners)})
    if change:
        change.wrote()
        if not change.room.over:
            endings.end_game(change, Status.STOPPED)
        if how == Decision.VOID:
            game_results.void(change.room.game_id)
        else:
            won = Place.objects.filter(table=table.id).values_list("won", flat=True)
            game_results.overrule(change.room.game_id, scores, list(won))


@contextmanager
def _holding(table: TableFacts) -> Iterator[Change | None]:
    """Lock the table's room, if it still has one."""
    with ExitStack() as stack:
        change = None
        with suppress(Room.DoesNotExist):
            change = stack.enter_context(changing(table.room_code or ""))
        yield change
