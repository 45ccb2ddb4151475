"""The open ends of a line, in words."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play
from games.engine.boards.line import End, Line
from games.render.caching import cached
from games.render.lists import listed
from games.render.tiles import tile_name
from games.render.words import say


def end_in_words(line: Line, end: End) -> str:
    """What follows "the" in an end's name: its number, and its tile if that alone is unclear.

    Ends with one number are the same choice, unless they count differently, as in All Fives.
    """
    number = line.tips[end].number
    if len({line.kind_of(each) for each, tip in line.tips.items() if tip.number == number}) == 1:
        return str(number)
    on_arm = [tile for tile, place in line.laid if place is end]
    if line.tips[end].double or not (on_arm or end in (End.LEFT, End.RIGHT)):
        return _("double %(number)s") % {"number": number}
    tile = on_arm[-1] if on_arm else line.laid[0].tile
    return _("%(number)d of %(tile)s") % {"number": number, "tile": tile_name(tile)}


@cached()
def ends_in_words(*numbers: int) -> SafeString:
    if len(numbers) == 2 and numbers[0] == numbers[1]:
        return say(_("Both ends are %(number)s."), number=str(numbers[0]))
    names = listed(list(map(str, numbers)))
    return say(_("Ends are %(numbers)s."), numbers=names)


def number_joined(line: Line, play: Play) -> int:
    """The number that a tile of the line was laid against, found by walking back along its arm."""
    assert isinstance(play.place, End)
    number = line.tips[play.place].number
    for tile, end in reversed(line.laid[line.laid.index(play) :]):
        if end is play.place:
            number = tile.pips - number
    return number
