"""The reasons for refusing a request about a daily deal."""

from django.utils.translation import gettext_lazy as _

from games.services.refusals import BaseRefusal


class DailyRefusal(BaseRefusal):
    DEAL_CLOSED = 403, _("Finish your own try first, or wait until its date has ended everywhere.")
    NOT_TODAY = 409, _("That is not today’s deal, and it is not open for practice yet.")
    STILL_SHUFFLING = 503, _("The deal is still being prepared. Try again in a moment.")
