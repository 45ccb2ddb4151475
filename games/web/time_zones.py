"""Each request runs in its player's time zone, which time_zone.js puts in a cookie.

Without that cookie, and throughout the admin, it runs in UTC.
"""

from collections.abc import Callable
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "dominoes_time_zone"

_known_zones = cache(available_timezones)


def zone_of(request: HttpRequest) -> str:
    zone = request.COOKIES.get(COOKIE)
    return zone if zone and zone in _known_zones() else "UTC"


class TimeZoneMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self.get_response(request)
        finally:
            timezone.deactivate()  # The thread goes on to serve someone else.

    def process_view(self, request: HttpRequest, *view: Any) -> None:
        assert request.resolver_match
        if request.resolver_match.app_name != "admin":
            timezone.activate(zone_of(request))
