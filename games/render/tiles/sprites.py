"""The shapes that every picture of a tile refers to, each upright and centred on the origin.

A browser copies and styles every element that a `<use>` leads to, so a tile has as few as it can.
"""

from functools import cache

from django.utils.safestring import SafeString

from games.engine import Tile, Tiles, TileSet

HALF = 20  # A domino's short side, in SVG units.

_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_PIPS: tuple[list[tuple[int, int]], ...] = (
    [],
    [(0, 0)],
    [(1, -1), (-1, 1)],
    [(1, -1), (0, 0), (-1, 1)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    _SIX,
    [*_SIX, (0, 0)],
    [*_SIX, (0, -1), (0, 1)],
    [*_SIX, (0, -1), (0, 0), (0, 1)],
)
_PIP_SPACING = 4.9
# Ten pips and more are smaller, in three columns of four with gaps in the middle one.
_FOUR_ROWS = (-1.5, -0.5, 0.5, 1.5)
_MIDDLE_COLUMN = {10: (-1.5, 1.5), 11: (-1.5, 0, 1.5), 12: _FOUR_ROWS}
_TRIANGLE_CORNERS = ((0, -14.6), (12.6, 7.3), (-12.6, 7.3))

# The start of a tag for the whole of a tile, and one for its face.
_DOMINO_PARTS = (
    '<rect x="-9.9" y="-19.9" width="19.8" height="39.8" rx="3.2"',
    '<rect x="-9.4" y="-19.2" width="18.8" height="38.4" rx="2.8"',
)
_DOMINO_MIDDLE = '<path class="tile-bar" d="M-7 0H7"/><circle class="tile-pin" r="1.15"/>'
_DOMINO_BACK = (
    '<g class="tile-inlay"><rect x="-6.5" y="-16.3" width="13" height="32.6" rx="1.4"/>'
    '<path d="M0-6 3.6 0 0 6-3.6 0Z"/></g>'
)
_TRIANGLE_PARTS = (
    '<path d="M-3.3-29.7a3.8 3.8 0 0 1 6.6 0L27.4 12a3.8 3.8 0 0 1-3.3 5.7'
    'H-24.1a3.8 3.8 0 0 1-3.3-5.7Z"',
    '<path d="M-2.7-29.3a3.1 3.1 0 0 1 5.4 0L26.7 12.3a3.1 3.1 0 0 1-2.7 4.7'
    'H-24a3.1 3.1 0 0 1-2.7-4.7Z"',
)
_TRIANGLE_MIDDLE = (
    '<path class="tile-bar" d="M0 0V12M0 0 10.4-6M0 0-10.4-6"/><circle class="tile-pin" r="1.7"/>'
)
_TRIANGLE_BACK = '<path class="tile-inlay" d="M0-23 20 11.5H-20ZM0 7-6-3.5H6Z"/>'


def shape_of(tile: Tile) -> str:
    return "domino" if len(tile) == 2 else "triangle"


@cache
def symbol_of(tile: Tile) -> str:
    """The id of the tile's SVG symbol. Numbers are in hex, or 11-1 and 1-1-1 would clash."""
    return "t" + "".join(f"{number:x}" for number in tile)


@cache
def symbols(*tile_sets: TileSet) -> SafeString:
    """A hidden SVG that a page holds once, with every tile of the sets that it may show."""
    tiles = dict.fromkeys(tile for tile_set in tile_sets for tile in tile_set.tiles)
    shapes = ""
    for shape, render in (("domino", _dominoes), ("triangle", _triangles)):
        if of_shape := tuple(tile for tile in tiles if shape_of(tile) == shape):
            shapes += render(of_shape)
    # Not `display: none`, under which browsers do not paint an SVG's gradients.
    return SafeString(
        f'<svg class="tile-symbols" width="0" height="0" aria-hidden="true"><defs>{shapes}</defs>'
        "</svg>"
    )


def _dominoes(tiles: Tiles) -> str:
    faces = (
        f'<g id="{symbol_of(tile)}"><use href="#domino"/>'
        f'<use href="#half{tile[0]}" y="-9.8"/><use href="#half{tile[1]}" y="9.8"/></g>'
        for tile in tiles
    )
    blanks = _blanks("domino", *_DOMINO_PARTS, _DOMINO_MIDDLE, _DOMINO_BACK)
    halves = map(_half, range(max(map(max, tiles)) + 1))
    return "".join([blanks, *halves, *faces])


def _half(number: int) -> str:
    return (
        f'<g id="half{number}" class="ink{number}">'
        f'<path class="tile-pips" d="{_pips(number)}"/>'
        f'<text class="tile-numeral{" two-figures" * (number > 9)}" dy=".35em">{number}</text></g>'
    )


def _pips(number: int) -> str:
    if number < len(_PIPS):
        places, radius = [(x * _PIP_SPACING, y * _PIP_SPACING) for x, y in _PIPS[number]], 1.95
    else:
        columns = {-1: _FOUR_ROWS, 0: _MIDDLE_COLUMN[number], 1: _FOUR_ROWS}
        places, radius = [(x * _PIP_SPACING, y * 3.8) for x in columns for y in columns[x]], 1.5
    half_turn = f"a{radius} {radius} 0 0 0 "
    circle = f"{half_turn}{2 * radius:g} 0{half_turn}{-2 * radius:g} 0Z"
    return "".join(f"M{x - radius:g} {y:g}{circle}" for x, y in places)


def _triangles(tiles: Tiles) -> str:
    numbers = sorted({number for tile in tiles for number in tile})
    numerals = (
        f'<text id="n{number}" class="tile-corner ink{number}" dy=".35em">{number}</text>'
        for number in numbers
    )
    faces = (
        f'<g id="{symbol_of(tile)}"><use href="#triangle"/>{_corners(tile)}</g>' for tile in tiles
    )
    blanks = _blanks("triangle", *_TRIANGLE_PARTS, _TRIANGLE_MIDDLE, _TRIANGLE_BACK)
    return "".join([blanks, *numerals, *faces])


def _corners(tile: Tile) -> str:
    corners = zip(tile, _TRIANGLE_CORNERS, strict=True)
    return "".join(f'<use href="#n{number}" x="{x}" y="{y}"/>' for number, (x, y) in corners)


def _blanks(shape: str, base: str, face: str, middle: str, back: str) -> str:
    """A tile of this shape without its numbers, and one face down."""
    body = (
        f'{base} class="tile-side"/>{face} class="tile-face"/>'
        f'{face} class="tile-sheen" fill="url(#{shape}-sheen)"/>'
    )
    return (
        f'<radialGradient id="{shape}-sheen" r=".75"><stop stop-color="#fff"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
        f'{base} id="{shape}-base"/>'
        f'<g id="{shape}">{body}{middle}</g><g id="{shape}-back">{body}{back}</g>'
    )
