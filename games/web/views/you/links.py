"""Continuing on another device, with a link."""

from typing import Any
from urllib.parse import urlsplit

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_variables

from games.models import Player
from games.services.people import accounts
from games.web.identity import Request, Visitor, keep_cookie
from games.web.methods import require_get_or_post
from games.web.pasted_links import device_token
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of
from games.web.views.errors import with_error_pages

from .responses import BRINGS_GAMES, ask_to_become, must_ask_again, welcome

LOOPBACK = ("localhost", "127.0.0.1", "::1")
LINK_COOKIE = "dominoes_link"
LINKED = _("Your devices are now the same player.")


@never_cache
@require_get_or_post
@with_error_pages
def offer_link(request: Request) -> HttpResponse:
    """Show or create a link to this player.

    Only its hash is stored, so a cookie keeps it for a reload.
    """
    if request.method != "POST":
        return _offer_page(request)
    token = accounts.issue_link(request.visitor.register())
    response = redirect("continue")
    keep_cookie(response, LINK_COOKIE, token, int(accounts.LINK_LIFE.total_seconds()))
    return response


@sensitive_variables()
@never_cache
@require_get_or_post
@with_error_pages
def use_link(request: Request, token: str) -> HttpResponse:
    token = device_token(request.path) or token  # Without any punctuation that has stuck to it.
    player, player_id = accounts.player_behind(token), request.visitor.player_id
    if player and player.pk == player_id and request.method != "POST":
        return render(request, "you/no_link.html", {"is_same": True})
    if player and (request.method != "POST" or must_ask_again(request)):
        # Set now, since a double tap would lose the cookie of its first response.
        request.visitor.offer_cookie()
        return ask_to_become(request, player)
    if player:
        player_id, device = request.visitor.register(), request.visitor.offer_cookie()
        if accounts.use_link(token, device.token, BRINGS_GAMES.get(request.POST.get("games", ""))):
            return welcome(request, player, player_id, LINKED, "history")
    # Who this is must be looked up again, since the first of two taps may only now have linked it.
    now_id = Visitor(request).player_id
    if now_id and request.method == "POST" and accounts.was_linked_by(token, now_id):
        return welcome(request, Player.objects.get(pk=now_id), None, LINKED, "history")
    return render(request, "you/no_link.html", status=410)


def _offer_page(request: Request) -> HttpResponse:
    token = request.COOKIES.get(LINK_COOKIE, "")
    context: dict[str, Any] = {}
    if (player := accounts.player_behind(token)) and player.pk == request.visitor.player_id:
        link = origin_of(request) + reverse("use-link", args=[token])
        context = {
            "link": link,
            "qr": qr_markup(link),
            "is_local": urlsplit(link).hostname in LOOPBACK,
        }
    return render(request, "you/continue.html", context)
