"""The reasons for refusing a request at a score pad."""

from django.utils.translation import gettext_lazy as _

from games.services.refusals import BaseRefusal


class PadRefusal(BaseRefusal):
    NOT_A_WRITER = 403, _("You can follow this pad, but not write on it. Ask whoever keeps it.")
    NOT_KEEPER = 403, _("Only the pad’s keeper can do that.")
    CLOSED = 409, _("This pad is closed, so nothing more can be written on it.")
    OVER = 409, _("The game is over. To change its result, correct one of its rounds.")
    NOT_OVER = 409, _("This game is not over yet.")
    FULL = 409, _("This pad is full. Start another to go on.")
    NO_SUCH_ROUND = 409, _("That is not the next round on this pad, so nothing was saved.")
    ROUND_CHANGED = 409, _("That round was changed meanwhile, so yours was not saved.")
    PAD_CHANGED = 409, _("The pad had changed meanwhile, so nothing was removed. Look again.")
    LINK_CANCELLED = 410, _("That link has been cancelled. You can still follow the pad.")
    WHO_LED = 422, _("The two hands are level, so the side that led wins. Choose who led.")
    BOTH_AT_TARGET = 422, _("Only one side can reach the target: the game ends when it does.")
