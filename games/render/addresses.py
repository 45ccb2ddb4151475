"""The addresses of a room's routes, fast enough for every push."""

from functools import cache

from django.urls import reverse

_ANY_CODE = "-code-"


def room_url(code: str, route: str = "room") -> str:
    """The same as `reverse(route, args=[code])`, which is too slow to call for each form."""
    return _pattern(route).replace(_ANY_CODE, code)


@cache
def _pattern(route: str) -> str:
    return reverse(route, args=[_ANY_CODE])
