"""What may be done at a table of Chickenfoot, and why, for someone who has never played."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Play, Stuck, View
from games.engine.boards.tree import Foot, Tree
from games.render.lists import listed
from games.render.tiles import a_number
from games.render.words import say


def what_to_do(view: View, tree: Tree) -> str:
    """The prompt for the seat to act, or "" where the table's general one says it all."""
    action = view.legal[0]
    if not tree.foot:
        return _("Your turn. Play a tile with one of these numbers.") * isinstance(action, Play)
    if isinstance(action, Play):
        way_on = _("Play %(a_number)s.") % {"a_number": a_number(tree.foot.number)}
    elif action is Stuck.DRAW:
        way_on = _("You have no %(number)d, so draw.") % {"number": tree.foot.number}
    elif view.events[-1].action is Stuck.DRAW:
        way_on = _("You drew no %(number)d, so pass.") % {"number": tree.foot.number}
    else:
        way_on = _("You have no %(number)d, so pass.") % {"number": tree.foot.number}
    return f"{toes_missing(tree.foot)} {way_on}"


def toes_missing(foot: Foot) -> str:
    sentence = ngettext(
        "The double %(number)d needs %(toes)d more toe.",
        "The double %(number)d needs %(toes)d more toes.",
        foot.missing,
    )
    return sentence % {"number": foot.number, "toes": foot.missing}


def open_numbers(tree: Tree) -> SafeString:
    """For a screen reader. The prompt tells of an unfinished foot."""
    if tree.foot or not tree.oldest_tips:
        return SafeString()
    numbers = listed([str(number) for number in sorted(tree.oldest_tips)])
    return say(_("Open numbers: %(numbers)s."), numbers=numbers)
