"""The sentences for the coach's reasons that come from the target and from chipping out."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import HintReason


def sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
    return {
        HintReason.REACHES_TARGET: _("This scores exactly the %(points)d that you need, and wins."),
        HintReason.CHIPS_OUT: _(
            "This is your last tile, and with the point for chipping out it scores %(points)d."
        ),
        HintReason.CHIPS_OUT_OVER: _(
            "This is your last tile, but with the point for chipping out it goes past the target."
        ),
        HintReason.STAYS_UNDER: _(
            "This scores %(points)d, and %(rival)s would go past the target and score nothing."
        ),
        HintReason.FEWER_WINNING_ANSWERS: ngettext(
            "%(name)s could win with %(tiles)d unseen tile, against %(against)d after %(rival)s.",
            "%(name)s could win with %(tiles)d unseen tiles, against %(against)d after %(rival)s.",
            values.get("tiles", 0),
        ),
        HintReason.LOWER_BEST_ANSWER: _(
            "The best reply to this scores %(points)d, against %(against)d after %(rival)s."
        ),
    }
