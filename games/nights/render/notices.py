"""What a night's table says when the organiser has changed who sits at it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.render.words import isolated, say, seat_name
from games.snapshots import RoomFacts, Sight
from games.snapshots.facts import Departure


def replacement_notice(sight: Sight) -> str:
    """A notice that the organiser has reassigned a seat, shown until the viewer next moves."""
    room, own, view = sight.room, sight.seat, sight.view
    if not (room.playing and room.round and own and view):
        return ""
    moved = max((n for n, event in enumerate(view.events, 1) if event.seat == own.index), default=0)
    news = {left.index: left for left in room.round.replaced if left.moves >= moved}
    untold = {own.index, *(left.index for left in room.round.gave_up)}
    told = (_replacement(room, left) for index, left in news.items() if index not in untold)
    return SafeString(" ".join(told))


def _replacement(room: RoomFacts, left: Departure) -> SafeString:
    seat = room.seats[left.index]
    if seat.name == left.name and not seat.level:
        sentence = _("The organiser has moved %(name)s to another phone.")
    else:
        sentence = _("The organiser has given the seat of %(name)s to %(other)s.")
    return say(sentence, name=isolated(seat_name(left)), other=isolated(seat_name(seat)))
