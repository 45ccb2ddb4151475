"""The viewer's tiles, with a button for each real choice."""

from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import End, Play, Stuck, Tile, View
from games.render.boards import pick_places, tile_name, tile_picture
from games.render.boards.names import number_name
from games.render.caching import cached_by_language
from games.snapshots import Sight

from .ends import end_face, open_ends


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
        choices = view.board.choices(tile) if tile in playable else ()
        marks = " fresh" * (tile in fresh) + " advised" * bool(advised and advised.tile == tile)
        drawn.append(_draw_tile(view, tile, choices, marks, advised))
    return SafeString("".join(drawn))


def _draw_tile(
    view: View, tile: Tile, choices: Sequence[Play], marks: str, advised: Play | None
) -> SafeString:
    if not choices:
        return _idle_tile(tile, marks)
    picture, name = tile_picture(tile), tile_name(tile)
    if len(choices) == 1:
        return format_html(
            '<button id="b{}" class="held{}" name="action" value="{}" aria-label="{}">'
            "{}{}</button>",
            *(tile, marks, choices[0], _label(view, choices[0]), picture, _worth(view, choices[0])),
        )
    if isinstance(choices[0].place, End):
        buttons = "".join(_end_button(view, play, play == advised) for play in choices)
        places = format_html('<div class="choices">{}</div>', SafeString(buttons))
    else:
        places = pick_places(view.board, choices, advised)
    best = _worth(view, max(choices, key=lambda play: _points(view, play)))
    return format_html(
        '<details name="pick" class="pick" id="pick-{}">'
        '<summary class="held{}" aria-label="{}">{}{}</summary>{}</details>',
        *(tile, marks, name, picture, best, places),
    )


@cached_by_language
def _idle_tile(tile: Tile, marks: str) -> SafeString:
    held = '<span id="t{}" class="held{}" role="img" aria-label="{}">{}</span>'
    return format_html(held, tile, marks, tile_name(tile), tile_picture(tile))


def _end_button(view: View, play: Play, advised: bool) -> SafeString:
    assert isinstance(play.place, End)
    face = end_face(play.place, open_ends(view.board)[play.place])
    return format_html(
        '<button class="end {}{}" name="action" value="{}" data-end="{}" aria-label="{}">'
        "{}{}</button>",
        *(play.place, " advised" * advised, play, play.place, _label(view, play)),
        *(face, _worth(view, play)),
    )


def _points(view: View, play: Play) -> int:
    return view.rules.game.scoring.in_play(view.board.lay(play)) if _is_counted(view, play) else 0


def _is_counted(view: View, play: Play) -> bool:
    return bool(view.board.count if view.board.laid else view.board.lay(play).count)


def _worth(view: View, play: Play) -> str:
    if not _is_counted(view, play):
        return ""
    points = _points(view, play)
    return format_html('<b class="worth{}">+{}</b>', "" if points else " nothing", points)


def _label(view: View, play: Play) -> str:
    label = tile_name(play.tile)
    if isinstance(play.place, End):
        end = number_name(open_ends(view.board)[play.place])
        label = _("%(tile)s on the %(end)s") % {"tile": label, "end": end}
    if _is_counted(view, play):
        label = _("%(play)s, scores %(points)s") % {"play": label, "points": _points(view, play)}
    return label
