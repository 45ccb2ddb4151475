"""A notification's words, as plain text. They name no tile, hidden or not."""

from datetime import datetime
from html import unescape
from typing import NamedTuple

from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from games.models import Notification
from games.render.deadlines import until
from games.render.lists import listed
from games.render.table.endings.finale import who_won
from games.render.words import game_title, seat_name
from games.snapshots import Sight, Snapshot

Kind = Notification.Kind


class Words(NamedTuple):
    title: str
    body: str


def words_for(kind: str, snapshot: Snapshot, player_id: int) -> Words | None:
    """What a message of this kind says of the room as it is now. None if it is no longer true."""
    sight, deadline = snapshot.sight(player_id), snapshot.deadline
    room, seat = sight.room, sight.seat
    is_awaited = seat is not None and seat == snapshot.waits_for
    match kind:
        case Kind.TURN | Kind.MISSED if is_awaited:
            return _words(sight, _("Your turn"), _missed(sight), _time_left(deadline))
        case Kind.REMINDER if is_awaited:
            return _words(sight, _("It is still your turn"), _time_left(deadline))
        case Kind.MISSED if seat and seat.missed_turns:
            return _words(sight, _("You missed a turn"), _missed(sight))
        case Kind.ENDED if seat and room.over:
            return _words(sight, _("The game is over"), unescape(strip_tags(who_won(sight))))
        case Kind.GIVEN_UP if room.over or not seat:
            return _words(sight, _("Your game is over"), _("It counts as given up by you."))
        case Kind.INVITATION if room.in_lobby and not room.member(sight.player_id):
            return _words(sight, _("You are invited to a game"))
    return None


def _words(sight: Sight, title: str, *sentences: str) -> Words:
    lines = _which_game(sight), " ".join(filter(None, sentences))
    return Words(title, "\n".join(filter(None, lines)))


def _which_game(sight: Sight) -> str:
    game = game_title(sight.room.rules)
    others = [seat_name(each) for each in sight.room.people if each.player_id != sight.player_id]
    if not others:
        return game
    return _("%(game)s, with %(names)s") % {"game": game, "names": listed(others)}


def _missed(sight: Sight) -> str:
    room, seat = sight.room, sight.seat
    if not (seat and seat.missed_turns):
        return ""
    played = _("Your time ran out, so the computer played a turn for you.") if room.days else ""
    at_stake = room.is_overdue(seat) and len(room.people) > 1
    warning = _("The others may now count the game as given up by you.") if at_stake else ""
    return f"{played} {warning}".strip()


def _time_left(deadline: datetime | None) -> str:
    return _("You have %(until)s.") % {"until": until(deadline)} if deadline else ""
