"""What the organiser does for the night as a whole, and for its tables."""

from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from games.nights import table_links
from games.nights.facts import NightFacts
from games.nights.forms import ResultForm
from games.nights.loading import load_night
from games.nights.render.tables import card_of, goes_against_the_score, winner_as_it_stands
from games.nights.services import results, schedule
from games.services.refusals import Refusal, require
from games.web.forms import causes
from games.web.identity import Request
from games.web.methods import POSTING, READING, is_sure
from games.web.requests import origin_of
from games.web.views.responses import number

from .responses import organisers_view, show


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
        return show(request, night, "nights/tables/still_playing.html", context)
    return None


@organisers_view(*POSTING)
def rounds(request: Request, night: NightFacts) -> None:
    schedule.set_rounds(night.code, request.visitor.player_id, number(request, "rounds_of_games"))


@organisers_view(*POSTING)
def call_time(request: Request, night: NightFacts) -> None:
    results.call_time(night.code, request.visitor.player_id, number(request, "round"))


@organisers_view(*POSTING)
def cancel_call(request: Request, night: NightFacts) -> None:
    results.cancel_call(night.code, request.visitor.player_id, number(request, "round"))


@organisers_view(*POSTING)
def add_time(request: Request, night: NightFacts) -> None:
    results.add_time(night.code, request.visitor.player_id, number(request, "shown"))


@organisers_view(*READING, *POSTING)
def result(
    request: Request, night: NightFacts, round_number: int, table_number: int
) -> HttpResponse | None:
    table = results.table_in(night, round_number, table_number)
    form, status = ResultForm(request.POST.dict(), night.rules), 200
    context: dict[str, Any] = {"shown": table.result if form.shown is None else form.shown}
    if request.method == "POST" and not form.is_valid():
        context["errors"], status = causes(form), 422
    elif request.method == "POST":
        entered, winners = form.scores(), form.winners()
        if winners is not None and not is_sure(request):
            context["in_doubt"] = goes_against_the_score(night, table, entered, winners)
        if not context.get("in_doubt"):
            try:
                player_id = request.visitor.player_id
                results.enter(night.code, player_id, table, entered, winners, form.shown)
                return None
            except results.ResultChanged:
                night = load_night(night.code)
                table = results.table_in(night, round_number, table_number)
                context, status = {"shown": table.result, "has_changed": True}, 409
    card = card_of(night, table)
    scores = form.typed() if request.method == "POST" else card.scores_to_edit
    context.update(
        card=card,
        sides=list(zip(card.sides, scores, strict=True)),
        winner=form.data.get("winner", winner_as_it_stands(night, table)),
        is_level=status == 200 and len(set(scores)) == 1 and any(scores),
        table_link=origin_of(request) + table_links.link_to(night, table),
        is_open=night.takes_report(table, timezone.now()),
    )
    return show(request, night, "nights/tables/result.html", context, status)


@organisers_view(*POSTING)
def void(request: Request, night: NightFacts, round_number: int, table_number: int) -> None:
    table = results.table_in(night, round_number, table_number)
    results.void(night.code, request.visitor.player_id, table, request.POST.get("shown"))
