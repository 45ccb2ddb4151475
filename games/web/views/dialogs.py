"""The table's menu items: each is a dialog for htmx, and otherwise a page."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.history import logs
from games.history.score_sheets import ScoreSheet
from games.render.history.score_sheet import score_sheet_of
from games.render.rules.table_rules import table_sentences
from games.render.slots import RoomSlots
from games.render.table.endings.results import result_of
from games.render.table.lobby.page import invitation_to, removed_members
from games.render.table.move_log import log_of
from games.render.table.seats import as_shown, member_name
from games.render.words import game_title, seat_name
from games.services import seating
from games.snapshots import Sight
from games.web.identity import Request
from games.web.requests import origin_of

from .errors import ViewFunction, with_error_pages
from .responses import enter_room


def dialog(contents: Callable[[Request, Sight], dict[str, Any]]) -> ViewFunction:
    """Make a view that fills the template of the same name."""

    @never_cache
    @require_safe
    @with_error_pages
    @wraps(contents)
    def view(request: Request, code: str) -> HttpResponse:
        sight = enter_room(request, code).sight(request.visitor.player_id)
        template = f"dialogs/{contents.__name__}.html"
        return render_dialog(request, sight, template, contents(request, sight))

    return view


def render_dialog(
    request: Request, sight: Sight, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    frame = "dialogs/dialog.html" if request.htmx else "dialogs/page.html"
    return render(request, template, {"room": sight.room, "frame": frame, **context}, status=status)


@dialog
def scores(request: Request, sight: Sight) -> dict[str, Any]:
    sheet = ScoreSheet.of(sight.room.game_id)
    return {
        "title": game_title(sight.room.rules),
        "sheet": score_sheet_of(sheet, partial(as_shown, sight), at_table=True),
        "rounds": sheet.rows,
    }


@dialog
def table_rules(request: Request, sight: Sight) -> dict[str, Any]:
    room = sight.room
    return {"title": game_title(room.rules), "sentences": table_sentences(room)}


@dialog
def log(request: Request, sight: Sight) -> dict[str, Any]:
    return {"rounds": log_of(sight, logs.move_log(sight.room))}


@dialog
def result(request: Request, sight: Sight) -> dict[str, Any]:
    last = logs.last_result(sight.room)
    return {"result": result_of(sight, *last) if last else None}


@dialog
def giving_up(request: Request, sight: Sight) -> dict[str, Any]:
    seats = sight.room.seats_of(sight.player_id) if sight.room.playing else []
    named = [(seat.index, seat_name(seat)) for seat in seats]
    ends = any(seating.ends_without(sight.room, seat) for seat in seats)
    return {"seats": named, "ends": ends, "slots": RoomSlots(sight.room, {})}


@dialog
def invite(request: Request, sight: Sight) -> dict[str, Any]:
    invitation = invitation_to(sight.room, origin_of(request))
    return {"invitation": invitation, "removed": removed_members(sight)}


@dialog
def removing(request: Request, sight: Sight) -> dict[str, Any]:
    room = sight.room
    for member in room.waiting if room.is_host(sight.player_id) else ():
        if str(member.id) == request.GET.get("member"):
            return {"member_id": str(member.id), "name": member_name(room, member)}
    return {}
