"""The viewer's tiles, with a button for each real choice."""

from collections.abc import Sequence
from hashlib import blake2s
from typing import NamedTuple

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Action, Play, Reason, Stuck, Tile, Tiles, View, this_turn
from games.render.board_renderer import Owners
from games.render.boards import renderer_for
from games.render.caching import cached
from games.render.hints import as_advised
from games.render.jinja import render_jinja
from games.snapshots import Sight

from .seats import owners_for


class HandStyle(NamedTuple):
    """How one browser wants its hand shown."""

    order: str = "dealt"
    confirms: bool = False  # Whether a tile with only one place is picked first too.
    # True in a whole page, which must work without JavaScript. A push need not.
    whole_page: bool = False
    shows_points: bool = True  # What each play would score.


class PlayButton(NamedTuple):
    """What the button for one play shows."""

    id: str
    action: str
    label: str
    words: str  # What it says where there is no script to place it.
    points: int | None  # None in a game whose tiles do not score as they are laid.
    advised: bool
    lost: int = 0  # What it would score, if that were not past the target.
    wins: bool = False  # Whether it reaches a target that wins at once.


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


def render_hand(sight: Sight, style: HandStyle) -> SafeString:
    view = sight.view
    assert view
    salt = _salt(sight, style.order)
    if not sight.to_act:
        return _waiting_hand(tuple(in_order(view.hand, style.order)), salt)
    advised = sight.hint.action if sight.hint else None
    return render_tiles(view, owners_for(sight), style, salt, advised)


def render_tiles(
    view: View, owners: Owners, style: HandStyle, salt: str, advised: Action | None
) -> SafeString:
    """The view's hand, with buttons for its legal plays. `salt` is for each tile's `data-key`."""
    fresh, rendered = just_drawn(view), []
    for tile in in_order(view.hand, style.order):
        plays = view.plays_of(tile)
        picked_first = len(plays) > (0 if style.confirms else 1)
        choices = tuple(
            _choice(view, owners, play, number if picked_first else None, play == advised, style)
            for number, play in enumerate(plays, 1)
        )
        marks = _marks(view, plays, choices) if picked_first and style.whole_page else None
        markup = _render_tile(tile, tile in fresh, choices, picked_first, marks)
        rendered.append(_with_key(markup, salt, tile))
    return SafeString("".join(rendered))


@cached()
def _waiting_hand(tiles: Tiles, salt: str) -> SafeString:
    """The hand of a seat that is not to act. It is cached, since others' moves do not change it."""
    rendered = (_with_key(_render_tile(tile, False, (), False, None), salt, tile) for tile in tiles)
    return SafeString("".join(rendered))


def _with_key(markup: str, salt: str, tile: Tile) -> str:
    """Add the tile's `data-key`. It is added last, so that cached markup serves every round."""
    return markup.replace(">", f' data-key="{_key(salt, tile)}">', 1)


def _key(salt: str, tile: Tile) -> str:
    """An opaque key for order.js to store, since the device's next user could read a tile."""
    return blake2s(f"{salt} {tile}".encode(), digest_size=4).hexdigest()


def _salt(sight: Sight, order: str) -> str:
    """The salt of the keys. A new round or order setting changes it, which resets the order."""
    assert sight.room.round
    return f"{settings.SECRET_KEY} {sight.room.round.id} {order}"


def _marks(view: View, plays: Sequence[Play], choices: Sequence[PlayButton]) -> SafeString:
    """The picked tile's places on the board, each a label for its button. Scripts hide them."""
    renderer, labels = renderer_for(view.board), ""
    for number, (play, choice) in enumerate(zip(plays, choices, strict=True), 1):
        if mark := renderer.mark(play, number, choice.advised):
            classes = "mark" + " advised" * choice.advised
            labels += f'<label for="{choice.id}" class="{classes}">{mark}</label>'
    return SafeString(labels)


@cached()
def _render_tile(
    tile: Tile, fresh: bool, choices: tuple[PlayButton, ...], picked_first: bool, marks: str | None
) -> str:
    """One tile of the hand. With no `marks`, a script puts a picked tile's buttons on the board."""
    advised = any(choice.advised for choice in choices)
    facts = {
        "tile": tile,
        "classes": "held" + " fresh" * fresh + " advised" * advised,
        "advised": advised,
        "choices": choices,
        "best": max(choices, key=lambda choice: (choice.points or 0, -choice.lost), default=None),
        "picked_first": picked_first,
        "marks": marks,
    }
    return render_jinja("table/play/held_tile.jinja", facts)


def _choice(
    view: View, owners: Owners, play: Play, number: int | None, advised: bool, style: HandStyle
) -> PlayButton:
    """The button for one play. `number` is its place's, if the tile is picked first."""
    label, words = renderer_for(view.board).button(play, number, owners)
    assert view.turn is not None
    points = _points(view, play) if style.shows_points else None
    lost = sum(item.amount for item in view.scored_by(play) if item.reason == Reason.OVER)
    wins = bool(points) and points == view.needed_by(view.turn)
    if lost:
        label = _("%(play)s, scores nothing: %(points)s is too many") % {
            "play": label,
            "points": lost,
        }
    elif wins:
        label = _("%(play)s, scores %(points)s and wins") % {"play": label, "points": points}
    elif points is not None:
        label = _("%(play)s, scores %(points)s") % {"play": label, "points": points}
    label = as_advised(label) if advised else label
    return PlayButton(
        f"p{play.tile}_{number}", str(play), label, words, points, advised, lost, wins
    )


def _points(view: View, play: Play) -> int | None:
    """The points to show on a play, or None. Where the ends are counted, 0 is shown too."""
    points = view.points_for(play)
    return points if points or view.board.count or view.board_after(play).count else None
