"""The card that shows one seat to everyone."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Level, Presence
from games.render.boards import tile_back
from games.render.caching import cached_by_language, once_a_version
from games.render.scores import figure, signed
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
    side = room.rules.side_number(seat.index) if room.rules.teams else None
    return {
        "seat": seat,
        "name": seat_name(as_shown(sight, seat)),
        "you": is_viewers(sight, seat),
        "level": Level(seat.level).label if seat.level else "",
        "side": side,
        "mark": "" if side is None else SIDE_MARKS[side],
        "away": room.presence_of(seat) != Presence.HERE,
        "saying": _saying(room, seat),
    }


def draw_card(sight: Sight, seat: SeatFacts) -> SafeString:
    key = ("card", seat.index, is_viewers(sight, seat), _saying(sight.room, seat))
    return SafeString(once_a_version(sight.room, key, lambda: _card(**_card_facts(sight, seat))))


def _card_facts(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    room, view = sight.room, sight.view
    assert view
    turns = once_a_version(room, "turns", lambda: turns_of(view.events))
    latest = next((turn for turn in reversed(turns) if turn.seat == seat.index), None)
    return {
        **about(sight, seat),
        "score": figure(view.scores[seat.index]),
        "target": str(room.rules.target or ""),
        "tiles": view.hand_sizes[seat.index],
        "back": tile_back(room.rules.tile_set),
        "acting": room.playing and view.turn == seat.index,
        "latest": in_brief(latest) if latest else "",
        "scored": signed(latest.points) if latest and latest.points else "",
        "shows_presence": room.online and seat.player_id is not None,
    }


@cached_by_language
def _card(**facts: Any) -> str:
    return render_to_string("table/seat.html", facts)


def _saying(room: RoomFacts, seat: SeatFacts) -> Saying | None:
    member = room.member(seat.player_id)
    if member and member.said_at and timezone.now() - member.said_at < SAYING_LASTS:
        return Saying(f"said{seat.index}-{member.said_at:%S%f}", str(SAYINGS[member.phrase]))
    return None
