"""Requests for seats, as those who make them and those who answer them see them."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import RequestEnd
from games.render.table.seats import member_name
from games.render.words import isolated, say, seat_name
from games.snapshots import MemberFacts, RoomFacts, SeatFacts, Sight


def requests_of(sight: Sight) -> dict[str, Any]:
    """The first request that the viewer may answer, or those that they may make."""
    room = sight.room
    nobody_asks = sight.seat and all(member.asks_for is None for member in room.members)
    if nobody_asks or not room.policy.taking_over or room.over:
        return {}
    free = {seat.index: seat for seat in room.occupied if room.is_free(seat)}
    if not sight.seat:
        member = room.member(sight.player_id)
        lost = room.seat_taken_from(member)
        wanted = free.get(member.asks_for) if member and member.asks_for is not None else None
        return {
            "free_seats": [
                (seat, seat_name(seat), room.hand_is_known(seat, apart_from=sight.player_id))
                for seat in free.values()
                if not room.is_promised(seat, apart_from=sight.player_id)
            ],
            "asking": _how_it_stands(room, member, wanted) if member and wanted else "",
            "last_request": _how_it_ended(member) if member else "",
            "lost_seat": _how_it_was_lost(lost) if lost else "",
        }
    unanswered = (each for each in room.waiting if each.here and not each.promised)
    asker = next((each for each in unanswered if each.asks_for in free), None)
    if asker is None or asker.asks_for is None or not room.may_admit(sight.player_id):
        return {}
    return {
        "asker": asker,
        "asks": _question(room, asker, free[asker.asks_for]),
        "may_remove": asker.declined and room.is_host(sight.player_id),
    }


def is_waiting(sight: Sight) -> bool:
    """Whether the viewer has put their name down for the next seat that opens."""
    room, member = sight.room, sight.room.member(sight.player_id)
    return bool(member and room.policy.hosting and member in room.waiting and not member.declined)


def who_waits(sight: Sight) -> str:
    """Tells the host of those who wait for a seat, unless they have asked for one of their own."""
    room = sight.room
    in_line = room.in_line if room.online and room.is_host(sight.player_id) else ()
    waiting = [member for member in in_line if member.asks_for is None and not member.request_end]
    if not waiting:
        return ""
    name, others = isolated(member_name(room, waiting[0])), len(waiting) - 1
    several = _("%(name)s and %(others)s more are waiting for a seat.")
    return say(
        several if others else _("%(name)s is waiting for a seat."), name=name, others=others
    )


def _question(room: RoomFacts, asker: MemberFacts, seat: SeatFacts) -> SafeString:
    name, holder = member_name(room, asker), seat_name(seat)
    if seat.player_id is None:
        sentence = _("%(name)s asks for the seat of %(holder)s, a bot.")
    elif holder == name:
        sentence = _("A new browser asks for the seat of %(holder)s, a person who is away.")
    else:
        sentence = _("%(name)s asks for the seat of %(holder)s, a person who is away.")
    if room.hand_is_known(seat, apart_from=asker.player_id):
        sentence += " " + _("They would play from the next deal.")
    return say(sentence, name=isolated(name), holder=isolated(holder))


def _how_it_stands(room: RoomFacts, asker: MemberFacts, seat: SeatFacts) -> str:
    if asker.promised:
        return _("The table has agreed. The seat is yours from the next deal, or the rematch.")
    deciders = [each.player_id for each in room.present if room.may_admit(each.player_id)]
    if deciders == [room.host_id]:
        state = _("You have asked for a seat. The host must agree.")
    elif deciders:
        state = _("You have asked for a seat. Someone at the table must agree.")
    else:
        state = _("You have asked for a seat, but nobody is at the table to answer just now.")
    if room.hand_is_known(seat, apart_from=asker.player_id):
        state += " " + _("You would play from the next deal.")
    return state


def _how_it_was_lost(seat: SeatFacts) -> str:
    if seat.player_id is None:
        return _("Someone took your seat while you were away, and has left it since.")
    return say(_("%(name)s took your seat while you were away."), name=isolated(seat_name(seat)))


def _how_it_ended(member: MemberFacts) -> str:
    sentences: dict[str, str] = {
        RequestEnd.CANCELLED: _("You cancelled your request. You can watch."),
        RequestEnd.DECLINED: _("The table said no to your request. You can watch."),
        RequestEnd.SEAT_GONE: _("Someone else has that seat. You can watch."),
        RequestEnd.HOLDER_BACK: _("That seat’s player has come back. You can watch."),
    }
    return sentences.get(member.request_end, "")
