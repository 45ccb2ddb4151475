from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils import timezone

register = template.Library()


@register.filter(expects_localtime=True)
def own_date(moment: datetime | None, form: str = "DATE_FORMAT") -> str:
    """Django's `date` filter, with " UTC" added until the player's time zone is known."""
    words = date(moment, form)
    return f"{words} UTC" if words and timezone.get_current_timezone_name() == "UTC" else words
