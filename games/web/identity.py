"""Which player a request comes from, and the cookie that says so.

Cookies ignore the port, so a token that is unknown here may be another server's on this host.
It is never replaced or deleted: ours goes beside it, under the first name that is free.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property
from django_htmx.middleware import HtmxDetails

from games.services.people import devices, players
from games.services.refusals import Refusal, require

from . import limits
from .lasting_cookies import lasting_cookies, settings_cookies
from .requests import address_of, preferences_of
from .user_agents import kind_and_browser

LONGEST_COOKIE = 400 * 24 * 60 * 60  # Browsers keep none for longer, so each page renews ours.


class DeviceCookie(NamedTuple):
    """A browser's identity cookie. `player_id` is None until the browser first plays.

    Until then it is an "offer": a signed token, of which nothing is stored.
    """

    name: str
    token: str
    player_id: int | None = None

    @property
    def value(self) -> str:
        return self.token if self.player_id else _offers().sign(self.token)


class Visitor:
    """The browser behind a request, as `request.visitor`: its cookie and its player."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._use_is_noted = True
        self._sent = {
            name: value
            for name, value in sorted(request.COOKIES.items())
            if name.startswith(players.COOKIE)
        }

    @cached_property  # Django's: on Python 3.11, functools' holds one lock for all requests.
    def cookie(self) -> DeviceCookie | None:
        """This server's device cookie, among those that the browser sent."""
        for name, value in self._sent.items():
            token = value.partition(":")[0]  # An offer may have been taken up by a socket.
            player_id, is_noted = players.look_up(token)
            if player_id:
                self._use_is_noted = is_noted
                return DeviceCookie(name, token, player_id)
        for name, value in self._sent.items():
            with suppress(BadSignature):
                return DeviceCookie(name, _offers().unsign(value))
        return None

    @property
    def player_id(self) -> int | None:
        """The player's id, or None for a browser that has never played or watched."""
        return self.cookie.player_id if self.cookie else None

    @property
    def device(self) -> str:
        """The hash of this browser's token."""
        return players.hash_token(self.offer_cookie().token)

    def offer_cookie(self) -> DeviceCookie:
        """Give a new browser a token, without making a player: it may be only a link preview."""
        if self.cookie is None:
            names = chain([players.COOKIE], (f"{players.COOKIE}_{n}" for n in count(2)))
            free = next(name for name in names if name not in self._sent)
            self.cookie = DeviceCookie(free, players.new_token())
        return self.cookie

    def register(self) -> int:
        """The player's id, making the player first if this browser is new."""
        name, token, player_id = self.offer_cookie()
        if player_id is None:
            require(limits.PLAYERS_AN_ADDRESS.allows(address_of(self._request)), Refusal.TOO_FAST)
            player_id, token = players.register(token)
            self.cookie = DeviceCookie(name, token, player_id)
            self.note_use(now=True)
        return player_id

    def note_use(self, *, now: bool = False) -> None:
        """Record what this device is and that it is in use, unless that was done lately."""
        if (now or not self._use_is_noted) and self.cookie:
            kind, browser = kind_and_browser(self._request.headers.get("User-Agent", ""))
            devices.note_use(self.cookie.token, kind, browser, settings_cookies(self._request))
            self._use_is_noted = True

    def drop_cookie(self, response: HttpResponse) -> None:
        if self.cookie:
            response.delete_cookie(self.cookie.name, samesite="Lax")
        self.cookie = None

    def save_cookie(self, response: HttpResponse, *, renew: bool) -> bool:
        """Set the device cookie if it has changed or is to be renewed. Returns whether it did."""
        cookie = vars(self).get("cookie")  # A view that never asked who this is costs no query.
        if cookie and (renew or cookie.value != self._sent.get(cookie.name)):
            keep_cookie(response, cookie.name, cookie.value)
            return True
        return False


def _offers() -> Signer:
    return Signer(salt="device offer")


class Request(HttpRequest):
    """An HttpRequest with the attributes that our middleware adds, for type checking."""

    visitor: Visitor
    htmx: HtmxDetails


class VisitorMiddleware:
    """Sets `request.visitor`, and saves or renews the browser's cookies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        visitor = request.visitor = Visitor(request)
        response = self.get_response(request)
        if response.status_code < 500:
            visitor.note_use()
        is_page = request.method == "GET" and not request.htmx
        if visitor.save_cookie(response, renew=is_page) and is_page:
            for name, value in lasting_cookies(request).items():
                if name not in response.cookies:
                    keep_cookie(response, name, value)
        return response


def keep_cookie(
    response: HttpResponse, name: str, value: str, seconds: int = LONGEST_COOKIE
) -> None:
    response.set_cookie(name, value, seconds, secure=settings.HTTPS, httponly=True, samesite="Lax")


def preferences_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": preferences_of(request)}
