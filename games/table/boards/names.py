"""Tiles as they are said aloud."""

from django.utils.translation import gettext, gettext_noop

from games.engine import Tile

NUMBERS = (
    gettext_noop("zero"),
    gettext_noop("one"),
    gettext_noop("two"),
    gettext_noop("three"),
    gettext_noop("four"),
    gettext_noop("five"),
    gettext_noop("six"),
)


def tile_name(tile: Tile) -> str:
    if not tile.is_double:
        return "-".join(gettext(NUMBERS[number]) for number in tile)
    name = gettext("double %(number)s") if len(tile) == 2 else gettext("triple %(number)s")
    return name % {"number": gettext(NUMBERS[tile[0]])}
