"""Single upright tiles, for hands, seats, logs and the rules."""

from functools import cache

from django.utils.safestring import SafeString

from games.engine import Tile, TileSet

from .sprites import shape_of, symbol_of

_FRAMES = {
    "domino": 'class="tile" viewBox="-10 -19.3 20 40"',
    "triangle": 'class="tile triangle" viewBox="-28 -31 56 50"',
}


@cache
def tile_picture(tile: Tile, *, face_up: bool = True) -> SafeString:
    """The tile as SVG. Without `face_up` it looks the same, but has no `data-tile`."""
    return _picture(shape_of(tile), symbol_of(tile), f' data-tile="{tile}"' if face_up else "")


def tile_back(tile_set: TileSet) -> SafeString:
    shape = shape_of(tile_set.tiles[0])
    return _picture(shape, f"{shape}-back")


def _picture(shape: str, symbol: str, marks: str = "") -> SafeString:
    return SafeString(
        f'<svg {_FRAMES[shape]} aria-hidden="true"{marks}><use href="#{symbol}"/></svg>'
    )
