"""What the pages of You share: stale forms, a new key's card, and changing a browser's player."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from games.models import Player
from games.models.keys import groups_of
from games.services.people import accounts, keys, players
from games.services.refusals import Refusal, require
from games.web.identity import Request, keep_cookie
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

BRINGS_GAMES = {"bring": True, "leave": False}


def is_for_another_player(request: Request) -> bool:
    """Whether the form's page was drawn while this browser was someone else."""
    drawn_for = request.POST.get("player")
    return bool(drawn_for) and drawn_for != str(request.visitor.player_id)


def require_same_player(request: Request) -> None:
    require(not is_for_another_player(request), Refusal.PLAYER_CHANGED)


def make_key(request: Request, cancels: int | None = None) -> dict[str, Any]:
    """Make this browser's player a key, and return the context of its card. Raises HasKey."""
    player_id, device = request.visitor.register(), request.visitor.offer_cookie()
    key = keys.make(player_id, device.token, request.POST.get("key_token", ""), cancels)
    groups, origin = groups_of(key), origin_of(request)
    written = "-".join(groups)
    return {
        "written": written,
        "groups": groups,
        "site": origin.partition("//")[2],
        # A browser sends no server what follows `#`.
        "qr": qr_markup(f"{origin}{reverse('restore')}#{written}"),
        "name": players.name_of(player_id),
    }


def must_ask_again(request: Request) -> bool:
    """Whether a form that would change this browser's player is not yet an answer."""
    return "make_key" in request.POST or is_for_another_player(request)


def ask_to_become(request: Request, player: Player, **fields: str) -> HttpResponse:
    """Ask whether to become this player, and say what that would do to the browser's games."""
    own_id = request.visitor.player_id
    context: dict[str, Any] = {"player": player, "key_token": players.new_token(), **fields}
    if own_id:
        if "make_key" in request.POST and not is_for_another_player(request):
            with suppress(keys.HasKey):
                context["new_key"] = make_key(request)
        context["own"] = accounts.OwnershipSummary.of(own_id)
        context["own_name"] = players.name_of(own_id)
        context["sit_together"] = accounts.sit_together(player.pk, own_id)
    return render(request, "you/becoming.html", context)


def welcome(
    request: Request, player: Player, was_id: int | None, words: "StrOrPromise", to: str
) -> HttpResponse:
    """Redirect a browser that has become this player, with their latest settings."""
    response = redirect(to)
    # One that is the player already keeps its own. It lacks them after the first of two taps.
    own = request.COOKIES if was_id == player.pk else {}
    cookies = {name: value for name, value in player.settings.items() if name not in own}
    for name, value in cookies.items():
        keep_cookie(response, name, value)
    language = cookies.get(settings.LANGUAGE_COOKIE_NAME)
    is_spoken = language in dict(settings.LANGUAGES)
    with translation.override(language if is_spoken else translation.get_language()):
        messages.success(request, str(words))
        if accounts.has_rooms_left(was_id):
            messages.success(request, _("Older games will appear in the next few minutes."))
    return response
