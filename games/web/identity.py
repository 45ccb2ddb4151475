"""Which player a request comes from, and the cookie that says so."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

from games.services import players
from games.services.refusals import Refusal, require

from . import limits
from .requests import address_of, preferences_of

LONGEST_COOKIE = 400 * 24 * 60 * 60  # Browsers keep none for longer, so each page renews ours.


class Visitor:
    def __init__(self, request: HttpRequest) -> None:
        self._address = address_of(request)
        self.token = request.COOKIES.get(players.COOKIE)
        self.is_new = False

    @cached_property
    def player_id(self) -> int | None:
        """None for a browser that has never played or watched."""
        return players.identify(self.token)

    def register(self) -> int:
        """The player's id, making the player first if this browser is new."""
        if self.player_id is None:
            require(limits.PLAYERS_AN_ADDRESS.allows(self._address), Refusal.TOO_FAST)
            self.player_id, self.token = players.register()
            self.is_new = True
        return self.player_id


class Request(HttpRequest):
    """A request as the middleware leaves it."""

    visitor: Visitor
    htmx: HtmxDetails


class VisitorMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        visitor = request.visitor = Visitor(request)
        response = self.get_response(request)
        renew = request.method == "GET" and not request.htmx and vars(visitor).get("player_id")
        if visitor.token and (visitor.is_new or renew):
            keep_cookie(response, players.COOKIE, visitor.token)
        return response


def keep_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name, value, LONGEST_COOKIE, secure=settings.HTTPS, httponly=True, samesite="Lax"
    )


def preferences_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": preferences_of(request)}
