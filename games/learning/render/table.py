"""A position on the real table, with Learn's words in place of a room's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from uuid import uuid4

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Action, Position, Stop, Stuck
from games.models.names import CASTS
from games.render.board_renderer import Owners
from games.render.boards import renderer_for
from games.render.clues import clues_in
from games.render.replay.table import table_of
from games.render.scores import count_as_sum
from games.render.story import Turn, in_full, turns_of
from games.render.table.counter import counter_of
from games.render.table.game import ROW_OF_TILES
from games.render.table.hand import render_tiles
from games.render.table.page import script_words
from games.render.table.viewer import Viewer
from games.render.words import game_title, house_rules, isolated, seat_name
from games.snapshots.holders import Holder


class Control(NamedTuple):
    """A button under the table's sentence: a link, or else one that shows a stage of the answer."""

    words: str
    url: str = ""
    shown: int | None = 0  # None once there are no more stages.
    is_main: bool = False


@dataclass(frozen=True)
class Scene:
    """All that a table of Learn shows."""

    position: Position
    seat: int
    holders: Sequence[Holder]
    title: str
    standing: str  # Beside the title, such as a rating.
    words: SafeString
    query: str = ""  # What the address needs, to show this again.
    to_act: bool = True
    verdict: str = ""  # "right" or "wrong", after a try.
    advised: Action | None = None
    controls: Sequence[Control] = ()
    # A lesson or a puzzle leaves it to the player to work out what a play scores.
    shows_points: bool = False
    shows_clues: bool = True
    offers_a_game: bool = False
    news: int = 0  # How many of the latest events a screen reader is told, if `words` do not.


def against_bots(position: Position, seat: int, level: str) -> list[Holder]:
    """The viewer in this seat, and the level's cast in the others."""
    names = iter(CASTS[level])
    return [
        Holder(each, "", "") if each == seat else Holder(each, next(names), level)
        for each in position.rules.seats
    ]


def owners_of(holders: Sequence[Holder], seat: int) -> list[str | None]:
    return [None if each.index == seat else seat_name(each) for each in holders]


def told(position: Position, owners: Owners, since: int) -> SafeString:
    """The turns from event number `since` on, in words."""
    turns = turns_of(position.events[since:])
    return SafeString(" ".join(_told(position, turn, owners, brief=True) for turn in turns))


def _told(position: Position, turn: Turn, owners: Owners, *, brief: bool) -> SafeString:
    name, renderer = owners[turn.seat], renderer_for(position.board)
    return in_full(turn, name and isolated(name), renderer, owners, brief=brief)


def table_context(scene: Scene, viewer: Viewer, *, whole_page: bool) -> dict[str, Any]:
    now, seat = scene.position, scene.seat
    view = now.view(seat) if scene.to_act else replace(now.view(seat), legal=())
    rules, renderer, owners = view.rules, renderer_for(view.board), owners_of(scene.holders, seat)
    holders = [replace(h, name=_("You")) if h.index == seat else h for h in scene.holders]
    names = list(map(seat_name, holders))
    style = viewer.hand._replace(whole_page=whole_page, shows_points=scene.shows_points)
    salt = now.deal.sealed_text(str(settings.SECRET_KEY))
    return {
        **table_of(now, holders, seat, seated=True),
        "scene": scene,
        "form_token": uuid4(),
        "rules": rules,
        "game": game_title(rules),
        "house_rules": house_rules(rules),
        "renderer": renderer,
        "unscripted": renderer.unscripted_picture() if whole_page else "",
        "hand": render_tiles(view, owners, style, salt, scene.advised),
        "crowded": len(view.hand) > ROW_OF_TILES,
        "must_draw": view.legal == (Stuck.DRAW,),
        "may_stop": Stop.DONE in view.legal,
        "count": count_as_sum(view.board),
        "clues": clues_in(view, names) if scene.shows_clues and scene.to_act else [],
        "log": [_told(now, turn, owners, brief=False) for turn in turns_of(view.events)][::-1],
        "counter": counter_of(view, names) if viewer.counts_tiles else None,
        "news": told(now, owners, len(now.events) - scene.news),
        "open_places": renderer.open_places(view, owners, to_act=scene.to_act),
        "script_words": script_words(),
    }
