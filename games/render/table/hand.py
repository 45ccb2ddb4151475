"""The viewer's tiles, with a button for each real choice."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import End, Play, Stuck, Tile, View
from games.render.boards import pick_places, tile_name
from games.render.boards.names import number_name
from games.render.caching import cached_by_language
from games.snapshots import Sight

from .ends import EndFace, end_face, open_ends


class Choice(NamedTuple):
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
    run = 0
    for event in reversed(view.events):
        if event.seat != view.seat or event.action is not Stuck.DRAW:
            break
        run += 1
    return view.drawn[-run:] if run else ()


def draw_hand(sight: Sight, order: str) -> SafeString:
    view = sight.view
    assert view
    playable = {play.tile for play in view.legal if isinstance(play, Play) and sight.to_act}
    advised = sight.hint.action if sight.hint and isinstance(sight.hint.action, Play) else None
    fresh, drawn = just_drawn(view), []
    for tile in in_order(view.hand, order):
        plays = view.board.choices(tile) if tile in playable else ()
        choices = tuple(_choice(view, play, play == advised) for play in plays)
        on_board = len(choices) > 1 and choices[0].end is None
        places = pick_places(view.board, plays, advised) if on_board else ""
        is_advised = advised is not None and advised.tile == tile
        drawn.append(_draw_tile(tile, tile in fresh, is_advised, choices, places))
    return SafeString("".join(drawn))


@cached_by_language
def _draw_tile(
    tile: Tile, fresh: bool, advised: bool, choices: tuple[Choice, ...], places: str
) -> str:
    facts = {
        "tile": tile,
        "classes": "held" + " fresh" * fresh + " advised" * advised,
        "choices": choices,
        "best": max(choices, key=lambda choice: choice.points or 0, default=None),
        "places": places,
    }
    return render_to_string("table/held_tile.html", facts).strip()


def _choice(view: View, play: Play, advised: bool) -> Choice:
    label, end, points = tile_name(play.tile), None, _points(view, play)
    if isinstance(play.place, End):
        end = end_face(play.place, open_ends(view.board)[play.place])
        label = _("%(tile)s on the %(end)s") % {"tile": label, "end": number_name(end.number)}
    if points is not None:
        label = _("%(play)s, scores %(points)s") % {"play": label, "points": points}
    return Choice(str(play), label, points, end, advised)


def _points(view: View, play: Play) -> int | None:
    is_counted = view.board.count if view.board.laid else view.board.lay(play).count
    return view.rules.game.scoring.in_play(view.board.lay(play)) if is_counted else None
