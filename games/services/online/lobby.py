"""What the host of an online room can change before a game starts, and whom they keep out."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.engine import Rules
from games.models import Game, Member
from games.services import rooms, seating
from games.services.changes import Change, changing
from games.services.refusals import Refusal, Refused, require
from games.snapshots import Snapshot

from . import attention


def set_options(
    code: str, player_id: int | None, rules: Rules, timer: int, days: int = 0
) -> Snapshot:
    """Set the rules, and the time for a move: `days` in a game over days, and otherwise `timer`."""
    with _hosting(code, player_id) as change:
        require(change.room.policy.changing_options, Refusal.OPTIONS_LOCKED)
        require(len(change.room.people) <= rules.players, Refusal.TOO_FEW_SEATS)
        if rules.players != change.room.rules.players:
            seating.resize(change, rules.players)
        change.update_game(**Game.columns_for(rules))
        change.update_room(**{"days": days} if change.room.policy.over_days else {"timer": timer})
        seating.seat_those_waiting(change)
        rooms.begin_if_full(change)
    return change.snapshot


def move_up(
    code: str, player_id: int | None, index: int | None, version: int | None = None
) -> Snapshot:
    """Swap a seat's holder with the one before; the first goes round to the last."""
    with _hosting(code, player_id) as change:
        require(not change.room.is_stale(version), Refusal.STALE)
        seat = seating.seat_at(change.room, index)
        other = change.room.seats[seat.index - 1]
        for place, mover in (seat, other), (other, seat):
            change.update_seat(place, **seating.holder_of(mover), attention=mover.attention)
        change.wrote(moved=True)  # Or a repeat would swap them back.
    return change.snapshot


def set_level(code: str, player_id: int | None, index: int | None, level: str) -> Snapshot:
    with _hosting(code, player_id) as change:
        seat = seating.seat_at(change.room, index)
        require(seat.player_id is None, Refusal.SEAT_TAKEN)
        seating.set_level(change, seat, level)
    return change.snapshot


def remove(code: str, player_id: int | None, member_id: int | None) -> Snapshot:
    """Remove a member and bar them. Once the game has started, they must have no seat."""
    with changing(code) as change:
        room = change.room
        require(room.is_host(player_id), Refusal.NOT_HOST)
        member = next((each for each in room.members if each.id == member_id), None)
        if member is None or member.player_id == player_id:
            raise Refused(Refusal.MALFORMED)
        for seat in room.seats_of(member.player_id):
            require(room.in_lobby, Refusal.STARTED)
            seating.give_to_bot(change, seat)
        change.update_member(member.player_id, removed=True, **seating.NOT_ASKING)
        if room.in_lobby:
            seating.seat_those_waiting(change)
    return change.snapshot


def let_back_in(code: str, player_id: int | None, member_id: int | None) -> Snapshot:
    with changing(code) as change:
        require(change.room.is_host(player_id), Refusal.NOT_HOST)
        Member.objects.filter(room=change.room.id, pk=member_id or 0, removed=True).delete()
        change.wrote()
    return change.snapshot


@contextmanager
def _hosting(code: str, player_id: int | None) -> Iterator[Change]:
    with changing(code) as change:
        require(change.room.is_host(player_id), Refusal.NOT_HOST)
        require(change.room.in_lobby, Refusal.STARTED)
        if change.room.seats_of(player_id):
            attention.attend(change, player_id)
        yield change
