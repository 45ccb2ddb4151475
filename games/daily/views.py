"""The daily deal: a date's page, and starting or resuming a try at it."""

from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.db import OperationalError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import DailyDeal
from games.models.daily import has_ended
from games.services.refusals import Refusal, Refused, require
from games.web import limits
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.requests import address_of, find_room, origin_of, preferences_of
from games.web.views.errors import with_error_pages

from . import deals, services
from .history import DAY, TryHistory, date_of, tally_of
from .render import DAYS_LISTED, daily_page, page_of


@never_cache
@require_get_or_post
@with_error_pages
def daily(request: Request) -> HttpResponse:
    """The page for today or `date`, or on POST start a try. `?room=` finds that room's date."""
    today, player_id = timezone.localdate(), request.visitor.player_id
    if code := request.GET.get("room"):
        room = find_room(request, code, player_id).room
        return redirect(page_of(date_of(room.id) or today))
    fields = request.POST if request.method == "POST" else request.GET
    day = _date_asked_for(fields.get("date"), today, player_id)
    return (_start if request.method == "POST" else _page)(request, day, today)


def _date_asked_for(text: str | None, today: date, player_id: int | None) -> date:
    """The date asked for. A future one is a 404 unless the player began it in another zone."""
    if not text:
        return today
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day > today:
            exists = day in TryHistory.of(player_id, day).scored
        else:
            exists = day >= today - DAYS_LISTED * DAY or DailyDeal.objects.filter(date=day).exists()
        if exists:
            return day
    raise Http404


def _page(request: Request, day: date, today: date) -> HttpResponse:
    deal = DailyDeal.objects.filter(date=day).first()
    if deal is None and day == today:
        deals.prepare(day)  # Start choosing it while they read the page.
    elif deal is None and has_ended(day):
        deals.prepare_if_idle(day)
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    try_history = TryHistory.of(request.visitor.player_id)
    page = daily_page(day, today, try_history, deal, tally_of(day), origin_of(request))
    return render(request, "daily/daily.html", page)


def _start(request: Request, day: date, today: date) -> HttpResponse:
    try:
        begun = services.try_to_resume(request.visitor.player_id, day, today)
        code = begun.code if begun else _new_try(request, day, today)
    except Refused as refused:
        if refused.refusal is Refusal.TOO_FAST:
            raise
        code = None
        messages.error(request, refused.words)
    except OperationalError:
        code = None
        messages.error(request, str(Refusal.NOT_SAVED.words))
    return redirect("room", code) if code else redirect(page_of(day))


def _new_try(request: Request, day: date, today: date) -> str | None:
    deal = deals.deal_of(request, day)  # First, since what comes before a wait is repeated.
    require(limits.GAMES_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    player_id = request.visitor.register()
    require(limits.GAMES_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    return services.start(player_id, deal, today, preferences_of(request).pace)
