"""What anyone with a night's link can see, and what its players do."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.nights import place_links
from games.nights.facts import NightFacts
from games.nights.refusals import NightRefusal
from games.nights.render.entrants import take_place_page
from games.nights.render.pages import screen_page
from games.nights.render.standings import as_csv
from games.nights.render.tables import render_round
from games.nights.services import entries, phones
from games.nights.services.changes import entrant_in
from games.services.people import players
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.downloads import csv_download
from games.web.forms import NameForm
from games.web.identity import Request
from games.web.methods import POSTING, READING
from games.web.qr_codes import qr_response
from games.web.requests import origin_of
from games.web.views.responses import number, valid

from .responses import night_view, show, show_night


@night_view(*READING)
def night(request: Request, night: NightFacts) -> HttpResponse:
    if request.path != (url := reverse("night", args=[night.code])):
        return redirect(url)
    return _unless_unchanged(request, night) or show_night(request, night)


@night_view(*READING)
def screen(request: Request, night: NightFacts) -> HttpResponse:
    request.visitor.offer_cookie()  # For the socket.
    template = "nights/screen/live.html" if request.htmx else "nights/screen/screen.html"
    return _unless_unchanged(request, night) or show(request, night, template, screen_page(night))


@night_view(*READING)
def standings(request: Request, night: NightFacts) -> HttpResponse:
    return csv_download(as_csv(night), f"standings-{night.code}")


@night_view(*READING)
def round_of_games(request: Request, night: NightFacts, number: int) -> HttpResponse:
    if not 1 <= number <= night.round:
        raise Http404
    organising = night.is_organiser(request.visitor.player_id)
    context = {
        "round": render_round(night, number, organising),
        "numbers": range(1, night.round + 1),
        "organising": organising,
    }
    return show(request, night, "nights/tables/round.html", context)


@night_view(*READING)
def invitation(request: Request, night: NightFacts) -> HttpResponse:
    return qr_response(origin_of(request) + reverse("night", args=[night.code]))


@night_view(*POSTING)
def join(request: Request, night: NightFacts) -> None:
    name = valid(NameForm(request.POST))["name"]
    player_id = request.visitor.register()
    require(limits.JOINS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    entries.join(night.code, player_id, name)
    players.rename(player_id, name)


@night_view(*POSTING)
def leave(request: Request, night: NightFacts) -> None:
    if night.entrant_of(request.visitor.player_id):
        entries.leave(night.code, request.visitor.player_id)


@night_view(*POSTING)
def partner(request: Request, night: NightFacts) -> None:
    player_id = request.visitor.player_id
    require(night.entrant_of(player_id), NightRefusal.NOT_ENTERED)
    require(limits.JOINS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    entries.choose_partner(night.code, player_id, number(request, "partner"))


@night_view(*READING, *POSTING)
def take_place(
    request: Request, night: NightFacts, entrant_id: int, token: str
) -> HttpResponse | None:
    """Move an entrant to this phone. A GET only asks, so a link preview cannot use it up."""
    entrant = entrant_in(night, entrant_id)
    if entrant.player_id == request.visitor.player_id:
        return None
    require(place_links.is_valid(token, night, entrant), NightRefusal.LINK_SPENT)
    if request.method != "POST":
        request.visitor.offer_cookie()
        context = take_place_page(night, entrant, request.visitor.player_id)
        return show(request, night, "nights/entrants/take_place.html", context)
    same = {"yes": True, "no": False}.get(request.POST.get("same", ""))
    phones.move(night.code, entrant.id, entrant.player_id, request.visitor.register(), same)
    return None


def _unless_unchanged(request: Request, night: NightFacts) -> HttpResponse | None:
    return HttpResponse(status=204) if request.GET.get("since") == night.stamp else None
