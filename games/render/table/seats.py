"""Who sits where, as one viewer is told of them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Level
from games.render.boards import renderer_for
from games.render.caching import LATEST, cached
from games.render.story import Turn, turns_of
from games.render.words import own_name, seat_name
from games.snapshots import MemberFacts, RoomFacts, SeatFacts, Sight
from games.snapshots.holders import Holder

from .avatars import avatar
from .cards import Saying, Tag, card_of, partner_tag, places_of, render_card, round_the_table
from .moods import Mood, mood_of
from .notices.phrases import SAYINGS
from .scoreboard import render_scoreboard

SAYING_LASTS = timedelta(seconds=5)


def is_viewers(sight: Sight, seat: SeatFacts) -> bool:
    """Whether "you" means this seat. On a screen that people share, it means nobody."""
    return seat is sight.seat and not sight.room.covers


def viewers_seat(sight: Sight, seats: Iterable[SeatFacts]) -> int | None:
    """The index of the viewer's seat, if it is among these."""
    return next((seat.index for seat in seats if is_viewers(sight, seat)), None)


def nameless_viewers_seat(sight: Sight, seats: Iterable[SeatFacts]) -> int | None:
    """The index of the viewer's seat, if it is among these and has no name."""
    return viewers_seat(sight, (seat for seat in seats if not seat.name))


def as_shown(sight: Sight, holder: Holder) -> Holder:
    """The holder, renamed "You" if they are the viewer and have given no name."""
    yours = sight.seat and holder.player_id == sight.player_id and not sight.room.covers
    return replace(holder, name=_("You")) if yours and not holder.name else holder


def seats_in_round(sight: Sight, finishers: Sequence[Holder] = ()) -> Sequence[SeatFacts]:
    """The seats as held by `finishers`, who default to those of the round on the table."""
    room = sight.room
    finishers = finishers or (room.round.finishers if room.round else ())
    return list(map(_as_held, room.seats, finishers)) if finishers else room.seats


def _as_held(seat: SeatFacts, holder: Holder) -> SeatFacts:
    if (seat.player_id, seat.level) == (holder.player_id, holder.level):
        return seat
    then = {"name": holder.name, "level": holder.level, "player_id": holder.player_id}
    return replace(seat, ready=False, face="", **then)  # type: ignore[arg-type]


def member_name(room: RoomFacts, member: MemberFacts) -> str:
    """The member's name as plain text, with a fallback in case the admin has blanked it."""
    seats = room.seats_of(member.player_id)
    return member.name or (seat_name(seats[0]) if seats else _("Someone"))


def shown_name(sight: Sight, seat: SeatFacts) -> str:
    return own_name(seat) if is_viewers(sight, seat) else seat_name(seat)


def owners_for(sight: Sight, finishers: Sequence[Holder] = ()) -> list[str | None]:
    """Each seat's name, with None for the viewer's. On a shared screen that is the seat to act."""
    own = sight.seat if sight.to_act or not sight.room.covers else None
    return [None if seat is own else seat_name(seat) for seat in seats_in_round(sight, finishers)]


