"""What forms call each house rule, and the sentence that states each of its values."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine import TileSet, Variant
from games.engine.options import Option
from games.engine.variants import chickenfoot, train

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class ValueWords(NamedTuple):
    """The name of one value of an option, and the sentence that states it."""

    name: "Words"  # In a form, and in a list of a table's house rules.
    sentence: "Words"  # Empty for what goes without saying.
    of_triangles: "Words" = ""  # The sentence for three-sided tiles, if it differs.

    def stated_for(self, tile_set: TileSet) -> "Words":
        return self.of_triangles if self.of_triangles and tile_set.corners == 3 else self.sentence


class OptionWords(NamedTuple):
    label: "Words"
    values: Mapping[object, ValueWords]  # Empty for a plain number.
    in_front: bool = False  # Whether forms show it outside their fold of house rules.


def _switch(off: object, usual: "Words", on: object, name: "Words", rule: "Words") -> OptionWords:
    return OptionWords(name, {off: ValueWords("", usual), on: ValueWords(name, rule)})


# In the order of a round, which forms and sentences follow.
OPTION_WORDS: Mapping[str, OptionWords] = {
    "tally": OptionWords(
        _("Scoring"),
        {
            "pips": ValueWords(_("By points"), ""),
            "first-to-six": ValueWords(
                _("First to six"), _("A round is worth one, and the first to six wins the game.")
            ),
            "six-love": ValueWords(
                _("Six-love"),
                _(
                    "Six rounds win the game, but the scores are wiped whenever no side is left "
                    "on 0. It can take dozens of rounds."
                ),
            ),
        },
    ),
    "set": _switch(6, "", 9, _("Double-nine"), _("The set has 55 tiles, from 0-0 to 9-9.")),
    "hand": OptionWords(_("Tiles each"), {}),
    "chain": _switch(
        False,
        _("You lay one tile a turn, from the first turn on."),
        True,
        _("Opening chain"),
        _("In your first turn of a round, lay as many tiles as you like on your own train."),
    )._replace(in_front=True),
    "reserve": _switch(
        0, "", 2, _("Leave two in the boneyard"), _("The last two tiles are never drawn.")
    ),
    "opening": OptionWords(
        _("Lead the opening tile"),
        {
            "any": ValueWords(
                "",
                _("Whoever holds the highest double starts the game, with any tile."),
                _("Whoever holds the highest triple starts the game, with any tile."),
            ),
            "highest": ValueWords(
                _("Lead the opening tile"),
                _("The game must start with the highest double."),
                _("The game must start with the highest triple."),
            ),
        },
    ),
    "lead": _switch(
        "winner",
        _("The winner of a round leads the next."),
        "rotate",
        _("Take turns to lead"),
        _("The lead moves on one seat each round, whoever won."),
    ),
    "direction": _switch(
        "clockwise", "", "anticlockwise", _("Anticlockwise"), _("Play passes to the right.")
    ),
    "count": _switch(
        "opponents",
        _("The winner scores the pips left in the opponents’ hands."),
        "all",
        _("Count every hand"),
        _("The winner scores the pips left in every hand, their own side’s too."),
    ),
    "blocked": OptionWords(
        _("Who wins a block"),
        {
            "difference": ValueWords(
                _("Blocks score the difference"),
                _("If play is blocked, the side with the fewest pips scores the difference."),
            ),
            "side": ValueWords(
                _("Lightest side wins a block"),
                _("If play is blocked, the side with the fewest pips wins as if it had gone out."),
            ),
            "hand": ValueWords(
                _("Lightest hand wins a block"),
                _("If play is blocked, the one hand with the fewest pips wins the round."),
            ),
            "blocker": ValueWords(
                _("Blocker against the next player"),
                _(
                    "If play is blocked, whoever blocked it and the next player compare hands, "
                    "and the lighter wins."
                ),
            ),
        },
    ),
    "blank": _switch(
        0, "", 50, _("Double blank costs 50"), _("Being left with 0-0 adds 50 to your score.")
    ),
    "bonuses": OptionWords(
        _("Bonuses"),
        {
            "none": ValueWords(pgettext_lazy("bonuses", "None"), ""),
            "puerto-rico": ValueWords(
                _("Puerto Rican bonuses"),
                _(
                    "The first four rounds won pay 100, 75, 50 and 25 more. Going out with a tile "
                    "that fits both ends (capicúa) or with 0-0 (chuchazo) pays 100."
                ),
            ),
            "dominican": ValueWords(
                _("Dominican bonuses"),
                _(
                    "You score 25 for going out with a tile that fits both ends (capicúa), for "
                    "making all three others pass (pase corrido), and for a lead that the next "
                    "player cannot follow but your partner can (salida)."
                ),
            ),
        },
    ),
}

# For a variant's own option that goes by the name of one above.
_REDEFINED: Mapping[Option[Any], OptionWords] = {
    train.SET: _switch(
        12,
        _("The set has 91 tiles, from 0-0 to 12-12."),
        9,
        _("Double-nine"),
        _("The set has 55 tiles, from 0-0 to 9-9, in place of the 91 of double-twelve."),
    )._replace(in_front=True),
    chickenfoot.BLANK: _switch(
        50,
        _("Being left with 0-0 adds 50 to your score."),
        0,
        _("Double blank costs nothing"),
        _("Being left with 0-0 adds nothing to your score."),
    ),
}


def worded_options(variant: Variant) -> dict[Option[Any], OptionWords]:
    """The variant's options that have words here, in their order."""
    taken = {option.name: option for option in variant.options}
    return {
        taken[name]: _REDEFINED.get(taken[name], words)
        for name, words in OPTION_WORDS.items()
        if name in taken
    }
