"""Tiles as they are said aloud."""

from django.utils.translation import gettext, gettext_lazy

from games.engine import Tile
from games.render.caching import cached

NUMBERS = (
    gettext_lazy("zero"),
    gettext_lazy("one"),
    gettext_lazy("two"),
    gettext_lazy("three"),
    gettext_lazy("four"),
    gettext_lazy("five"),
    gettext_lazy("six"),
    gettext_lazy("seven"),
    gettext_lazy("eight"),
    gettext_lazy("nine"),
    gettext_lazy("ten"),
    gettext_lazy("eleven"),
    gettext_lazy("twelve"),
)


def number_name(number: int) -> str:
    return str(NUMBERS[number])


@cached()
def tile_name(tile: Tile) -> str:
    if not tile.is_double:
        return "-".join(map(number_name, tile))
    name = gettext("double %(number)s") if len(tile) == 2 else gettext("triple %(number)s")
    return name % {"number": number_name(tile[0])}


def a_number(number: int) -> str:
    """The number with its article, such as "a 6" or "an 8"."""
    words = gettext("an %(number)d") if number in (8, 11) else gettext("a %(number)d")
    return words % {"number": number}
