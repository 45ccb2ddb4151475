"""Changing who sits at a night's table while it plays."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.models import Member, Place
from games.services import members, seating
from games.services.changes import Change, changing
from games.services.refusals import Refusal, Refused, require
from games.snapshots import SeatFacts
from games.snapshots.nights import EntrantFacts, NightFacts

from .changes import entrant_in, organising


def set_stand_in(code: str, player_id: int | None, entrant_id: int, standing_in: bool) -> None:
    with organising(code, player_id) as night, _seat_of(night, entrant_in(night, entrant_id)) as at:
        if at is None:
            raise Refused(Refusal.NOT_AT_A_TABLE)
        seating.set_stand_in(*at, standing_in)


def seat_latecomer(
    code: str, player_id: int | None, entrant_id: int, table_id: int | None, seat: int | None
) -> None:
    """Give a bot's seat, with its tiles and score, to someone who has no game in this round."""
    with organising(code, player_id) as night:
        entrant = entrant_in(night, entrant_id)
        if own := night.table_of(entrant):
            require(own.id == table_id, Refusal.ALREADY_SEATED)
            return
        require(not entrant.absence, Refusal.NO_SUCH_ENTRANT)
        table = next((table for table in night.tables_playing if table.id == table_id), None)
        if table is None or table.room_code is None or entrant.player_id is None:
            raise Refused(Refusal.SEAT_TAKEN)
        with changing(table.room_code) as change:
            bots = Place.objects.filter(table=table.id, seat=seat or 0, entrant=None)
            require(change.room.playing and bots.update(entrant=entrant.id), Refusal.SEAT_TAKEN)
            _sit(change, seating.seat_at(change.room, seat), entrant.player_id, entrant.name)


def give_up(night: NightFacts, entrant: EntrantFacts) -> None:
    with _seat_of(night, entrant) as at:
        if at and entrant.player_id:
            members.depart(at[0], entrant.player_id)


def hand_over(night: NightFacts, entrant: EntrantFacts, player_id: int) -> None:
    """The old phone keeps nothing of the seat, since someone else may have it now."""
    with _seat_of(night, entrant) as at:
        if at:
            change, seat = at
            seating.remove_member(change, entrant.player_id)
            _sit(change, seat, player_id, entrant.name)


def _sit(change: Change, seat: SeatFacts, player_id: int, name: str) -> None:
    Member.objects.update_or_create(
        room_id=change.room.id, player_id=player_id, defaults={"name": name}
    )
    change.wrote()
    member = change.room.member(player_id)
    assert member
    seating.give_to_member(change, seat, member)


@contextmanager
def _seat_of(night: NightFacts, entrant: EntrantFacts) -> Iterator[tuple[Change, SeatFacts] | None]:
    """Their room, locked, and their seat in it; None unless they are playing."""
    table = night.table_in_play(entrant)
    if table is None or table.room_code is None:
        yield None
        return
    with changing(table.room_code) as change:
        held = change.room.seats_of(entrant.player_id) if change.room.playing else []
        yield (change, held[0]) if held else None
