"""A player's language, and how they like their table."""

from dataclasses import asdict, replace

from django.conf import settings
from django.contrib import messages
from django.dispatch import Signal
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.services import rooms
from games.services.people import players
from games.web import preferences
from games.web.forms import SettingsForm, first_error
from games.web.identity import Request, keep_cookie
from games.web.lasting_cookies import settings_cookies
from games.web.requests import find_room, preferences_of

from .errors import with_error_pages

language_chosen = Signal()  # Sent with a `device`, as its token's hash, and its new `language`.


@never_cache
@with_error_pages
def edit(request: Request) -> HttpResponse:
    """Show the settings, or save those that are sent. With `?room=`, that leads to the table."""
    player_id, code = request.visitor.player_id, request.GET.get("room")
    room = find_room(request, code, player_id).room if code else None
    current = {
        **asdict(preferences_of(request)),
        "name": players.name_of(player_id),
        "language": translation.get_language(),
    }
    form = SettingsForm(request.POST if request.method == "POST" else None, initial=current)
    if form.errors and request.htmx:
        return HttpResponse(first_error(form), "text/plain; charset=utf-8", status=422)
    if not form.is_valid():
        context = {"form": form, "room": room}
        return render(
            request, "settings/settings.html", context, status=422 if form.errors else 200
        )
    chosen = form.cleaned_data
    if "name" in request.POST and chosen["name"] != current["name"]:
        players.rename(request.visitor.register(), chosen["name"])
    if player_id and chosen["pace"]:
        rooms.set_pace(player_id, chosen["pace"])
    response = _saved(request, room.code if room else None, chosen["language"])
    changes = {key: chosen[key] for key in preferences.CHOICES if chosen[key]}
    cookies = {preferences.COOKIE: replace(preferences_of(request), **changes).to_cookie()}
    if chosen["language"] not in ("", current["language"]):
        cookies[settings.LANGUAGE_COOKIE_NAME] = chosen["language"]
        language_chosen.send(None, device=request.visitor.device, language=chosen["language"])
    for name, value in cookies.items():
        keep_cookie(response, name, value)
    if request.visitor.player_id:
        players.save_settings(request.visitor.player_id, settings_cookies(request) | cookies)
    return response


def _saved(request: Request, code: str | None, language: str) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=204)
    if code:
        return redirect("room", code)
    if not request.POST.keys() & {"name", "save"}:  # The language switch on the home page.
        return redirect("home")
    with translation.override(language or translation.get_language()):
        messages.success(request, _("Your settings are saved."))
    return redirect("settings")
