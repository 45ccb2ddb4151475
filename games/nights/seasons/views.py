"""Same again, and a season's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Season
from games.models.codes import read_code
from games.nights.facts import NightFacts
from games.nights.loading import load_night
from games.nights.services import phones
from games.nights.views.responses import organisers_view
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.downloads import csv_download
from games.web.identity import Request
from games.web.methods import POSTING, READING, is_sure
from games.web.requests import address_of, counting_wrong_codes, require_not_guessing
from games.web.views.errors import ViewFunction, error_page, with_error_pages
from games.web.views.responses import number

from . import services
from .facts import SeasonFacts
from .loading import load_season
from .render import as_csv, heading_of, people_to_join, render_standings

NIGHTS_LISTED = 12  # The latest. `?nights=all` lists the rest too.

SeasonView = Callable[[Request, SeasonFacts], HttpResponse]


def season_view(*methods: str) -> Callable[[SeasonView], ViewFunction]:
    """Turn a function of the season into a view."""

    def decorate(action: SeasonView) -> ViewFunction:
        @never_cache
        @require_http_methods(list(methods))
        @with_error_pages
        @wraps(action)
        def view(request: Request, code: str) -> HttpResponse:
            try:
                with counting_wrong_codes(request):
                    season = load_season(read_code(code))
                if not season.is_organiser(request.visitor.player_id):
                    require_not_guessing(request)
                return action(request, season)
            except Season.DoesNotExist:
                words = _("No season has that code. Check it with the organiser, and try again.")
                return error_page(request, 404, _("Season not found"), words, ask_code=True)

        return view

    return decorate


@organisers_view(*POSTING)
def again(request: Request, night: NightFacts) -> HttpResponse:
    player_id = request.visitor.player_id
    require(limits.NIGHTS_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    require(limits.NIGHTS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    return redirect("night", services.open_next(night.code, player_id))


@season_view(*READING)
def season(request: Request, season: SeasonFacts) -> HttpResponse:
    return _show_season(request, season)


@season_view(*READING)
def standings(request: Request, season: SeasonFacts) -> HttpResponse:
    return csv_download(as_csv(season), f"season-{season.code}")


@season_view(*READING)
def printout(request: Request, season: SeasonFacts) -> HttpResponse:
    return _show(request, season, "printout", {"standings": render_standings(season)})


@season_view(*POSTING)
def join_two(request: Request, season: SeasonFacts) -> HttpResponse:
    """Join two entries, after asking to confirm, since it cannot be undone."""
    require(season.is_organiser(request.visitor.player_id), Refusal.NOT_ORGANISER)
    kept, other = (season.regulars.get(number(request, field) or 0) for field in ("kept", "other"))
    if not (kept and other and kept.name and other.name):  # As after a second tap.
        messages.info(request, _("Those are no longer two entries. This is how the season stands."))
        return redirect("season", season.code)
    if kept == other:
        return _show_season(request, season, _("Choose two different names."))
    latest = load_night(season.latest.code)
    clashes = services.clashes(season, latest, kept, other)
    if is_sure(request) and not clashes:
        services.join_two(season.code, request.visitor.player_id, kept.id, other.id)
        messages.info(request, _("The two are now one: %(name)s.") % {"name": kept.name})
        return redirect("season", season.code)
    context: dict[str, Any] = {
        "kept": kept,
        "other": other,
        "both": (kept, other),
        "clashes": [(season.nights.index(night) + 1, night) for night in clashes],
    }
    if merge := services.roster_merge(season, latest, kept, other):
        context.update(on_phone=merge.on_phone.name, phone_count=phones.count_phones(merge))
    return _show(request, season, "joining", context, 409 if clashes else 200)


def _show_season(request: Request, season: SeasonFacts, error: str = "") -> HttpResponse:
    organising = season.is_organiser(request.visitor.player_id)
    nights = list(enumerate(season.nights, 1))[::-1]
    listed = nights if request.GET.get("nights") == "all" else nights[:NIGHTS_LISTED]
    context = {
        "standings": render_standings(season),
        "nights": listed,
        "has_more": len(listed) < len(nights),
        "people": people_to_join(season) if organising else [],
        "errors": [error] if error else [],
    }
    return _show(request, season, "season", context, 422 if error else 200)


def _show(
    request: Request, season: SeasonFacts, page: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(
        request, f"nights/seasons/{page}.html", heading_of(season) | context, status=status
    )
