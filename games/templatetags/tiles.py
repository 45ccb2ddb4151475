"""Tiles and icons for templates."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import STYLES, VARIANTS, Rules, Tile
from games.render.tiles import symbols, tile_name, tile_picture

register = template.Library()

register.filter("spoken", tile_name)
register.filter("face_up", tile_picture)


@register.simple_tag
def tile_symbols(rules: Rules | None = None) -> SafeString:
    """The SVG symbols for these rules' tiles. Use it once in each page that shows tiles."""
    return symbols((rules or Rules()).tile_set)


@register.simple_tag
def every_tile_symbol() -> SafeString:
    """The SVG symbols for every set, for a page whose game can change while it is open."""
    games = [*(Rules(variant=variant) for variant in VARIANTS), *STYLES.values()]
    return symbols(*dict.fromkeys(rules.tile_set for rules in games))


@register.filter
def all_spoken(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(tile_name, tiles))


@register.filter
def picture(tile: Tile | str) -> SafeString:
    """A picture of a tile that is not in play."""
    return tile_picture(Tile.parse(str(tile)), face_up=False)


@register.simple_tag
def icon(name: str) -> SafeString:
    """One of the symbols in icons.html."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)
