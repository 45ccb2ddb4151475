"""The sentences for the coach's reasons that only Mexican Train has."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import HintReason


def sentences(tiles: int, pips: int) -> dict[HintReason, str]:
    return {
        HintReason.DRAWS_FOR_A_TRAIN: _("No tile of yours fits where you may play, so draw one."),
        HintReason.PASSES_WITH_MARKER: _(
            "Nothing fits and you may draw no more, so you must pass, which leaves your train open."
        ),
        HintReason.CHAIN_ENDS: _("Nothing more fits your train, so your opening turn is done."),
        HintReason.ONLY_COVER: _(
            "The double %(number)d must be covered, and this is your only tile that can do it."
        ),
        HintReason.HOLDS_BACK: _("This saves a tile that fits your train for a later turn."),
        HintReason.CHAIN_GOES_ON: ngettext(
            "You can still lay %(tiles)d tile on your train in this turn.",
            "You can still lay %(tiles)d tiles on your train in this turn, starting with this.",
            tiles,
        ),
        HintReason.LONGER_TRAIN: _(
            "This way your train can take %(tiles)d of your tiles, against %(against)d with "
            "%(rival)s."
        ),
        HintReason.HEAVIER_TRAIN: ngettext(
            "This way your train can take %(pips)d pip, against %(against)d with %(rival)s.",
            "This way your train can take %(pips)d pips, against %(against)d with %(rival)s.",
            pips,
        ),
        HintReason.AS_LONG_A_TRAIN: _(
            "This way your train can take %(tiles)d of your tiles, as it can with %(rival)s."
        ),
        HintReason.UNMARKS: _("This takes your marker off, so your train is private again."),
        HintReason.COVERS_OWN_DOUBLE: _(
            "You can cover this double yourself, so you lay two tiles in one turn."
        ),
        HintReason.KEEPS_PRIVATE: _(
            "This sheds a tile that your train does not need, and saves one that keeps it private."
        ),
        HintReason.AVOIDS_BARE_DOUBLE: _(
            "This avoids %(rival)s, a double that you could not cover."
        ),
        HintReason.LEAVES_MARKED_TRAIN: _(
            "%(name)s has a marker, and %(rival)s would give that train a new number to play on."
        ),
    }
