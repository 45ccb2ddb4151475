"""The admin site: its throttled sign-in, and the overview on its first page."""

from typing import Any

from axes.middleware import AxesMiddleware
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import translation

from games.web.requests import address_of

from .overview import overview


class GamesAdminSite(admin.AdminSite):
    site_header = site_title = "Dominoes admin"
    index_title = "Overview"
    index_template = "admin/overview.html"
    enable_nav_sidebar = False

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        # Otherwise Django's words would follow the browser, in the midst of our English ones.
        translation.activate("en")
        return {**super().each_context(request), "sections": self.get_app_list(request)}

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        allowed = request.user.has_perm("games.view_game")
        return super().index(request, {"overview": overview if allowed else None})

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # Applied here rather than in MIDDLEWARE, so that moves do not pass through it.
        sign_in = super().login
        response: HttpResponse = AxesMiddleware(lambda _: sign_in(request, extra_context))(request)
        return response


def sign_in_address(request: HttpRequest) -> str | None:
    """The address that failed sign-ins count against, in a form that fits an IP column."""
    address = address_of(request).partition("/")[0]
    return None if address == "unknown" else address
