"""Coming to an online room, getting a seat in it, and leaving."""

from django.utils import timezone

from games.models import Member
from games.models.names import distinct
from games.snapshots import MemberFacts, Snapshot

from . import rooms, seating
from .changes import Change, changing
from .refusals import Refusal, Refused, require

MOST_WAITING = 8


def join(code: str, player_id: int, name: str) -> Snapshot:
    """Sit down if the lobby has a seat, or else wait for one. Joining again changes the name."""
    with changing(code) as change:
        _enrol(change, player_id, name)
        change.update_member(player_id, declined=False)
        if change.room.in_lobby:
            seating.seat_those_waiting(change)
        elif change.room.over and not change.room.present:
            rooms.open_rematch(change)  # Nobody is left to ask for one.
    return change.snapshot


def ask_for_seat(code: str, player_id: int, name: str, index: int | None) -> Snapshot:
    with changing(code) as change:
        if not change.room.seats_of(player_id):
            _enrol(change, player_id, name)
            seat = seating.seat_at(change.room, index)
            require(change.room.is_free(seat) and not change.room.over, Refusal.SEAT_TAKEN)
            # Their name may be that of the person whom they replace: most likely themselves.
            taken = seating.names_in(change.room, apart_from=player_id)
            others = [other for other in taken if other != seat.name]
            change.update_member(player_id, name=distinct(name, others), asks_for=seat.index)
    return change.snapshot


def answer(code: str, player_id: int | None, member_id: int | None, agree: bool) -> Snapshot:
    with changing(code) as change:
        room = change.room
        asker = next((member for member in room.waiting if member.id == member_id), None)
        withdraws = asker and asker.player_id == player_id and not agree
        require(room.may_admit(player_id) or withdraws, Refusal.NOT_HOST)
        if asker is None or asker.asks_for not in room.rules.seats or room.over:
            raise Refused(Refusal.NOT_ASKING)
        if agree:
            _admit(change, asker)
        else:
            change.update_member(asker.player_id, asks_for=None, declined=True)
    return change.snapshot


def leave(code: str, player_id: int | None) -> Snapshot:
    with changing(code) as change:
        require(change.room.online, Refusal.PRIVATE)
        if player_id is not None:
            depart(change, player_id)
    return change.snapshot


def take_over_hosting(code: str, player_id: int | None) -> Snapshot:
    with changing(code) as change:
        seating.seat_of(change.room, player_id)
        require(change.room.may_take_over_hosting(player_id), Refusal.NOT_ABSENT)
        change.update_room(host=player_id)
    return change.snapshot


def let_computer_stand_in(code: str, player_id: int | None, index: int | None) -> Snapshot:
    with changing(code) as change:
        seating.seat_of(change.room, player_id)
        seat = seating.seat_at(change.room, index)
        if not seat.stand_in:
            absent = change.room.may_have_stand_in(seat)
            require(absent and seat is change.snapshot.seat_to_act, Refusal.NOT_ABSENT)
            seating.set_stand_in(change, seat, True)
    return change.snapshot


def come_back(code: str, player_id: int | None) -> Snapshot:
    with changing(code) as change:
        seating.set_stand_in(change, seating.seat_of(change.room, player_id), False)
    return change.snapshot


def say(code: str, player_id: int | None, phrase: str) -> Snapshot:
    with changing(code) as change:
        seating.seat_of(change.room, player_id)
        assert player_id is not None
        change.update_member(player_id, phrase=phrase, said_at=timezone.now())
    return change.snapshot


def depart(change: Change, player_id: int) -> None:
    """Take a player out of the room, and out of every seat that they hold in a live game."""
    for seat in change.room.seats_of(player_id):
        seating.vacate(change, seat)
    seating.remove_member(change, player_id)


def _enrol(change: Change, player_id: int, name: str) -> None:
    room = change.room
    require(room.online, Refusal.PRIVATE)
    member = room.member(player_id)
    require(not (member and member.removed), Refusal.REMOVED)
    if member is None:
        _make_room_to_wait(change)
    seats = room.seats_of(player_id)
    if member and seats and not room.in_lobby:
        return
    name = distinct(name, seating.names_in(room, apart_from=player_id))
    Member.objects.update_or_create(room_id=room.id, player_id=player_id, defaults={"name": name})
    change.wrote()
    if seats and room.in_lobby:
        change.update_seat(seats[0], name=name)
    seating.keep_hosted(change)


def _make_room_to_wait(change: Change) -> None:
    waiting = change.room.waiting
    if len(waiting) >= MOST_WAITING:
        gone = [member.id for member in waiting if not member.here]
        require(gone, Refusal.ROOM_FULL)
        Member.objects.filter(pk__in=gone).delete()


def _admit(change: Change, asker: MemberFacts) -> None:
    seat = seating.seat_at(change.room, asker.asks_for)
    require(change.room.is_free(seat), Refusal.SEAT_TAKEN)
    holder = Member.objects.filter(room=change.room.id, player=seat.player_id)
    if seat.name != asker.name:
        holder.update(declined=True)  # So that they are told, if they come back.
    else:
        holder.delete()
        if change.room.is_host(seat.player_id):
            change.update_room(host=asker.player_id)
    seating.give_to_member(change, seat, asker)
    others = Member.objects.filter(room=change.room.id, asks_for=seat.index)
    others.update(asks_for=None, declined=True)
    change.wrote()
