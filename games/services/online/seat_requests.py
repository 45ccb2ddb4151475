"""Asking for a seat that a bot holds, or a person who has gone, and taking one's own back."""

from games.models import RequestEnd
from games.models.names import distinct
from games.services import seating
from games.services.changes import Change, changing
from games.services.refusals import Refusal, Refused, require
from games.services.seating import NOT_ASKING
from games.snapshots import MemberFacts, Snapshot

from . import members, takeovers


def ask(code: str, player_id: int, name: str, index: int | None) -> Snapshot:
    with changing(code) as change:
        if not change.room.seats_of(player_id):
            require(index is not None, Refusal.NO_SEAT_CHOSEN)
            members.enrol(change, player_id, name)
            seat = seating.seat_at(change.room, index)
            require(change.room.is_free(seat) and not change.room.over, Refusal.SEAT_TAKEN)
            require(not change.room.is_promised(seat, apart_from=player_id), Refusal.SEAT_TAKEN)
            # Their name may be that of the person whom they replace: most likely themselves.
            taken = seating.names_in(change.room, apart_from=player_id)
            name = distinct(name, [other for other in taken if other != seat.name])
            change.update_member(player_id, name=name, request_end="")
            if not (asker := change.room.member(player_id)) or asker.asks_for != seat.index:
                change.update_member(player_id, asks_for=seat.index, promised=False)
    return change.snapshot


def answer(code: str, player_id: int | None, member_id: int | None, agree: bool) -> Snapshot:
    """Agree to a request, turn it down, or if it is the player's own, cancel it."""
    with changing(code) as change:
        own = change.room.member(player_id)
        if own and own.id == member_id and not agree:
            _cancel(change, own)
        else:
            require(change.room.may_admit(player_id), Refusal.NOT_HOST)
            _decide(change, member_id, agree)
    return change.snapshot


def take_back(code: str, player_id: int | None) -> Snapshot:
    """Return to the seat that someone else was given while the player was away."""
    with changing(code) as change:
        room = change.room
        if not room.seats_of(player_id):
            owner = room.member(player_id)
            seat = room.seat_taken_from(owner)
            if owner is None or seat is None or room.over:
                raise Refused(Refusal.NO_SEAT)
            require(not owner.removed, Refusal.REMOVED)
            if seat.player_id is not None:
                change.update_member(seat.player_id, request_end=RequestEnd.HOLDER_BACK)
            takeovers.hand_over(change, seat, owner, taken_from=None)
    return change.snapshot


def _cancel(change: Change, asker: MemberFacts) -> None:
    """Cancel a request. One that has already ended keeps its reason, which the table shows."""
    if asker.asks_for is not None:
        change.update_member(asker.player_id, request_end=RequestEnd.CANCELLED, **NOT_ASKING)


def _decide(change: Change, member_id: int | None, agree: bool) -> None:
    room = change.room
    asker = next((member for member in room.waiting if member.id == member_id), None)
    if asker is None or asker.asks_for not in room.rules.seats or room.over:
        raise Refused(Refusal.NOT_ASKING)
    if agree:
        takeovers.admit(change, asker)
    else:
        refused = {"declined": True, "request_end": RequestEnd.DECLINED}
        change.update_member(asker.player_id, **refused, **NOT_ASKING)
