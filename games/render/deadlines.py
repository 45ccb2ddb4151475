"""The time for a move in a game over days, in words."""

from datetime import datetime

from django.utils import timezone
from django.utils.dateformat import format as formatted
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def until(moment: datetime) -> str:
    """A deadline in the active time zone, such as "until Thursday evening, 18:30"."""
    local = timezone.localtime(moment)
    if local.hour < 6:
        words = _("until early on %(day)s, %(time)s")
    elif local.hour < 12:
        words = _("until %(day)s morning, %(time)s")
    elif local.hour < 18:
        words = _("until %(day)s afternoon, %(time)s")
    elif local.hour < 21:
        words = _("until %(day)s evening, %(time)s")
    else:
        words = _("until %(day)s night, %(time)s")
    day, time = formatted(local, "l"), formatted(local, "H:i")
    if (local.date() - timezone.localdate()).days >= 7:  # Or it would be taken for today.
        day = _("next %(day)s") % {"day": day}
    zone = " UTC" if timezone.get_current_timezone_name() == "UTC" else ""
    return words % {"day": day, "time": time + zone}


def time_for_a_move(days: int) -> str:
    if not days:
        return _("No deadline")
    return ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
