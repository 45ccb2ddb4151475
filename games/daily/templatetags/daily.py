from typing import Any

from django import template
from django.utils import timezone

from games.daily import render
from games.daily.history import LinkingLosses, TryHistory

register = template.Library()


@register.simple_tag
def home_line(player_id: int | None) -> dict[str, Any]:
    return render.home_line(TryHistory.of(player_id), timezone.localdate())


@register.simple_tag
def linking_warning(player_id: int, heir_id: int) -> dict[str, Any]:
    return render.linking_warning(LinkingLosses.of(player_id, heir_id, timezone.localdate()))
