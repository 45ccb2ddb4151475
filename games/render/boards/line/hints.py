"""The sentences for the coach's reasons that only a line has."""

from django.utils.translation import gettext as _

from games.bots import HintReason


def sentences() -> dict[HintReason, str]:
    return {
        HintReason.CAPICUA: _(
            "Your last tile fits both ends, so it wins the round with a capicúa, worth %(points)d."
        ),
        HintReason.CHUCHAZO: _(
            "Your last tile is double zero, so it wins the round with a chuchazo, worth %(points)d."
        ),
        HintReason.SETS_UP_CAPICUA: _("If the ends stay like this, your last tile is a capicúa."),
        HintReason.SETS_UP_CHUCHAZO: _("If the ends stay like this, your last tile is a chuchazo."),
    }
