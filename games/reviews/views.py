"""A game's review, for anyone who may see its replay. Only finished rounds are ever reviewed."""

from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, Review
from games.render.words import room_title
from games.services.refusals import Refusal, require
from games.snapshots.loading import last_played_before
from games.web import limits
from games.web.identity import Request
from games.web.requests import address_of
from games.web.views.errors import with_error_pages
from games.web.views.replays import find_game, number_in

from . import services as reviews
from .loading import Participant, StoredReview
from .render.page import ReviewPage


@never_cache
@require_safe
@with_error_pages
def review(request: Request, code: str, number: int | None = None) -> HttpResponse:
    sheet = ScoreSheet(find_game(request, code, number, with_score_sheets(Game.objects.all())))
    require(sheet.rules.known, Refusal.DAMAGED)
    context: dict[str, Any] = {
        "game": sheet.game,
        "title": room_title(sheet.rules, sheet.game.room.occasion),
    }
    if not sheet.finished_rounds:
        context["game_before"] = last_played_before(sheet.game)
        return render(request, "reviews/nothing.html", context)
    stored = Review.objects.filter(game=sheet.game).first()
    if "progress" in request.GET:
        waiting = stored is not None and stored.due_at is not None
        return JsonResponse({"waiting": waiting, "percent": _progress(sheet, stored)})
    if _should_ask(request, sheet, stored):
        stored = _ask(request, sheet)
    if stored and stored.has_failed:
        return render(request, "reviews/failed.html", context)
    if not (stored and stored.is_done):
        context["percent"] = _progress(sheet, stored)
        return render(request, "reviews/waiting.html", context)
    try:
        return _show(request, sheet, StoredReview(stored, sheet.holders), context)
    except ValueError:
        return render(request, "reviews/failed.html", context)


def _should_ask(request: Request, sheet: ScoreSheet, stored: Review | None) -> bool:
    if request.method == "HEAD":
        return False
    if stored and stored.has_failed:
        return "again" in request.GET
    if stored is None:
        return True
    # Trying a choice again need not wait for a round that has ended since.
    return stored.rounds < len(sheet.finished_rounds) and "choice" not in request.GET


def _ask(request: Request, sheet: ScoreSheet) -> Review:
    address = address_of(request)
    require(limits.REVIEWS_A_PLAYER.allows(request.visitor.player_id or address), Refusal.TOO_FAST)
    require(limits.REVIEWS_AN_ADDRESS.allows(address), Refusal.TOO_FAST)
    try:
        return reviews.ask_for(sheet.game, len(sheet.finished_rounds))
    except Game.DoesNotExist:
        raise Http404 from None


def _progress(sheet: ScoreSheet, stored: Review | None) -> int:
    if stored is None:
        return 0
    lengths = [length for number, length in sheet.lengths.items() if number <= stored.rounds]
    return 100 * (sum(lengths[: len(stored.round_ends)]) + stored.moves) // (sum(lengths) or 1)


def _show(
    request: Request, sheet: ScoreSheet, stored: StoredReview, context: dict[str, Any]
) -> HttpResponse:
    page = ReviewPage(sheet, stored, _whose(request, stored), request.visitor.player_id)
    context["page"] = page
    if "choice" not in request.GET:
        return render(request, "reviews/review.html", {**context, "costliest": page.costliest})
    place = number_in(request, "round"), number_in(request, "choice")
    choice = next((each for each in page.shown.choices if each[:2] == place), None)
    if choice is None:
        raise Http404
    moment, play = page.moment(choice), request.GET.get("play")
    context.update(moment=moment, links=page.links(choice))
    if tried := next((option for option in moment.options if option.action == play), None):
        context.update(tried=tried, board=moment.board_after(tried))
        if tried.gap.loss:
            context["why"] = moment.why_not(tried, _("the play tried"))
    elif play is not None:
        context["refusal"] = _("That play was not open here. Choose one of these.")
    return render(request, "reviews/again.html", context, status=422 if play and not tried else 200)


def _whose(request: Request, stored: StoredReview) -> Participant:
    """The participant to show: the one asked for, the viewer, or else the first person."""
    everyone, asked = stored.participants, number_in(request, "player")
    if asked is not None and asked < len(everyone):
        return everyone[asked]
    people = (each for each in everyone if not each.holder.level)
    return [*stored.played_by(request.visitor.player_id), *people, *everyone][0]
