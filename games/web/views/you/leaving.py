"""Unlinking a device, and being forgotten."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.services.people import accounts, devices, keys, players
from games.services.refusals import Refused
from games.web import preferences
from games.web.identity import Request, Visitor
from games.web.methods import is_sure, require_get_or_post
from games.web.views.errors import with_error_pages

from .responses import require_same_player


@never_cache
@require_get_or_post
@with_error_pages
def unlink(request: Request, device_id: int) -> HttpResponse:
    player_id = request.visitor.player_id
    device = devices.devices_of(player_id).filter(pk=device_id).first()
    if player_id is None or device is None:  # A second tap, or a stale page.
        return redirect("you")
    is_this = device.token_hash == request.visitor.device
    if request.method == "POST":
        token = request.visitor.offer_cookie().token
        with suppress(devices.LastWayIn):
            devices.unlink(player_id, device.pk, token, even_if_last=is_sure(request))
            messages.success(request, _("The device is unlinked."))
            return _as_a_stranger(request, "you") if is_this else redirect("you")
    context = {
        "device": device,
        "is_this": is_this,
        "is_only": devices.devices_of(player_id).count() == 1,
        "has_key": keys.key_of(player_id) is not None,
    }
    return render(request, "you/unlink.html", context)


@never_cache
@require_get_or_post
@with_error_pages
def forget(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    if request.method != "POST":
        return render(request, "you/forget.html", {"has_key": keys.key_of(player_id) is not None})
    if player_id is not None:
        require_same_player(request)
        try:
            accounts.forget(player_id)
        except Refused:
            if Visitor(request).player_id is not None:  # Otherwise a double tap has done it.
                raise
    messages.success(request, _("You have been forgotten."))
    if accounts.has_rooms_left(player_id):
        messages.success(request, _("The last of your games will be gone in a few minutes."))
    return _as_a_stranger(request, "history")


def _as_a_stranger(request: Request, to: str) -> HttpResponse:
    """Redirect, and delete the cookies that say who played here."""
    response = redirect(to)
    request.visitor.drop_cookie(response)
    # Remembered options hold names too; the look of the table says nothing of who played.
    spared = (preferences.COOKIE, players.COOKIE)
    for name in request.COOKIES:
        if name.startswith("dominoes_") and not name.startswith(spared):
            response.delete_cookie(name, samesite="Lax")
    return response
