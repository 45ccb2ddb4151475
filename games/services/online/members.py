"""Coming to an online room, standing in for those who have gone, and leaving."""

from django.utils import timezone

from games.models import Member
from games.models.names import distinct
from games.services import rooms, seating
from games.services.changes import Change, changing
from games.services.refusals import Refusal, require
from games.snapshots import Snapshot

from . import attention

MOST_WAITING = 8


def join(code: str, player_id: int, name: str) -> Snapshot:
    """Take a free seat in the lobby, or else wait for one. Joining again changes the name."""
    with changing(code) as change:
        enrol(change, player_id, name)
        change.update_member(player_id, declined=False, request_end="")
        if change.room.in_lobby:
            seating.seat_those_waiting(change)
            rooms.begin_if_full(change)
        elif change.room.over and change.room.policy.rematch and not change.room.present:
            rooms.open_rematch(change)  # Nobody is left to ask for one.
            if change.room.may_take_over_hosting(player_id):
                change.update_room(host=player_id)
    return change.snapshot


def leave(code: str, player_id: int | None) -> Snapshot:
    with changing(code) as change:
        require(change.room.online, Refusal.PRIVATE)
        # A lobby over days starts by itself, and its Leave must not give the game up unasked.
        in_play = change.room.playing and change.room.seats_of(player_id)
        require(not (in_play and change.room.policy.over_days), Refusal.STARTED)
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
        require(change.room.online, Refusal.NOT_ABSENT)
        require(change.room.policy.calling_stand_ins, Refusal.NOT_ORGANISER)
        if not seat.stand_in:
            absent = change.room.may_have_stand_in(seat)
            require(absent and seat is change.snapshot.seat_to_act, Refusal.NOT_ABSENT)
            seating.set_stand_in(change, seat, True)
    return change.snapshot


def come_back(code: str, player_id: int | None) -> Snapshot:
    """Take one's turns back from the computer, or restart a stopped clock over days."""
    with changing(code) as change:
        room, seat = change.room, seating.seat_of(change.room, player_id)
        if room.paused or not room.policy.over_days:  # While its clock runs, only a move will do.
            seating.set_stand_in(change, seat, False)
            attention.attend(change, player_id)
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


def enrol(change: Change, player_id: int, name: str) -> None:
    """Make the player a member, under this name or one like it."""
    room = change.room
    require(room.online, Refusal.PRIVATE)
    require(room.policy.joining, Refusal.NO_JOINING)
    member = room.member(player_id)
    require(not (member and member.removed), Refusal.REMOVED)
    if member is None:
        require(room.in_lobby or room.policy.rematch, Refusal.STARTED)
        rooms.welcome(room, player_id)
        _free_a_waiting_place(change)
    # Asking for another seat gives up their claim to the old one.
    if lost := room.seat_taken_from(member):
        change.update_seat(lost, taken_from_id=None)
    seats = room.seats_of(player_id)
    if member and seats and not room.in_lobby:
        return
    name = distinct(name, seating.names_in(room, apart_from=player_id))
    Member.objects.update_or_create(room_id=room.id, player_id=player_id, defaults={"name": name})
    change.wrote()
    if seats and room.in_lobby:
        change.update_seat(seats[0], name=name)
    seating.keep_hosted(change)


def _free_a_waiting_place(change: Change) -> None:
    """If too many are waiting, drop those who are away. Raises Refused if none is."""
    waiting = change.room.waiting
    if len(waiting) >= MOST_WAITING:
        gone = [member.id for member in waiting if not member.here]
        require(gone, Refusal.ROOM_FULL)
        Member.objects.filter(pk__in=gone).delete()
