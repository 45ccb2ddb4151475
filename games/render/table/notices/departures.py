"""What the table says of someone who has given up a seat, or been replaced in it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Chooser
from games.render.words import isolated, say, seat_name
from games.snapshots import RoomFacts, Sight
from games.snapshots.facts import Departure


def departure_notice(sight: Sight) -> str:
    """That a seat has changed hands, while that is news."""
    return _replacement_notice(sight) or _giving_up_notice(sight.room)


def _giving_up_notice(room: RoomFacts) -> str:
    """It is news until a person next moves."""
    if not (room.playing and room.round and room.round.gave_up):
        return ""
    left = room.round.gave_up[-1]
    seat = room.seats[left.index]
    if not seat.level or Chooser.PERSON in room.round.choosers[left.moves :]:
        return ""
    sentence = _("%(name)s gave up. %(bot)s, a bot, plays on.")
    return say(sentence, name=isolated(seat_name(left)), bot=isolated(seat_name(seat)))


def _replacement_notice(sight: Sight) -> str:
    """At a night, where the players have no say in it. It is news until the viewer next moves."""
    room, own, view = sight.room, sight.seat, sight.view
    if not (room.night_table and room.playing and room.round and own and view):
        return ""
    moved = max((n for n, event in enumerate(view.events, 1) if event.seat == own.index), default=0)
    news = {left.index: left for left in room.round.replaced if left.moves >= moved}
    told = (_replacement(room, left) for index, left in news.items() if index != own.index)
    return SafeString(" ".join(told))


def _replacement(room: RoomFacts, left: Departure) -> SafeString:
    seat = room.seats[left.index]
    if seat.name == left.name and not seat.level:
        sentence = _("The organiser has moved %(name)s to another phone.")
    else:
        sentence = _("The organiser has given the seat of %(name)s to %(other)s.")
    return say(sentence, name=isolated(seat_name(left)), other=isolated(seat_name(seat)))


def who_gave_up(room: RoomFacts) -> SafeString:
    """For a game that ended that way."""
    if not (room.round and room.round.gave_up):
        return SafeString()
    return say(_("%(name)s gave up."), name=isolated(seat_name(room.round.gave_up[-1])))


def departed_mover(room: RoomFacts, seat: int, move: int) -> Departure | None:
    """Who made this move of the round, if a bot has had their seat since."""
    departures = room.round.gave_up if room.round and room.seats[seat].level else ()
    return next((left for left in departures if left.index == seat and move < left.moves), None)