def about(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    """What results and the lobby say of a seat."""
    return {
        "seat": seat,
        "name": shown_name(sight, seat),
        "avatar": _avatar(sight, seat),
        "you": is_viewers(sight, seat),
        "level": Level(seat.level).label if seat.level else "",
        "away": sight.room.is_away(seat),
        "saying": _saying(sight.room, seat),
    }


@cached(LATEST, key=lambda sight: sight.room)
def turns_in(sight: Sight) -> list[Turn]:
    """The round's turns so far, which are the same for every viewer."""
    view = sight.view
    assert view
    return turns_of(view.events)


def render_seats(sight: Sight) -> dict[str, SafeString]:
    """The scoreboard, and the cards in their places, with the viewer's at the bottom.

    A board that lays the cards out itself gives the `line` too.
    """
    room, view = sight.room, sight.view
    assert view
    first = sight.seat.index if sight.seat else 0
    own, *others = round_the_table(room.rules, first)
    from_afar = _cards_from_afar(sight)
    cards = {own: _render_seat(sight, room.seats[own], at_bottom=True)}
    cards |= {index: from_afar[index] for index in others}
    player = first if sight.seat and view.turn is not None else view.turn
    renderer = renderer_for(view.board)
    if seating := renderer.seating(view, cards, player):
        return seating
    names = [shown_name(sight, seat) for seat in room.seats]
    return {
        "scoreboard": render_scoreboard(view, names, first, seated=_has_a_side(sight)),
        "score_track": renderer.score_track(view, first, live=True),
        **places_of(list(cards.values())),
    }


def _has_a_side(sight: Sight) -> bool:
    """Whether the viewer is on a side. A shared screen is on none between rounds."""
    return bool(sight.seat and (sight.to_act or sight.covered or not sight.room.covers))


def _same_from_afar(sight: Sight) -> Hashable:
    """The cards' cache key: they differ only for partners, and when a saying expires."""
    room = sight.room
    partnered = sight.seat if room.rules.teams and _has_a_side(sight) else None
    return room, partnered, *(_saying(room, seat) for seat in room.seats)


@cached(LATEST, key=_same_from_afar)
def _cards_from_afar(sight: Sight) -> list[SafeString]:
    """Each seat's card as the other seats see it."""
    return [_render_seat(sight, seat, at_bottom=False) for seat in sight.room.seats]


def _render_seat(sight: Sight, seat: SeatFacts, *, at_bottom: bool) -> SafeString:
    room, view, away = sight.room, sight.view, sight.room.is_away(seat)
    assert view
    card = card_of(
        view,
        turns_in(sight),
        seat.index,
        at_bottom=at_bottom,
        playing=room.playing,
        name=shown_name(sight, seat) if at_bottom else seat_name(seat),
        avatar=_avatar(sight, seat) if at_bottom else _plain_avatar(sight, seat, seat.name),
        tags=tuple(_tags(sight, seat)),
        face_up=view.outcome.hands[seat.index] if view.outcome else None,
        away=away,
        here=room.online and seat in room.present and not away,
        saying=_saying(room, seat),
    )
    return render_card(card)


def _avatar(sight: Sight, seat: SeatFacts) -> SafeString:
    name = shown_name(sight, seat) if is_viewers(sight, seat) else seat.name
    return _plain_avatar(sight, seat, name)


def _plain_avatar(sight: Sight, seat: SeatFacts, name: str) -> SafeString:
    mood = _mood(sight, seat) if seat.level else None
    return avatar(sight.room.rules, seat.index, name, level=seat.level, mood=mood, face=seat.face)


def _mood(sight: Sight, seat: SeatFacts) -> Mood | None:
    room = sight.room
    if room.over and room.winners:
        return Mood.WON if room.seats[seat.index].won else Mood.LOST
    return mood_of(sight.view, turns_in(sight), seat.index) if room.playing and sight.view else None


def _tags(sight: Sight, seat: SeatFacts) -> Iterator[Tag]:
    room, partner = sight.room, sight.room.rules.partner_of(seat.index)
    if partner is not None and not _has_a_side(sight):
        yield partner_tag(shown_name(sight, room.seats[partner]))
    elif partner is not None and room.seats[partner] is sight.seat:
        yield Tag("partner", _("partner"))
    if seat.stand_in:
        yield Tag("absent", _("stand-in"))
    elif room.is_away(seat):
        yield Tag("absent", _("away"))
    elif seat.level:
        yield Tag("level", str(Level(seat.level).label))


def _saying(room: RoomFacts, seat: SeatFacts) -> Saying | None:
    member = room.member(seat.player_id)
    if member and member.said_at and timezone.now() - member.said_at < SAYING_LASTS:
        return Saying(f"said{seat.index}-{member.said_at:%S%f}", str(SAYINGS[member.phrase]))
    return None
