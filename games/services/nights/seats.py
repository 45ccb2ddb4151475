"""Changing who sits at a night's table while it plays."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q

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
    """Give an unattended seat, with its tiles and score, to someone with no game in this round.

    If it was a person's, they are then the one with no game.
    """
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
            held = seating.seat_at(change.room, seat)
            # Asked of the row, since its holder may have come back before the room was locked.
            unattended = Q(entrant=None) | Q(away=True) | Q(stand_in=True)
            place = Place.objects.filter(unattended, table=table.id, seat=held.index, gave_up=False)
            require(change.room.playing and place.update(entrant=entrant.id), Refusal.SEAT_TAKEN)
            _sit(change, held, entrant.player_id, entrant.name)


def give_up(night: NightFacts, entrant: EntrantFacts) -> None:
    with _seat_of(night, entrant) as at:
        if at and entrant.player_id:
            members.depart(at[0], entrant.player_id)


def hand_over(night: NightFacts, entrant: EntrantFacts, player_id: int) -> None:
    with _seat_of(night, entrant) as at:
        if at:
            _sit(*at, player_id, entrant.name)


def _sit(change: Change, seat: SeatFacts, player_id: int, name: str) -> None:
    """Seat a player. The last holder cannot take it back: a lost phone may be in other hands."""
    seating.remove_member(change, seat.player_id)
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
