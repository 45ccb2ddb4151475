"""What only the organiser may do. The services check that again, under the night's lock."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from games.render.nights.pages import entrant_page
from games.render.nights.tables import card_of, winner_as_it_stands
from games.services.nights import entries, results, schedule, seats
from games.services.nights.changes import entrant_in
from games.services.refusals import Refusal, require
from games.snapshots.night_loading import load_night
from games.snapshots.nights import NightFacts
from games.web import place_links
from games.web.forms import NameForm, causes
from games.web.identity import Request
from games.web.night_forms import ResultForm
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of
from games.web.views.errors import ViewFunction
from games.web.views.responses import number, valid

from .responses import POSTING, READING, NightView, night_view, show


def organisers_view(*methods: str) -> Callable[[NightView], ViewFunction]:
    def decorate(action: NightView) -> ViewFunction:
        @night_view(*methods)
        @wraps(action)
        def view(request: Request, night: NightFacts, **parts: Any) -> HttpResponse | None:
            require(night.is_organiser(request.visitor.player_id), Refusal.NOT_ORGANISER)
            return action(request, night, **parts)

        return view

    return decorate


@organisers_view(*POSTING)
def next_round(request: Request, night: NightFacts) -> HttpResponse | None:
    wanted, agreed = number(request, "round"), request.POST.get("cut_short") == "1"
    require(wanted is not None or not (agreed or request.POST.get("round")), Refusal.MALFORMED)
    try:
        schedule.start_round(night.code, request.visitor.player_id, wanted, cut_short=agreed)
    except schedule.StillPlaying:
        night = load_night(night.code)
        cards = [card_of(night, table) for table in night.tables_playing]
        context = {"cards": cards, "next_round": night.round + 1}
        return show(request, night, "nights/still_playing.html", context)
    return None


@organisers_view(*POSTING)
def rounds(request: Request, night: NightFacts) -> None:
    schedule.set_rounds(night.code, request.visitor.player_id, number(request, "rounds_of_games"))


@organisers_view(*POSTING)
def call_time(request: Request, night: NightFacts) -> None:
    results.call_time(night.code, request.visitor.player_id, number(request, "round"))


@organisers_view(*POSTING)
def add_time(request: Request, night: NightFacts) -> None:
    results.add_time(night.code, request.visitor.player_id, number(request, "shown"))


@organisers_view(*READING, *POSTING)
def result(
    request: Request, night: NightFacts, round_number: int, table_number: int
) -> HttpResponse | None:
    card = card_of(night, results.table_in(night, round_number, table_number))
    form, errors = ResultForm(request.POST.dict(), night.rules), []
    if request.method == "POST":
        if form.is_valid():
            player_id = request.visitor.player_id
            results.enter(night.code, player_id, card.table, form.scores(), form.winners())
            return None
        errors = causes(form)
    scores = [form.data.get(f"score_{n}", str(side.score)) for n, side in enumerate(card.sides)]
    context = {
        "card": card,
        "sides": list(zip(card.sides, scores, strict=True)),
        "winner": form.data.get("winner", winner_as_it_stands(night, card.table)),
        "is_level": not errors and len(set(scores)) == 1,
        "errors": errors,
    }
    return show(request, night, "nights/result.html", context, 422 if errors else 200)


@organisers_view(*POSTING)
def add(request: Request, night: NightFacts) -> None:
    entries.add(night.code, request.visitor.player_id, valid(NameForm(request.POST))["name"])


@organisers_view(*READING)
def entrant(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse:
    context = entrant_page(night, entrant_in(night, entrant_id))
    return show(request, night, "nights/entrant.html", context)


@organisers_view(*READING)
def new_phone(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse:
    moving = entrant_in(night, entrant_id)
    parts = [night.code, entrant_id, place_links.token_for(night, moving)]
    link = origin_of(request) + reverse("night-take-place", args=parts)
    context = {**entrant_page(night, moving), "link": link, "qr": qr_markup(link)}
    return show(request, night, "nights/new_phone.html", context)


@organisers_view(*POSTING)
def withdraw(request: Request, night: NightFacts, entrant_id: int) -> None:
    entries.withdraw(night.code, request.visitor.player_id, entrant_id)


@organisers_view(*POSTING)
def put_back(request: Request, night: NightFacts, entrant_id: int) -> None:
    entries.put_back(night.code, request.visitor.player_id, entrant_id)


@organisers_view(*POSTING)
def pair(request: Request, night: NightFacts, entrant_id: int) -> None:
    entries.pair(night.code, request.visitor.player_id, entrant_id, number(request, "partner"))


@organisers_view(*POSTING)
def stand_in(request: Request, night: NightFacts, entrant_id: int) -> None:
    standing_in = request.POST.get("stand_in") != "0"
    seats.set_stand_in(night.code, request.visitor.player_id, entrant_id, standing_in)


@organisers_view(*POSTING)
def seat(request: Request, night: NightFacts, entrant_id: int) -> None:
    place = number(request, "table"), number(request, "seat")
    seats.seat_latecomer(night.code, request.visitor.player_id, entrant_id, *place)
