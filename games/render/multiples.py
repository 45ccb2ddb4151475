"""A play's score in Fives and Threes, as it is called at the table."""

from django.utils.translation import gettext as _

from games.engine import ScoreItem
from games.engine.variants.fives_threes import multiples

from .lists import listed
from .tiles.names import number_name


def called(item: ScoreItem) -> str:
    """Such as "12 + 3 = 15: five threes and three fives, 8"."""
    count = sum(item.added)
    found = listed([_so_many(*each) for each in multiples(count).items()])
    return f"{' + '.join(map(str, item.added))} = {count}: {found}, {item.points}"


def lost(item: ScoreItem) -> str:
    """Why a play that would have passed the target scored nothing."""
    return _("%(points)s is too many, so no score") % {"points": sum(item.added)}


def _so_many(size: int, number: int) -> str:
    if number == 1:
        return _("one three") if size == 3 else _("one five")
    words = _("%(number)s threes") if size == 3 else _("%(number)s fives")
    return words % {"number": number_name(number)}
