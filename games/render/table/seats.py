"""The card that shows one seat to everyone."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.models import Level, Presence
from games.render.boards import tile_back
from games.render.caching import cached_by_language
from games.render.story import in_brief, turns_of
from games.render.words import seat_name
from games.snapshots import RoomFacts, SeatFacts, Sight

from .phrases import SAYINGS

SIDE_MARKS = "★✚"
SAYING_LASTS = timedelta(seconds=5)


class Saying(NamedTuple):
    id: str
    words: str


def from_own_seat(sight: Sight) -> list[SeatFacts]:
    """The seats clockwise, starting with the viewer's."""
    first = sight.seat.index if sight.seat else 0
    return [*sight.room.seats[first:], *sight.room.seats[:first]]


def is_viewers(sight: Sight, seat: SeatFacts) -> bool:
    """Whether "you" means this seat. On a screen that people share, it means nobody."""
    return seat is sight.seat and not sight.room.covers


def as_shown(sight: Sight, seat: SeatFacts) -> SeatFacts:
    """The seat, called "You" if it is the viewer's and they have given no name."""
    return replace(seat, name=_("You")) if is_viewers(sight, seat) and not seat.name else seat


def about(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    """What cards, results and the lobby all say of a seat."""
    room = sight.room
    return {
        "seat": seat,
        "name": seat_name(as_shown(sight, seat)),
        "you": is_viewers(sight, seat),
        "level": Level(seat.level).label if seat.level else "",
        "side": seat.index % 2 if room.rules.teams else None,
        "mark": SIDE_MARKS[seat.index % 2] if room.rules.teams else "",
        "away": room.presence_of(seat) != Presence.HERE,
        "saying": _saying(room, seat),
    }


def draw_card(sight: Sight, seat: SeatFacts) -> SafeString:
    room, view = sight.room, sight.view
    assert view
    key = ("card", get_language(), seat.index, is_viewers(sight, seat), _saying(room, seat))
    if key not in sight.drawn:
        facts = about(sight, seat)
        turns = [turn for turn in turns_of(view.events) if turn.seat == seat.index]
        latest = turns[-1] if turns else None
        facts.update(
            score=str(view.scores[seat.index]),
            target=str(room.rules.target or ""),
            tiles=view.hand_sizes[seat.index],
            back=tile_back(room.rules.game.tiles),
            acting=room.playing and view.turn == seat.index,
            latest=in_brief(latest) if latest else "",
            scored=latest.points if latest else 0,
            shows_presence=room.online and seat.player_id is not None,
        )
        sight.drawn[key] = _card(**facts)
    return SafeString(sight.drawn[key])


@cached_by_language
def _card(**facts: Any) -> str:
    return render_to_string("table/seat.html", facts)


def _saying(room: RoomFacts, seat: SeatFacts) -> Saying | None:
    member = room.member(seat.player_id)
    if member and member.said_at and timezone.now() - member.said_at < SAYING_LASTS:
        return Saying(f"said{seat.index}-{member.said_at:%S%f}", str(SAYINGS[member.phrase]))
    return None
