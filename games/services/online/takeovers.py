"""Giving a seat to the member who asked for it, within a change."""

from games.models import Member, RequestEnd
from games.services import seating
from games.services.changes import Change
from games.services.refusals import Refusal, require
from games.snapshots import MemberFacts, SeatFacts


def admit(change: Change, asker: MemberFacts) -> None:
    """Give the asker their seat, or promise it for the next deal if its hand has been seen."""
    room = change.room
    seat = seating.seat_at(room, asker.asks_for)
    require(room.is_free(seat), Refusal.SEAT_TAKEN)
    if room.hand_is_known(seat, apart_from=asker.player_id):
        end_requests(change, seat, RequestEnd.SEAT_GONE)
        change.update_member(asker.player_id, asks_for=seat.index, promised=True, request_end="")
        if seat.player_id is not None:
            seating.set_stand_in(change, seat, True)
        return
    holder = room.member(seat.player_id)
    if seat.name == asker.name and room.is_host(seat.player_id):
        change.update_room(host=asker.player_id)
    hand_over(change, seat, asker, taken_from=holder.id if holder else seat.taken_from_id)


def keep_promises(change: Change) -> None:
    """Between rounds or in a lobby, seat those who were promised a seat and are still here."""
    for asker in change.room.waiting:
        seats = [seat for seat in change.room.seats if seat.index == asker.asks_for]
        if asker.promised and asker.here and any(map(change.room.is_free, seats)):
            admit(change, asker)


def hand_over(change: Change, seat: SeatFacts, member: MemberFacts, taken_from: int | None) -> None:
    """Seat a member. The member `taken_from` may take the seat back."""
    change.update_seat(seat, taken_from_id=taken_from)
    seating.give_to_member(change, seat, member)
    end_requests(change, seat, RequestEnd.SEAT_GONE)


def end_requests(change: Change, seat: SeatFacts, why: RequestEnd) -> None:
    asking = Member.objects.filter(room=change.room.id, asks_for=seat.index)
    if asking.update(request_end=why, **seating.NOT_ASKING):
        change.wrote()
