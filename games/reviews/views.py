"""A game's review, for anyone who may see its replay. Only finished rounds are ever reviewed."""

from collections.abc import Mapping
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
from .loading import GameReview, Participant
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
    whole = GameReview(sheet.holders)
    page = ReviewPage(sheet, whole, _whose(request, whole), request.visitor.player_id)
    seat = page.shown.holder.index
    by_seat = {each.seat: each for each in sheet.game.reviews.all()}
    stored, context["page"] = by_seat.get(seat), page
    if "progress" in request.GET:
        waiting = stored is not None and stored.due_at is not None
        return JsonResponse({"waiting": waiting, "percent": _progress(sheet, stored)})
    if _should_ask(request, sheet, stored):
        stored = by_seat[seat] = _ask(request, sheet, seat, by_seat)
    if stored and stored.has_failed:
        return render(request, "reviews/failed.html", context)
    if not (stored and stored.is_done):
        context["percent"] = _progress(sheet, stored)
        return render(request, "reviews/waiting.html", context)
    # Figures for other seats are shown only if they cover the same rounds.
    alike = (each for each in by_seat.values() if each.is_done and each.rounds == stored.rounds)
    place = {"round": number_in(request, "round"), "action": number_in(request, "choice")}
    whole.read(alike, **(place if "choice" in request.GET else {}))
    try:
        return _show(request, page, context)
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


def _ask(request: Request, sheet: ScoreSheet, seat: int, by_seat: Mapping[int, Review]) -> Review:
    """Ask for the seat's review. The limits count a game once, for all its seats."""
    rounds, address = len(sheet.finished_rounds), address_of(request)
    stored = by_seat.values()
    if all(each.rounds < rounds for each in stored) or any(each.has_failed for each in stored):
        player = request.visitor.player_id or address
        require(limits.REVIEWS_A_PLAYER.allows(player), Refusal.TOO_FAST)
        require(limits.REVIEWS_AN_ADDRESS.allows(address), Refusal.TOO_FAST)
    try:
        return reviews.ask_for(sheet.game, seat, rounds)
    except Game.DoesNotExist:
        raise Http404 from None


def _progress(sheet: ScoreSheet, stored: Review | None) -> int:
    if stored is None:
        return 0
    lengths = [length for number, length in sheet.lengths.items() if number <= stored.rounds]
    return 100 * (sum(lengths[: len(stored.round_ends)]) + stored.moves) // (sum(lengths) or 1)


def _show(request: Request, page: ReviewPage, context: dict[str, Any]) -> HttpResponse:
    if "choice" not in request.GET:
        return render(request, "reviews/review.html", {**context, "mistakes": page.mistakes})
    if not page.shown.choices:
        raise Http404
    [choice] = page.shown.choices  # The only one that was read.
    moment, play = page.moment(choice), request.GET.get("play")
    context.update(moment=moment, links=page.links(choice))
    if tried := moment.option_for(play):
        context.update(tried=tried, board=moment.board_after(tried))
        if tried.gap.cost:
            context["why"] = moment.why_not(tried)
    elif play is not None:
        context["refusal"] = _("That play was not open here. Choose one of these.")
    return render(request, "reviews/again.html", context, status=422 if play and not tried else 200)


def _whose(request: Request, whole: GameReview) -> Participant:
    """The participant to show: the one asked for, the viewer, or else the first person."""
    everyone, asked = whole.participants, number_in(request, "player")
    if asked is not None and asked < len(everyone):
        return everyone[asked]
    people = (each for each in everyone if not each.holder.level)
    return [*whole.played_by(request.visitor.player_id), *people, *everyone][0]
