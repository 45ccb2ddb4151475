"""Continuing on another device, and being forgotten."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Player
from games.services.people import accounts, players
from games.services.refusals import Refused
from games.web import preferences
from games.web.identity import Request, Visitor, keep_cookie
from games.web.pasted_links import device_token
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of

from .errors import with_error_pages

LOOPBACK = ("localhost", "127.0.0.1", "::1")
LINK_COOKIE = "dominoes_link"
BRINGS_GAMES = {"bring": True, "leave": False}

asks_first = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@asks_first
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


@never_cache
@asks_first
@with_error_pages
def use_link(request: Request, token: str) -> HttpResponse:
    token = device_token(request.path) or token  # Without any punctuation that has stuck to it.
    player, player_id = accounts.player_behind(token), request.visitor.player_id
    if player and request.method != "POST":
        # Set now, since a double tap would lose the cookie of its first response.
        request.visitor.offer_cookie()
        return _link_page(request, player)
    linked = False
    if player:
        player_id, device = request.visitor.register(), request.visitor.offer_cookie()
        bring = BRINGS_GAMES.get(request.POST.get("games", ""))
        linked = accounts.use_link(token, device.token, bring)
    # Who this is must be looked up again, since the first of two taps may only now have linked it.
    if linked or (
        request.method == "POST" and accounts.was_linked_by(token, Visitor(request).player_id)
    ):
        messages.success(request, _("Both devices are now the same player."))
        if accounts.has_rooms_left(player_id):
            messages.success(request, _("Older games will appear in the next few minutes."))
        return redirect("history")
    return render(request, "accounts/use_link.html", status=410)


@never_cache
@asks_first
@with_error_pages
def forget(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    if request.method != "POST":
        return render(request, "accounts/forget.html", {"is_known": player_id is not None})
    if player_id is not None:
        try:
            accounts.forget(player_id)
        except Refused:
            if Visitor(request).player_id is not None:  # Otherwise a double tap has done it.
                raise
    messages.success(request, _("You have been forgotten."))
    if accounts.has_rooms_left(player_id):
        messages.success(request, _("The last of your games will be gone in a few minutes."))
    response = redirect("history")
    request.visitor.drop_cookie(response)
    # Remembered options hold names too; the look of the table says nothing of who played.
    spared = (preferences.COOKIE, players.COOKIE)
    for name in request.COOKIES:
        if name.startswith("dominoes_") and not name.startswith(spared):
            response.delete_cookie(name, samesite="Lax")
    return response


def _link_page(request: Request, player: Player) -> HttpResponse:
    """Asks whether to become this player, and says what that would do to the browser's games."""
    own_id = request.visitor.player_id
    context: dict[str, Any] = {"player": player, "is_same": player.pk == own_id}
    if own_id and own_id != player.pk:
        context["own"] = accounts.OwnershipSummary.of(own_id)
        context["sit_together"] = accounts.sit_together(player.pk, own_id)
    return render(request, "accounts/use_link.html", context)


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
    return render(request, "accounts/continue.html", context)
