"""What the table says of someone who has given up."""

from django.utils.translation import gettext as _

from games.models import Chooser
from games.render.words import isolated, say, seat_name
from games.snapshots import RoomFacts, Sight
from games.snapshots.facts import Departure


def departure_notice(room: RoomFacts) -> str:
    """A notice that a bot has taken someone's seat, shown until a person next moves."""
    if not (room.playing and room.round and room.round.gave_up):
        return ""
    left = room.round.gave_up[-1]
    seat = room.seats[left.index]
    if not seat.level or Chooser.PERSON in room.round.choosers[left.moves :]:
        return ""
    sentence = _("%(name)s gave up. %(bot)s, a bot, plays on.")
    return say(sentence, name=isolated(seat_name(left)), bot=isolated(seat_name(seat)))


def who_gave_up(sight: Sight) -> str:
    """The sentence that names who gave up, for a game that ended that way."""
    room = sight.room
    if not (room.round and room.round.gave_up):
        return ""
    left = room.round.gave_up[-1]
    if room.online and sight.player_id and left.player_id == sight.player_id:
        return _("You gave up.")
    return say(_("%(name)s gave up."), name=isolated(seat_name(left)))


def departed_mover(room: RoomFacts, seat: int, move: int) -> Departure | None:
    """Who made this move of the round, if a bot has had their seat since."""
    departures = room.round.gave_up if room.round and room.seats[seat].level else ()
    return next((left for left in departures if left.index == seat and move < left.moves), None)
