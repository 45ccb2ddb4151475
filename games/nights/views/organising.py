"""What the organiser does for the night as a whole, and for its tables."""

from django.http import HttpResponse

from games.nights.facts import NightFacts
from games.nights.forms import ResultForm
from games.nights.loading import load_night
from games.nights.render.tables import card_of, goes_against_the_score, winner_as_it_stands
from games.nights.services import entries, results, schedule
from games.services.refusals import Refusal, require
from games.web.forms import NameForm, causes
from games.web.identity import Request
from games.web.views.responses import number, valid

from .responses import POSTING, READING, is_sure, organisers_view, show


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
    card = card_of(night, results.table_in(night, round_number, table_number))
    form, errors = ResultForm(request.POST.dict(), night.rules), []
    in_doubt = False
    if request.method == "POST" and not form.is_valid():
        errors = causes(form)
    elif request.method == "POST":
        entered, winners = form.scores(), form.winners()
        if winners is not None and not is_sure(request):
            in_doubt = goes_against_the_score(night, card.table, entered, winners)
        if not in_doubt:
            results.enter(night.code, request.visitor.player_id, card.table, entered, winners)
            return None
    scores = [form.data.get(f"score_{n}", str(side.score)) for n, side in enumerate(card.sides)]
    context = {
        "card": card,
        "sides": list(zip(card.sides, scores, strict=True)),
        "winner": form.data.get("winner", winner_as_it_stands(night, card.table)),
        "is_level": not errors and len(set(scores)) == 1,
        "errors": errors,
        "in_doubt": in_doubt,
    }
    return show(request, night, "nights/tables/result.html", context, 422 if errors else 200)


@organisers_view(*POSTING)
def void(request: Request, night: NightFacts, round_number: int, table_number: int) -> None:
    table = results.table_in(night, round_number, table_number)
    results.void(night.code, request.visitor.player_id, table)


@organisers_view(*POSTING)
def add(request: Request, night: NightFacts) -> None:
    entries.add(night.code, request.visitor.player_id, valid(NameForm(request.POST))["name"])
