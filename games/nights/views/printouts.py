"""A night's pages for printing."""

from django.http import Http404, HttpResponse

from games.nights.facts import NightFacts
from games.nights.render.standings import rows_of
from games.nights.render.tables import byes_in_round, cards_of_round
from games.web.identity import Request
from games.web.methods import READING

from .responses import night_view, show


@night_view(*READING)
def poster(request: Request, night: NightFacts) -> HttpResponse:
    return show(request, night, "nights/printouts/poster.html", {})


@night_view(*READING)
def standings(request: Request, night: NightFacts) -> HttpResponse:
    context = {"rows": rows_of(night), "has_results": night.has_results}
    return show(request, night, "nights/printouts/standings.html", context)


@night_view(*READING)
def tables(request: Request, night: NightFacts, number: int) -> HttpResponse:
    if not (cards := cards_of_round(night, number)):
        raise Http404
    context = {"number": number, "cards": cards, "byes": byes_in_round(night, number)}
    return show(request, night, "nights/printouts/tables.html", context)
