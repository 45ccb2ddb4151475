"""A game's finished rounds, for anyone with the room's code: to step through, or to download."""

import json
from typing import Any

from django.db.models import Max, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history.records import record_of
from games.history.replays import Replay
from games.history.score_sheets import ScoreSheet, with_score_sheets
from games.models import Game, RollbackReason
from games.render.history.score_sheet import score_sheet_of
from games.render.replay.frames import Frame
from games.render.words import house_rules, room_title
from games.runtime.coach import advice
from games.runtime.waiting import has_waited
from games.services.refusals import Refusal, Refused, require
from games.snapshots.loading import last_played_before
from games.web import limits
from games.web.identity import Request
from games.web.pasted_links import without_punctuation
from games.web.requests import address_of, count_past_page, find_room

from .errors import GameDeleted, with_error_pages


@never_cache
@require_safe
@with_error_pages
def record(request: Request, code: str, number: int | None = None) -> HttpResponse:
    count_past_page(request, request.visitor.player_id)
    game = find_game(request, code, number, Game.objects.select_related("room"))
    require(game.rules.known, Refusal.DAMAGED)
    return HttpResponse(
        json.dumps(record_of(game), ensure_ascii=False, indent=2) + "\n",
        content_type="application/json",
        headers={
            "Content-Disposition": (
                f'attachment; filename="dominoes-{game.room.code}-{game.number}.json"'
            )
        },
    )


@never_cache
@require_safe
@with_error_pages
def replay(request: Request, code: str, number: int | None = None) -> HttpResponse:
    count_past_page(request, request.visitor.player_id, frame="frame" in request.GET)
    sheet = ScoreSheet(find_game(request, code, number, with_score_sheets(Game.objects.all())))
    round_number = number_in(request, "round") or 1
    if round_number not in sheet.finished_rounds:
        words = _("A round can be replayed once it has been played to its end.")
        return _no_replay(request, sheet.game, words, 404 if "round" in request.GET else 200)
    try:
        played = Replay.of(sheet, round_number)
    except ValueError:
        words = _("What is stored of this round is damaged, so it cannot be replayed.")
        return _no_replay(request, sheet.game, words, 404)
    seat = number_in(request, "seat")
    move = min(number_in(request, "move") or 0, played.last_move)
    viewpoint = seat if seat in sheet.rules.seats else None
    return _show(request, Frame(played, move, viewpoint, request.visitor.player_id))


@never_cache
@require_safe
@with_error_pages
def printed_sheet(request: Request, code: str, number: int) -> HttpResponse:
    count_past_page(request, request.visitor.player_id)
    game = find_game(request, code, number, with_score_sheets(Game.objects.all()))
    title = room_title(game.rules, game.room.occasion)
    context = {"title": title, "sheet": score_sheet_of(ScoreSheet(game))}
    return render(request, "history/printed_sheet.html", context)


def find_game(request: Request, code: str, number: int | None, games: QuerySet[Game]) -> Game:
    room = find_room(request, code, request.visitor.player_id).room
    game = games.filter(room=room.id, number=room.game_number if number is None else number).first()
    if game is None:
        # Numbers run without gaps, so one that is missing below the highest was deleted.
        stored = Game.objects.filter(room=room.id).aggregate(highest=Max("number"))
        highest = (stored["highest"] or 0) + (room.setback == RollbackReason.DELETED)
        raise GameDeleted(room.code) if number and number <= highest else Http404
    return game


def number_in(request: Request, name: str) -> int | None:
    text = without_punctuation(request.GET.get(name, ""))
    return int(text[:9]) if text.isdecimal() else None


def _no_replay(request: Request, game: Game, words: str, status: int) -> HttpResponse:
    context = {"game": game, "words": words, "game_before": last_played_before(game)}
    return render(request, "replay/no_replay.html", context, status=status)


def _show(request: Request, frame: Frame) -> HttpResponse:
    sheet, status = frame.replay.sheet, 200
    context: dict[str, Any] = {"frame": frame, "game": sheet.game}
    asked = "coach" in request.GET and frame.position.turn is not None
    if asked and frame.hides_hand_to_act:
        context["refusal"] = frame.why_no_advice
    elif asked:
        try:
            context["coach"] = _ask_coach(request, frame)
        except Refused as refused:
            context["refusal"], status = refused.words, refused.status
    context.update(frame.table(context.get("coach", {}).get("play")))
    context["title"] = room_title(sheet.rules, sheet.game.room.occasion)
    if "frame" in request.GET:
        return render(request, "replay/frame.html", context, status=status)
    context["house_rules"] = house_rules(sheet.rules)
    context["sheet"] = score_sheet_of(sheet, frame.as_shown)
    return render(request, "replay/replay.html", context, status=status)


def _ask_coach(request: Request, frame: Frame) -> dict[str, Any]:
    asker = request.visitor.player_id or address_of(request)
    require(has_waited(request) or limits.HINTS_A_PLAYER.allows(asker), Refusal.TOO_FAST)
    return frame.advised(advice(request, frame.position.view(frame.position.turn)))
