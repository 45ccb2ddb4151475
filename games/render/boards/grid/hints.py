"""The sentences for the coach's reasons that only a grid has."""

from django.utils.translation import gettext as _

from games.bots import HintReason


def sentences() -> dict[HintReason, str]:
    return {
        HintReason.BRIDGE: _("This makes a bridge, and scores %(points)d points in all."),
        HintReason.HEXAGON: _("This closes a hexagon, and scores %(points)d points in all."),
        HintReason.SHEDS_TRIPLE: _("This sheds a triple, the hardest kind of tile to play later."),
    }
