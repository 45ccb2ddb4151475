"""The table of a replay or a lesson: the live table's seats, with a viewpoint's tiles."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Play, Position, Stuck, Tile
from games.models import Level
from games.render.boards import renderer_for
from games.render.story import turns_of
from games.render.table.avatars import avatar
from games.render.table.boneyard import is_unused, render_pile
from games.render.table.cards import (
    Card,
    Tag,
    card_of,
    partner_tag,
    places_of,
    render_card,
    round_the_table,
)
from games.render.table.moods import mood_of
from games.render.table.motion import moves_in_letters
from games.render.table.scoreboard import render_scoreboard
from games.render.words import seat_name
from games.snapshots.holders import Holder


def table_of(
    position: Position,
    holders: Sequence[Holder],
    seat: int | None,
    advised: Play | None = None,
    *,
    seated: bool = False,
    you: int | None = None,
) -> dict[str, Any]:
    """The context of a table with no room, as `seat` sees it. With None, every hand is face up.

    If the viewer is `seated` there, the sides are "Us" and "Them". Seat `you` has "your partner".
    """
    view, rules, first = position.view(None), position.rules, seat or 0
    names, turns = list(map(seat_name, holders)), turns_of(view.events)

    def card(index: int) -> Card:
        holder, partner = holders[index], rules.partner_of(index)
        is_shown = seat in (None, index) or position.outcome
        if seated:
            tags = [Tag("partner", _("partner"))] if partner == first else []
        elif you is not None and partner == you:
            tags = [Tag("partner", _("your partner"))]
        else:
            tags = [] if partner is None else [partner_tag(names[partner])]
        if holder.level:
            tags.append(Tag("level", str(Level(holder.level).label)))
        mood = mood_of(view, turns, index)
        return card_of(
            view,
            turns,
            index,
            at_bottom=index == first,
            name=names[index],
            avatar=avatar(rules, index, holder.name, level=holder.level, mood=mood),
            tags=tuple(tags),
            face_up=position.hands[index] if is_shown else None,
            marked=_marked(position, index, advised) if is_shown else None,
            in_play=True,
        )

    own, *others = map(card, round_the_table(rules, first))
    cards = {each.seat: render_card(each) for each in (own._replace(face_up=None), *others)}
    after = position.apply(advised).view(None) if advised else view
    renderer = renderer_for(after.board)
    if not (seats := renderer.seating(view, cards, view.turn)):
        scoreboard = render_scoreboard(view, names, first, seated=seated)
        seats = {"scoreboard": scoreboard, **places_of(list(cards.values()))}
    return {
        "line": renderer.picture(after),
        **seats,
        "score_track": renderer.score_track(view, first, live=False),
        "hand": own,
        "view": view,
        "moves": moves_in_letters(view.events),
        "pile": render_pile(view),
        "boneyard": view.boneyard_size,
        "unused": is_unused(view),
        "undrawn": position.boneyard if seat is None else (),
    }


def _marked(position: Position, index: int, advised: Play | None) -> tuple[str, Tile] | None:
    if advised and position.turn == index:
        return "advised", advised.tile
    just_drew = position.events and position.events[-1][:2] == (index, Stuck.DRAW)
    return ("drawn", position.hands[index][-1]) if just_drew else None
