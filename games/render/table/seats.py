"""The card that shows one seat to everyone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Level
from games.render.boards import tile_back
from games.render.caching import cached_by_language, once_a_version
from games.render.scores import figure, signed
from games.render.story import Turn, in_brief, turns_of
from games.render.words import seat_name
from games.snapshots import MemberFacts, RoomFacts, SeatFacts, Sight
from games.snapshots.holders import Holder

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


def as_shown(sight: Sight, holder: Holder) -> Holder:
    """Called "You" if it is the viewer, and they have given no name."""
    yours = sight.seat and holder.player_id == sight.player_id and not sight.room.covers
    return replace(holder, name=_("You")) if yours and not holder.name else holder


def seats_in_round(sight: Sight, finishers: Sequence[Holder] = ()) -> Sequence[SeatFacts]:
    """The seats, in the hands of those who finished a round: by default the one on the table."""
    room = sight.room
    finishers = finishers or (room.round.finishers if room.round else ())
    return list(map(_as_held, room.seats, finishers)) if finishers else room.seats


def _as_held(seat: SeatFacts, holder: Holder) -> SeatFacts:
    if (seat.player_id, seat.level) == (holder.player_id, holder.level):
        return seat
    then = {"name": holder.name, "level": holder.level, "player_id": holder.player_id}
    return replace(seat, ready=False, **then)  # type: ignore[arg-type]


def member_name(room: RoomFacts, member: MemberFacts) -> str:
    """As plain text. The admin may have blanked it."""
    seats = room.seats_of(member.player_id)
    return member.name or (seat_name(seats[0]) if seats else _("Someone"))


def about(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    """What cards, results and the lobby all say of a seat."""
    room = sight.room
    side = room.rules.side_number(seat.index) if room.rules.teams else None
    return {
        "seat": seat,
        "name": _("You") if is_viewers(sight, seat) and not seat.name else seat_name(seat),
        "you": is_viewers(sight, seat),
        "level": Level(seat.level).label if seat.level else "",
        "side": side,
        "mark": "" if side is None else SIDE_MARKS[side],
        "away": room.is_away(seat),
        "saying": _saying(room, seat),
    }


def turns_in(sight: Sight) -> list[Turn]:
    """The round's turns so far, which are the same for every viewer."""
    view = sight.view
    assert view
    return once_a_version(sight.room, "turns", lambda: turns_of(view.events))


def draw_card(sight: Sight, seat: SeatFacts) -> SafeString:
    key = ("card", seat.index, is_viewers(sight, seat), _saying(sight.room, seat))
    return SafeString(once_a_version(sight.room, key, lambda: _card(**_card_facts(sight, seat))))


def _card_facts(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    room, view = sight.room, sight.view
    assert view
    latest = next((turn for turn in reversed(turns_in(sight)) if turn.seat == seat.index), None)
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
