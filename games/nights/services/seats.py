"""Changing who sits at a night's table while it plays."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F, Q

from games.models import Decision, Entrant, Member, Place, SeatChange, Status, Table
from games.nights.facts import EntrantFacts, NightFacts, TableFacts
from games.nights.refusals import NightRefusal
from games.services import seating
from games.services.changes import Change, changing
from games.services.online import members
from games.services.refusals import Refusal, Refused, require
from games.snapshots import RoomFacts, SeatFacts

from . import table_pads
from .changes import entrant_in, organising


def set_stand_in(code: str, player_id: int | None, entrant_id: int, standing_in: bool) -> None:
    with organising(code, player_id) as night, _seat_of(night, entrant_in(night, entrant_id)) as at:
        if at is None:
            raise Refused(NightRefusal.NOT_AT_A_TABLE)
        seating.set_stand_in(*at, standing_in)


def seat_latecomer(
    code: str, player_id: int | None, entrant_id: int, table_id: int | None, seat: int | None
) -> None:
    """Give an unattended seat, with its score, to someone with no game in this round.

    If it was a person's, they are then the one with no game. A hand that they may have seen is
    played out by the computer.
    """
    with organising(code, player_id) as night:
        entrant = entrant_in(night, entrant_id)
        if own := night.table_of(entrant):
            require(own.id == table_id, NightRefusal.ALREADY_SEATED)
            return
        require(not entrant.absence, NightRefusal.NO_SUCH_ENTRANT)
        table = next((table for table in night.tables_playing if table.id == table_id), None)
        if table and night.real_tiles:
            _seat_at_real_table(night, entrant, table, seat)
            return
        if table is None or table.room_code is None or entrant.player_id is None:
            raise Refused(Refusal.SEAT_TAKEN)
        with changing(table.room_code) as change:
            held = seating.seat_at(change.room, seat)
            # Asked of the row, since its holder may have come back before the room was locked.
            unattended = Q(entrant=None) | Q(away=True) | Q(stand_in=True)
            place = Place.objects.filter(unattended, table=table.id, seat=held.index, gave_up=False)
            require(change.room.playing and place.update(entrant=entrant.id), Refusal.SEAT_TAKEN)
            unseen = _is_no_show(change.room.id, held.player_id)
            _sit(change, held, entrant.player_id, entrant.name, with_tiles=unseen)
        _stay_a_pair(night, entrant, table, held.index)


def take_back_bye(entrant: EntrantFacts, round_number: int) -> None:
    byes = Place.objects.filter(table__round=round_number, table__decision=Decision.BYE)
    byes.filter(entrant=entrant.id).delete()


def give_up(night: NightFacts, entrant: EntrantFacts) -> None:
    """Have them give up their game, if they are playing one."""
    with _seat_of(night, entrant) as at:
        if at and entrant.player_id:
            members.depart(at[0], entrant.player_id)


def give_up_unearned_win(night: NightFacts, entrant: EntrantFacts) -> None:
    if (table := unearned_win(night, entrant)) and table.room_code:
        with changing(table.room_code) as change:
            seating.give_up_win(change, seating.seat_of(change.room, entrant.player_id))
            places = Place.objects.filter(table=table.id)
            places.filter(entrant=entrant.id).update(gave_up=True)
            places.exclude(seat__in=[seat.index for seat in change.room.winners]).update(won=False)
            Table.objects.filter(pk=table.id).update(version=F("version") + 1)


def unearned_win(night: NightFacts, entrant: EntrantFacts) -> TableFacts | None:
    """Their table in this round, if they never opened it and won because the others gave up."""
    table = night.table_of(entrant)
    place = table.place_of(entrant) if table else None
    if not (table and place and place.won and table.decision == Decision.PLAYED):
        return None
    given_up = {"room__table": table.id, "room__games__status": Status.GIVEN_UP}
    no_show = Member.objects.filter(player=entrant.player_id or 0, no_show=True, **given_up)
    return table if no_show.exists() else None


def hand_over(night: NightFacts, entrant: EntrantFacts, player_id: int) -> None:
    """Move the entrant's seat, if they are playing, to the player on their new phone."""
    with _seat_of(night, entrant) as at:
        if at and entrant.player_id != player_id:
            change, seat = at
            require_may_hand_over(night, entrant, change.room)
            _sit(change, seat, player_id, entrant.name, with_tiles=not seat.sits_out)


def require_may_hand_over(night: NightFacts, entrant: EntrantFacts, room: RoomFacts) -> None:
    """Refuse a move to a new phone mid-round at the organiser's table: it shows a hand."""
    table = night.table_of(entrant)
    require(
        not (table and night.organiser_plays_at(table) and room.mid_round), NightRefusal.OWN_TABLE
    )


def give_to_computer(night: NightFacts, entrant: EntrantFacts) -> None:
    """Take them out of any game in play without a forfeit, so that the others play on."""
    with _seat_of(night, entrant) as at:
        if at:
            seating.give_to_bot(*at, SeatChange.Kind.REPLACED)
            seating.remove_member(at[0], entrant.player_id)


def _seat_at_real_table(
    night: NightFacts, entrant: EntrantFacts, table: TableFacts, seat: int | None
) -> None:
    place = next((each for each in table.places if each.seat == seat and night.is_free(each)), None)
    if place is None:
        raise Refused(Refusal.SEAT_TAKEN)
    take_back_bye(entrant, table.round)
    Place.objects.filter(table=table.id, seat=place.seat).update(entrant=entrant.id)
    table_pads.refresh_names(Table.objects.filter(pk=table.id))
    _stay_a_pair(night, entrant, table, place.seat)


def _is_no_show(room_id: int, player_id: int | None) -> bool:
    return Member.objects.filter(room=room_id, player=player_id or 0, no_show=True).exists()


def _stay_a_pair(night: NightFacts, latecomer: EntrantFacts, table: TableFacts, seat: int) -> None:
    """In fixed pairs, pair a latecomer with the entrant beside them.

    If that entrant has an absent partner, it is only a request.
    """
    partner = night.rules.partner_of(seat)
    beside = None if partner is None else night.entrants.get(table.places[partner].entrant_id or 0)
    if beside and latecomer in night.unpartnered:
        Entrant.objects.filter(pk=latecomer.id).update(chosen=beside.id)
        if beside in night.unpartnered:
            Entrant.objects.filter(pk=beside.id).update(chosen=latecomer.id)


def _sit(change: Change, seat: SeatFacts, player_id: int, name: str, *, with_tiles: bool) -> None:
    """Seat a player. The last holder cannot take it back: a lost phone may be in other hands."""
    seating.remove_member(change, seat.player_id)
    Member.objects.update_or_create(
        room_id=change.room.id, player_id=player_id, defaults={"name": name}
    )
    change.wrote()
    member = change.room.member(player_id)
    assert member
    seating.give_to_member(change, seat, member, with_tiles=with_tiles)


@contextmanager
def _seat_of(night: NightFacts, entrant: EntrantFacts) -> Iterator[tuple[Change, SeatFacts] | None]:
    """Lock the entrant's room and yield the Change and their seat, or None if not playing."""
    table = night.table_in_play(entrant)
    if table is None or table.room_code is None:
        yield None
        return
    with changing(table.room_code) as change:
        held = change.room.seats_of(entrant.player_id) if change.room.playing else []
        yield (change, held[0]) if held else None
