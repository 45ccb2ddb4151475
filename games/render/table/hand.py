"""The viewer's tiles, with a button for each real choice."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import End, Play, Stuck, Tile, View, this_turn
from games.render.boards import pick_places, tile_name
from games.render.boards.names import number_name
from games.render.caching import cached_by_language
from games.render.hints import as_advised
from games.snapshots import Sight

from .ends import EndFace, end_face, open_ends


class PlayButton(NamedTuple):
    """What the button for one play shows."""

    action: str
    label: str
    points: int | None  # None in a game that does not count the ends.
    end: EndFace | None  # None for a lead, and on a board that has no ends.
    advised: bool


def in_order(tiles: Sequence[Tile], order: str) -> Sequence[Tile]:
    if order == "number":
        return sorted(tiles, key=lambda tile: sorted(tile, reverse=True), reverse=True)
    if order == "pips":
        return sorted(tiles, key=lambda tile: (tile.pips, tile), reverse=True)
    return tiles


def just_drawn(view: View) -> Sequence[Tile]:
    """The tiles that the viewer has drawn in the turn that is still going on."""
    run = sum(event.action is Stuck.DRAW for event in this_turn(view.events, view.turn))
    return view.drawn[-run:] if run and view.turn == view.seat else ()


def plays_of(view: View, tile: Tile) -> list[Play]:
    """The tile's real choices, in the order of their buttons."""
    return [play for play in view.choices if isinstance(play, Play) and play.tile == tile]


def draw_hand(sight: Sight, order: str) -> SafeString:
    view = sight.view
    assert view
    advised = sight.hint.action if sight.hint and isinstance(sight.hint.action, Play) else None
    fresh, drawn = just_drawn(view), []
    for tile in in_order(view.hand, order):
        plays = plays_of(view, tile) if sight.to_act else []
        choices = tuple(_choice(view, play, play == advised) for play in plays)
        on_board = len(choices) > 1 and choices[0].end is None
        places = pick_places(view.board, plays, advised) if on_board else ""
        is_advised = advised is not None and advised.tile == tile
        drawn.append(_draw_tile(tile, tile in fresh, is_advised, choices, places))
    return SafeString("".join(drawn))


@cached_by_language
def _draw_tile(
    tile: Tile, fresh: bool, advised: bool, choices: tuple[PlayButton, ...], places: str
) -> str:
    facts = {
        "tile": tile,
        "classes": "held" + " fresh" * fresh + " advised" * advised,
        "advised": advised,
        "choices": choices,
        "best": max(choices, key=lambda choice: choice.points or 0, default=None),
        "places": places,
    }
    return render_to_string("table/held_tile.html", facts).strip()


def _choice(view: View, play: Play, advised: bool) -> PlayButton:
    label, end, points = tile_name(play.tile), None, _points(view, play)
    if isinstance(play.place, End):
        end = end_face(play.place, open_ends(view.board)[play.place])
        label = _("%(tile)s on the %(end)s") % {"tile": label, "end": number_name(end.number)}
    if points is not None:
        label = _("%(play)s, scores %(points)s") % {"play": label, "points": points}
    return PlayButton(str(play), as_advised(label) if advised else label, points, end, advised)


def _points(view: View, play: Play) -> int | None:
    is_counted = view.board.count if view.board.laid else view.board_after(play).count
    return view.points_for(play) if is_counted else None
