"""A table's own page, for the phones of those who sit at it and for anyone with its link."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from games.nights import table_links
from games.nights.facts import NightFacts, TableFacts
from games.nights.forms import ResultForm
from games.nights.loading import load_night
from games.nights.refusals import NightRefusal
from games.nights.render.tables import card_of, cards_of_round
from games.nights.services import results
from games.nights.views.responses import night_view, organisers_view, show
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.forms import causes
from games.web.identity import Request
from games.web.methods import POSTING, READING
from games.web.qr_codes import qr_response
from games.web.requests import origin_of

from . import pads, services


@night_view(*READING, *POSTING)
def own_table(
    request: Request, night: NightFacts, round_number: int, table_number: int, token: str = ""
) -> HttpResponse:
    """Show the table, take its report, or with the field `pad` go to its pad as a writer."""
    table = _permitted_table(request, night, round_number, table_number, token)
    if "pad" in request.POST:
        require(limits.REPORTS_A_TABLE.allows(table.id), Refusal.TOO_FAST)
        return redirect("pad", pads.write_on_pad(night.code, table, request.visitor.register()))
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    form, errors, has_changed = ResultForm(request.POST.dict(), night.rules), [], False
    if request.method == "POST" and form.is_valid():
        require(limits.REPORTS_A_TABLE.allows(table.id), Refusal.TOO_FAST)
        try:
            services.report(night.code, table, services.Typed(form.scores(), form.shown))
            return redirect(request.path)
        except results.ResultChanged:
            night, has_changed = load_night(night.code), True
            table = results.table_in(night, round_number, table_number)
    elif request.method == "POST":
        errors = causes(form)
    card = card_of(night, table)
    scores = form.typed() if request.method == "POST" else card.scores_to_edit
    context = {
        "card": card,
        "sides": list(zip(card.sides, scores, strict=True)),
        "shown": form.shown if errors and form.shown is not None else table.result,
        "is_open": night.takes_report(table, timezone.now()),
        "pad": pads.pad_of(table),
        "errors": errors,
        "has_changed": has_changed,
    }
    status = 422 if errors else 409 if has_changed else 200
    return show(request, night, "nights/real_tiles/own_table.html", context, status)


@organisers_view(*READING)
def link_as_qr(
    request: Request, night: NightFacts, round_number: int, table_number: int
) -> HttpResponse:
    table = results.table_in(night, round_number, table_number)
    return qr_response(origin_of(request) + table_links.link_to(night, table))


@organisers_view(*READING)
def slips(request: Request, night: NightFacts, number: int) -> HttpResponse:
    """A slip to print for each table of a round, with the QR code of its link."""
    if not (night.real_tiles and (cards := cards_of_round(night, number))):
        raise Http404
    return show(request, night, "nights/printouts/slips.html", {"number": number, "cards": cards})


def _permitted_table(
    request: Request, night: NightFacts, round_number: int, table_number: int, token: str
) -> TableFacts:
    if not night.real_tiles:
        raise Http404
    table, player_id = (
        results.table_in(night, round_number, table_number),
        request.visitor.player_id,
    )
    entrant = night.entrant_of(player_id)
    sits_there = entrant and not entrant.absence and table.place_of(entrant)
    is_permitted = (
        sits_there or night.is_organiser(player_id) or table_links.is_valid(token, night, table)
    )
    require(is_permitted, NightRefusal.NOT_AT_THAT_TABLE)
    return table
