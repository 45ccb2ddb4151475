"""What a night's views share: finding the night, showing it, and refusing."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from games.models import Night
from games.nights.facts import NightFacts
from games.nights.loading import load_night
from games.nights.refusals import NightRefusal
from games.nights.render.pages import heading_of, night_page
from games.nights.requests import find_night
from games.services.people import players
from games.services.refusals import Refusal, Refused, require
from games.web.identity import Request
from games.web.requests import origin_of
from games.web.views.errors import ViewFunction, error_page, with_error_pages

# Refusals about the night's current state, which its next change may make untrue.
PASSING = (
    NightRefusal.TOO_FEW_ENTRANTS,
    NightRefusal.TOO_FEW_LEFT,
    NightRefusal.TOO_FEW_FOR_A_TABLE,
    NightRefusal.NIGHT_FULL,
    NightRefusal.NIGHT_OVER,
    NightRefusal.NO_ROUNDS_LEFT,
    NightRefusal.WITHDRAWN,
    NightRefusal.NOT_ENTERED,
    NightRefusal.PHONE_IN_PLAY,
)

NightView = Callable[..., HttpResponse | None]


def night_view(*methods: str) -> Callable[[NightView], ViewFunction]:
    """Turn a function of the night into a view. Returning None redirects to the night."""

    def decorate(action: NightView) -> ViewFunction:
        @never_cache
        @require_http_methods(list(methods))
        @with_error_pages
        @wraps(action)
        def view(request: Request, code: str, **parts: Any) -> HttpResponse:
            try:
                night = find_night(request, code, request.visitor.player_id)
                return _answer(action, request, night, **parts)
            except Night.DoesNotExist:
                words = _(
                    "No club night has that code. Check it with the organiser, and try again."
                )
                return error_page(request, 404, _("Night not found"), words, ask_code=True)

        return view

    return decorate


def organisers_view(*methods: str) -> Callable[[NightView], ViewFunction]:
    """As `night_view`, for the organiser alone. The services check again, under the lock."""

    def decorate(action: NightView) -> ViewFunction:
        @night_view(*methods)
        @wraps(action)
        def view(request: Request, night: NightFacts, **parts: Any) -> HttpResponse | None:
            require(night.is_organiser(request.visitor.player_id), Refusal.NOT_ORGANISER)
            return action(request, night, **parts)

        return view

    return decorate


def show_night(
    request: Request,
    night: NightFacts,
    notice: str = "",
    status: int = 200,
    *,
    passing: bool = False,
) -> HttpResponse:
    """Render the night's page. A `passing` notice is shown only until the night next changes."""
    player_id = request.visitor.player_id
    request.visitor.offer_cookie()  # Or a new browser's two taps on Join would be two players.
    # A table's link to the standings has `?stay=<round>`, so that it does not redirect back.
    stays = bool(notice) or request.GET.get("stay") == str(night.round)
    table = night.table_in_play(night.entrant_of(player_id))
    if request.htmx and table and not stays:  # The page's script would only go on from here.
        return HttpResponseClientRedirect(reverse("room", args=[table.room_code]))
    context = night_page(night, player_id)
    typed = request.POST.get("name", "")
    is_adding = request.resolver_match and request.resolver_match.url_name == "night-add"
    if is_adding:
        context["added_name"], typed = typed, ""
    if night.over and night.season_id:
        later = Night.objects.filter(season=night.season_id, pk__gt=night.id)
        context["next_night"] = later.order_by("pk").first()
    context.update(
        notice=notice,
        passing=passing,
        stay=str(night.round) if stays else "",
        own_name=typed or context.get("given_name") or players.name_of(player_id),
    )
    template = "nights/live.html" if request.htmx else "nights/night.html"
    return show(request, night, template, context, status)


def show(
    request: Request, night: NightFacts, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = {**heading_of(night, origin_of(request)), "way_back": way_back(request, night)}
    return render(request, template, shared | context, status=status)


def way_back(request: Request, night: NightFacts) -> str:
    """The URL to return to after an action. For a playing organiser it has `?stay=`."""
    player_id = request.visitor.player_id
    stays = night.is_organiser(player_id) and night.table_in_play(night.entrant_of(player_id))
    return reverse("night", args=[night.code], query={"stay": night.round} if stays else None)


def _answer(action: NightView, request: Request, night: NightFacts, **parts: Any) -> HttpResponse:
    """Run the action, and show any refusal on the night's page."""
    try:
        return action(request, night, **parts) or redirect(way_back(request, night))
    except Refused as refused:
        passing = refused.refusal in PASSING
        night = load_night(night.code)
        return show_night(request, night, refused.words, refused.status, passing=passing)
