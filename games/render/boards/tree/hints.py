"""The sentences for the coach's reasons that only Chickenfoot has."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import HintReason


def sentences(tiles: int) -> dict[HintReason, str]:
    return {
        HintReason.DRAWS_FOR_A_TOE: _(
            "Only %(a_number)s can be played until the foot is finished, so draw one tile."
        ),
        HintReason.ONLY_TOE: _("The foot needs %(a_number)s, and this is your only one."),
        HintReason.PASSES_AFTER_DRAWING: _("Nothing fits, and you may draw no more this turn."),
        HintReason.HAS_TOES: ngettext(
            "This starts a foot of %(number)ds, and you hold %(tiles)d tile for its toes.",
            "This starts a foot of %(number)ds, and you hold %(tiles)d tiles for its toes.",
            tiles,
        ),
        HintReason.FOOT_STOPS: _(
            "This starts a foot of %(number)ds, and %(name)s cannot be holding one."
        ),
        HintReason.AVOIDS_BARE_FOOT: _("This avoids %(rival)s, a foot for which you hold no toe."),
        HintReason.OPENS_FOR_DOUBLE: _("This leaves %(a_number)s open for your double."),
        HintReason.KEEPS_A_TOE: _(
            "This keeps %(a_number)s in your hand, in case someone lays its double."
        ),
    }
