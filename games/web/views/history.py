"""A player's own games, and their statistics."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history.results import categories_of, results_of
from games.history.statistics import statistics_of, totals_of
from games.models import Category, Mode, Result
from games.render.history.past_games import listed_games
from games.render.history.statistics import category_tabs, figures_of
from games.render.variant_words import game_names
from games.web.identity import Request
from games.web.requests import count_past_page

from .errors import with_error_pages

PAGE = 10
MOST_PEOPLE = 10

FILTERS: dict[str, dict[str, Any]] = {
    "variant": game_names(),
    "mode": dict(Mode.choices),
    "result": dict(Result.choices),
}


@never_cache
@require_safe
@with_error_pages
def games(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    count_past_page(request, player_id)
    chosen = {key: request.GET[key] for key in FILTERS if request.GET.get(key) in FILTERS[key]}
    page = Paginator(results_of(player_id, **chosen), PAGE).get_page(request.GET.get("page"))
    labels = {"variant": _("Game"), "mode": _("Opponents"), "result": _("Result")}
    context = {
        "totals": totals_of(player_id),
        "categories": categories_of(player_id),
        "filters": [(key, labels[key], FILTERS[key], chosen.get(key)) for key in FILTERS],
        "filtered": [FILTERS[key][value] for key, value in chosen.items()],
        "page": page,
        "listed": listed_games(list(page)),
    }
    return render(request, "history/games.html", context)


@never_cache
@require_safe
@with_error_pages
def statistics(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    count_past_page(request, player_id)
    asked = (each for each in Category if request.GET.get(each) == "1")
    category = next(asked, None)
    most = None if request.GET.get("everyone") else MOST_PEOPLE
    context = figures_of(statistics_of(player_id, category, most)) if player_id else {}
    tabs = category_tabs(context.get("categories", set()), category)
    context |= {"category": category, "tabs": tabs}
    return render(request, "history/statistics.html", context)
