"""Making a key, keeping it, and coming back with it.

A key travels only in the body of a POST and of its answer, so no view here redirects with one.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import format_lazy, slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_POST

from games.models.keys import groups_of
from games.services.people import accounts, keys, players
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.requests import address_of, origin_of, require_not_guessing
from games.web.views.errors import ViewFunction, with_error_pages

from . import responses
from .responses import BRINGS_GAMES, require_same_player

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def handles_keys(view: ViewFunction) -> ViewFunction:
    """Keep a view's keys out of caches and Django's error reports."""
    return sensitive_variables()(sensitive_post_parameters()(never_cache(with_error_pages(view))))


@handles_keys
@require_get_or_post
def make(request: Request) -> HttpResponse:
    """Show a new key, or first ask: on a GET, and before cancelling a key."""
    context: dict[str, Any] = {"next": _next_page(request)}
    if request.method == "POST":
        require_same_player(request)
        with suppress(keys.HasKey):
            context["new_key"] = responses.make_key(request, _key_to_cancel(request))
            return render(request, "you/key.html", context)
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    context.update(old_key=keys.key_of(request.visitor.player_id), key_token=players.new_token())
    return render(request, "you/making_key.html", context)


@handles_keys
@require_POST
def keep(request: Request) -> HttpResponse:
    """Take the form under a new key, which password managers see. Gives a file, or goes on."""
    if "file" not in request.POST:
        return redirect(_next_page(request))
    found = keys.key_in(request.POST.get("password", ""))
    require(found and found[1].pk == request.visitor.player_id, Refusal.KEY_CANCELLED)
    assert found
    key, player = found
    lines = (
        _("Your key to Dominoes"),
        player.name,
        "-".join(groups_of(key)),
        _("Type it at %(address)s") % {"address": origin_of(request) + reverse("restore")},
        _("Keep it to yourself: whoever has it can see your tiles and play as you."),
    )
    response = HttpResponse(
        "\r\n\r\n".join(filter(None, lines)) + "\r\n", "text/plain; charset=utf-8"
    )
    name = slugify(" ".join((_("Dominoes key"), player.name)))
    response["Content-Disposition"] = f'attachment; filename="{name}.txt"'
    return response


@handles_keys
@require_get_or_post
def restore(request: Request) -> HttpResponse:
    if request.method == "POST":
        return restore_from(request, request.POST.get("key", ""))
    request.visitor.offer_cookie()
    return render(request, "you/restore.html")


def restore_from(request: Request, typed: str) -> HttpResponse:
    """Make this browser the player whose key is in the text. It asks first if it has games."""
    require_not_guessing(request)
    require(not limits.WRONG_KEYS_AN_ADDRESS.is_spent(address_of(request)), Refusal.TOO_FAST)
    if found := keys.key_in(typed):
        key, player = found
        own_id = request.visitor.player_id
        if own_id and own_id != player.pk and _must_ask(request, own_id):
            return responses.ask_to_become(request, player, key=key)
        own_id, device = request.visitor.register(), request.visitor.offer_cookie()
        bring = BRINGS_GAMES.get(request.POST.get("games", ""))
        if keys.restore(key, player.pk, device.token, bring):
            return responses.welcome(request, player, own_id, _greeting(player.name), "home")
    limits.WRONG_KEYS_AN_ADDRESS.allows(address_of(request))
    return render(request, "you/restore.html", {"typed": typed, "is_wrong": True}, status=422)


def _greeting(name: str) -> "StrOrPromise":
    """It names the player, so that a key which is someone else's is noticed."""
    if name:
        return format_lazy(gettext_lazy("Welcome back, {name}."), name=name)
    return gettext_lazy("Welcome back. This device has your games.")


def _must_ask(request: Request, own_id: int) -> bool:
    is_answered = "games" in request.POST and not responses.must_ask_again(request)
    return not is_answered and accounts.OwnershipSummary.of(own_id).has_games


def _key_to_cancel(request: Request) -> int | None:
    """The key that the form agrees to cancel: only the one that its page spoke of, if it says."""
    old = keys.key_of(request.visitor.player_id)
    if old and request.POST.get("replace") == "on":
        return old.pk if request.POST.get("old_key", str(old.pk)) == str(old.pk) else None
    return None


def _next_page(request: Request) -> str:
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    return asked if is_ours else reverse("you")
