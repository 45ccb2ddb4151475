"""The cookies that hold a browser's choices, and must last as long as its device cookie.

The time zone's is not one of them: time_zone.js writes it afresh on every page.
"""

from django.conf import settings
from django.http import HttpRequest

from games.models import Mode

from . import preferences

GAMES_COOKIE = "dominoes_games"
_SETTINGS = (preferences.COOKIE, settings.LANGUAGE_COOKIE_NAME)


def mode_cookie(mode: str) -> str:
    return f"dominoes_options_{mode}"


def lasting_cookies(request: HttpRequest) -> dict[str, str]:
    """The lasting cookies that the browser sent, leaving out any with unsafe characters."""
    names = [*_SETTINGS, GAMES_COOKIE, *map(mode_cookie, Mode.values)]
    return {
        name: value
        for name, value in request.COOKIES.items()
        if name in names and value.isascii() and value.isprintable()
    }


def settings_cookies(request: HttpRequest) -> dict[str, str]:
    """Those of the lasting cookies that a player's new device starts with."""
    return {name: value for name, value in lasting_cookies(request).items() if name in _SETTINGS}
