"""What the other seats' draws and passes have shown, for someone who did not watch the round."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots.knowledge import Knowledge
from games.engine import Stuck, View

from .boards import renderer_for
from .lists import listed
from .words import isolated, say


def clues_in(view: View, names: Sequence[str]) -> list[SafeString]:
    """A sentence for each time that another seat was stuck, oldest first. `names` go by seat.

    There are none on a board where a draw does not show that a number is lacking.
    """
    if not renderer_for(view.board).shows_lacks:
        return []
    misses, clues = (miss for miss in Knowledge(view).misses if miss.seat != view.seat), []
    for (seat, fits), run in groupby(misses, key=lambda miss: (miss.seat, miss.fits)):
        actions = [miss.action for miss in run]
        numbers = list(map(str, view.rules.tile_set.numbers_within(fits)))
        if numbers:
            draws = actions.count(Stuck.DRAW)
            sentence = _sentence(draws, has_passed=Stuck.PASS in actions)
            clues.append(
                say(sentence, name=isolated(names[seat]), draws=draws, numbers=listed(numbers))
            )
    return list(dict.fromkeys(clues))


def _sentence(draws: int, *, has_passed: bool) -> str:
    if not draws:
        return _("%(name)s passed on %(numbers)s.")
    if has_passed:
        return ngettext(
            "%(name)s drew %(draws)s tile and passed on %(numbers)s.",
            "%(name)s drew %(draws)s tiles and passed on %(numbers)s.",
            draws,
        )
    return ngettext(
        "%(name)s drew %(draws)s tile on %(numbers)s.",
        "%(name)s drew %(draws)s tiles on %(numbers)s.",
        draws,
    )
