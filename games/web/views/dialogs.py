"""The table's menu items: each is a dialog for htmx, and otherwise a page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.render.table.dialogs import log_of, score_sheet_of
from games.render.table.results import result_of
from games.render.words import game_title, seat_name
from games.snapshots import Sight, past
from games.web.identity import Request

from .errors import ViewFunction, with_error_pages
from .responses import enter_room


def dialog(contents: Callable[[Sight], dict[str, Any]]) -> ViewFunction:
    """Make a view that fills the template of the same name."""

    @never_cache
    @require_safe
    @with_error_pages
    @wraps(contents)
    def view(request: Request, code: str) -> HttpResponse:
        sight = enter_room(request, code).sight(request.visitor.player_id)
        frame = "dialogs/dialog.html" if request.htmx else "dialogs/page.html"
        context = {"room": sight.room, "frame": frame, **contents(sight)}
        return render(request, f"dialogs/{contents.__name__}.html", context)

    return view


@dialog
def scores(sight: Sight) -> dict[str, Any]:
    rounds = past.score_sheet(sight.room)
    return {"title": game_title(sight.room.rules), **score_sheet_of(sight, rounds)}


@dialog
def log(sight: Sight) -> dict[str, Any]:
    return {"rounds": log_of(sight, past.move_log(sight.room)) if sight.view else []}


@dialog
def result(sight: Sight) -> dict[str, Any]:
    view = past.last_result(sight.room) if sight.view else None
    return {"result": result_of(sight, view) if view else None}


@dialog
def giving_up(sight: Sight) -> dict[str, Any]:
    seats = sight.room.seats_of(sight.player_id) if sight.room.playing else []
    return {"seats": [(seat.index, seat_name(seat)) for seat in seats]}
