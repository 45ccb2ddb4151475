"""The reasons for refusing a subscription."""

from django.utils.translation import gettext_lazy as _

from games.services.refusals import BaseRefusal


class PushRefusal(BaseRefusal):
    UNKNOWN_SERVICE = 422, _("This site does not know this browser’s push service.")
