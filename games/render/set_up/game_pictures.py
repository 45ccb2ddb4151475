"""A small picture of each game, made of the same tiles as the table and so in the same look."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import cos, radians, sin

from django.utils.safestring import SafeString

from games.engine import Rules, Tile
from games.engine.tiles import turns
from games.render.tiles import tile_picture
from games.render.tiles.sprites import shape_of, symbol_of

from .games import PARTNERS

_TO_CORNER = 35.4  # From a triangle's centre.


def _use(symbol: str, x: float, y: float, turn: int, tilt: int = 0) -> str:
    """A `<use>` of a tile's symbol.

    Its numerals stay upright under `turn`, but lean with `tilt`.
    """
    turned = f' class="r{turn}"' if turn else ""
    placing = f"translate({x:.0f} {y:.0f})rotate({turn + tilt})"
    return f'<use href="#{symbol}"{turned} transform="{placing}"/>'


def _tile(tile: str, x: int, y: int, turn: int = 0, tilt: int = 0) -> str:
    return _use(symbol_of(Tile.parse(tile)), x, y, turn, tilt)


def _back(x: int, y: int, tilt: int) -> str:
    return _use("domino-back", x, y, 0, tilt)


def _round_a_corner(corner: int, rim: Iterable[int], first: int) -> str:
    """Triangles that meet at the origin, clockwise from the angle `first`."""
    rendered = ""
    for step, pair in enumerate(pairwise(rim)):
        tile, angle = Tile.of((corner, *pair)), first + 60 * step
        turn = (angle + 180 - 120 * turns(tile).index((corner, *pair))) % 360
        x, y = _TO_CORNER * sin(radians(angle)), -_TO_CORNER * cos(radians(angle))
        rendered += _use(symbol_of(tile), x, y, turn)
    return rendered


def _moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def _points(x: int, y: int, number: int) -> str:
    badge = '<rect x="-19" y="-11" width="38" height="22" rx="11"/>'
    text = f'<text dy=".35em">+{number}</text>'
    return f'<g class="points" transform="translate({x} {y})rotate(8)">{badge}{text}</g>'


def _rack(side: int, x: int, y: int, turn: int) -> str:
    """A player's tiles, seen from across the table."""
    tiles = _moved("scale(.42)", *(_back(step, 0, 0) for step in (-32, -11, 11, 32)))
    rack = f'<rect class="side-{side}" x="-22" y="1" width="44" height="12" rx="4"/>'
    return _moved(f"translate({x} {y})rotate({turn})", rack, tiles)


_LOCOMOTIVE = (
    '<g fill="#e5402f"><path d="M-14-11h11v8h6v-7h6v7h3v10h-26Z"/>'
    '<circle cx="-8" cy="8" r="4.5"/><circle cx="6" cy="9" r="3.5"/></g>'
)

_CRIB_BOARD = (
    '<rect x="-58" y="-10" width="116" height="23" rx="5" fill="#8a5a2b"/>'
    '<rect x="-58" y="-11" width="116" height="21" rx="5" fill="#dcae72"/>'
    '<path d="M-50-5H52M-50 4H52" stroke="#3b230d" stroke-width="2.8" stroke-linecap="round"'
    ' stroke-dasharray="0 5 0 5 0 5 0 5 0 6.6"/>'
    '<path d="M18.2-5v-10" stroke="#2563b8" stroke-width="5" stroke-linecap="round"/>'
    '<path d="M-13.4 4v-10" stroke="#b83250" stroke-width="5" stroke-linecap="round"/>'
)

_PICTURES = {
    "draw": _moved(
        "rotate(-7)",
        _back(-40, -24, 72),
        _back(40, -24, 112),
        _back(46, -17, 82),
        _tile("6-3", -30, 16, 90),
        _tile("6-6", 0, 16),
        _tile("6-2", 30, 16, 270),
    ),
    "block": _moved(
        "rotate(6)",
        _tile("6-1", -38, -18, 270),
        _tile("1-1", -8, -18),
        _tile("4-1", 22, -18, 90),
        _tile("5-4", 52, -8, 180),
        _tile("5-3", 42, 22, 90),
        _tile("3-2", 2, 22, 90),
    ),
    "fives": _moved(
        "rotate(-6)",
        _tile("5-0", -4, -21, 180),
        _tile("5-4", -34, 19, 90),
        _tile("5-5", -4, 19),
        _tile("6-5", 26, 19, 90),
    )
    + _points(38, -24, 10),
    "fives-threes": _moved(
        "rotate(-5)",
        _moved("translate(0 28)", _CRIB_BOARD),
        _tile("6-6", -34, -14),
        _tile("6-5", -4, -14, 270),
        _tile("5-3", 36, -14, 270),
    )
    + _points(46, -38, 8),
    PARTNERS: _rack(0, 0, 33, 0)
    + _rack(0, 0, -33, 180)
    + _rack(1, -53, 0, 90)
    + _rack(1, 53, 0, 270)
    + _moved(
        "rotate(-8)scale(.76)",
        _tile("6-5", -30, 0, 90),
        _tile("6-6", 0, 0),
        _tile("6-4", 30, 0, 270),
    ),
    "triangles": _moved("translate(0 26)rotate(-6)", _round_a_corner(3, (4, 5, 0, 1), -60)),
    "triangle-points": _moved(
        "translate(-8 0)rotate(-8)scale(.76)", _round_a_corner(3, (3, 4, 5, 0, 1, 2, 3), 0)
    )
    + _points(46, -30, 50),
    "train": _moved(
        "rotate(-5)",
        _tile("9-9", -48, 0),
        _moved("translate(-36 -12)rotate(-14)", _tile("9-4", 22, 0, 270), _tile("12-4", 62, 0, 90)),
        _moved("translate(-36 12)rotate(12)", _tile("11-9", 22, 0, 90), _tile("11-3", 62, 0, 270)),
        _moved("translate(52 -2)", _LOCOMOTIVE),
    ),
    "chickenfoot": _moved(
        "translate(-6 0)rotate(-6)scale(.94)",
        _tile("9-5", -40, 0, 270),
        _tile("5-5", -10, 0),
        _tile("5-2", 20, 0, 270),
        _tile("7-5", 19, -33, 45),
        _tile("5-3", 19, 33, 315),
    ),
}

# Where there is one, a tile that the style is known for: the chuchazo, double-nine, six-love.
_EMBLEMS = {
    "puerto-rico": "5-5",
    "puerto-rico-500": "0-0",
    "dominican": "6-5",
    "venezuela": "4-4",
    "international": "5-3",
    "cuba": "9-9",
    "jamaica": "6-0",
    "cut-throat": "1-1",
}


@cache
def game_picture(game: str) -> SafeString:
    """The picture of a variant, or of PARTNERS. The page must hold the tiles' symbols."""
    rendered = _PICTURES.get(game) or _fan(game)
    return SafeString(
        f'<svg class="picture" viewBox="-70 -48 140 96" aria-hidden="true">{rendered}</svg>'
    )


def style_emblem(style: str | None) -> SafeString:
    return tile_picture(Tile.parse(_EMBLEMS.get(style or "", "6-6")), face_up=False)


def _fan(variant: str) -> str:
    """For a variant with no picture of its own: three tiles of its set."""
    tiles = Rules(variant=variant).tile_set.tiles[-3:]
    apart = 26 if shape_of(tiles[0]) == "domino" else 38
    places = zip(tiles, (-1, 0, 1), strict=True)
    return "".join(_use(symbol_of(t), n * apart, abs(n) * 4, 0, n * 14) for t, n in places)
