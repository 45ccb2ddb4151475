"""What the organiser does for one entrant."""

from django.http import HttpResponse
from django.urls import reverse

from games import snapshots
from games.nights import place_links
from games.nights.facts import NightFacts
from games.nights.loading import load_night
from games.nights.render.entrants import entrant_page
from games.nights.render.tables import card_of
from games.nights.render.words import entrant_name
from games.nights.services import entries, names, phones, seats
from games.nights.services.changes import entrant_in
from games.services.refusals import Refusal, Refused, require
from games.web.forms import NameForm
from games.web.identity import Request
from games.web.methods import POSTING, READING, is_sure
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of
from games.web.views.responses import number, valid

from .responses import organisers_view, show


@organisers_view(*READING)
def entrant(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse:
    chosen = entrant_in(night, entrant_id)
    context = {**entrant_page(night, chosen), "never_came": seats.unearned_win(night, chosen)}
    return show(request, night, "nights/entrants/entrant.html", context)


@organisers_view(*POSTING)
def rename(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse | None:
    context = entrant_page(night, entrant_in(night, entrant_id))
    try:
        name = valid(NameForm(request.POST))["name"]
        names.correct(night.code, request.visitor.player_id, entrant_id, name)
    except Refused as refused:
        context.update(errors=[refused.words], given_name=request.POST.get("name", ""))
        return show(request, night, "nights/entrants/entrant.html", context, refused.status)
    return None


@organisers_view(*READING)
def new_phone(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse:
    moving = entrant_in(night, entrant_id)
    if (table := night.table_in_play(moving)) and table.room_code:
        seats.require_may_hand_over(night, moving, snapshots.load(table.room_code).room)
    parts = [night.code, entrant_id, place_links.token_for(night, moving)]
    link = origin_of(request) + reverse("night-take-place", args=parts)
    context = {"name": entrant_name(moving), "link": link, "qr": qr_markup(link)}
    return show(request, night, "nights/entrants/new_phone.html", context)


@organisers_view(*POSTING)
def join_two(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse | None:
    """Merge two entrants, after asking to confirm, since it cannot be undone."""
    other_id = number(request, "other")
    require(other_id not in (None, entrant_id), Refusal.MALFORMED)
    if is_sure(request):
        if entrant_id in night.entrants and other_id in night.entrants:  # Or it is a repeat.
            phones.join_two(night.code, request.visitor.player_id, entrant_id, other_id)
        return None
    merge = phones.plan_merge(night, entrant_in(night, entrant_id), entrant_in(night, other_id))
    context = {
        "first": entrant_name(merge.first),
        "second": entrant_name(merge.second),
        "on_phone": entrant_name(merge.on_phone),
        "has_phone": phones.count_phones(merge) > 0,
        "other_id": str(other_id),
        "cards": [card_of(night, table) for table, _ in merge.spare_games],
    }
    return show(request, night, "nights/entrants/joining.html", context)


@organisers_view(*POSTING)
def withdraw(request: Request, night: NightFacts, entrant_id: int) -> HttpResponse | None:
    agreed = (number(request, "round") or night.round) if is_sure(request) else None
    try:
        entries.withdraw(night.code, request.visitor.player_id, entrant_id, agreed)
    except entries.WouldForfeit:
        night = load_night(night.code)
        leaver = entrant_in(night, entrant_id)
        table = night.table_of(leaver)
        context = {"name": entrant_name(leaver), "card": table and card_of(night, table)}
        return show(request, night, "nights/entrants/withdrawing.html", context)
    return None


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


@organisers_view(*POSTING)
def void_bye(request: Request, night: NightFacts, entrant_id: int, round_number: int) -> None:
    entries.void_bye(night.code, request.visitor.player_id, entrant_id, round_number)
