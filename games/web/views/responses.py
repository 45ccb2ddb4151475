"""Responses of a room's views: the whole page, or for htmx the table alone."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.db import OperationalError
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from games import snapshots
from games.render.table.lobby.options import RefusedOptions
from games.render.table.markup import render_for_script, render_table
from games.render.table.page import room_page
from games.runtime.hub import hub
from games.services.online import presence
from games.services.people import players
from games.services.refusals import Refusal, Refused
from games.snapshots import Sight, Snapshot
from games.web.forms import first_error
from games.web.identity import Request
from games.web.requests import find_room, viewer_of

from .errors import ViewFunction, with_error_pages

logger = logging.getLogger(__name__)

RoomAction = Callable[[Request, Snapshot], Snapshot | Sight | HttpResponse]


def valid(form: forms.Form) -> dict[str, Any]:
    """The form's cleaned data. Raises Refused, in the words of its first error."""
    if not form.is_valid():
        raise Refused(Refusal.MALFORMED, first_error(form))
    return form.cleaned_data


def number(request: Request, field: str) -> int | None:
    text = request.POST.get(field, "").strip()
    return int(text) if text.isdecimal() and len(text) < 18 else None


def enter_room(request: Request, code: str) -> Snapshot:
    """Load the room's snapshot, and mark the request's player as present."""
    player_id = request.visitor.player_id
    snapshot = find_room(request, code, player_id)
    member = snapshot.room.member(player_id)
    if member and member.here and hub.keeps_present(snapshot.room.code, member.id):
        return snapshot
    return presence.arrive(snapshot, player_id)


def room_post(action: RoomAction) -> ViewFunction:
    """Turn an action into a POST view that shows the table, or the refusal.

    An action returns a Sight in place of a Snapshot to keep a shared screen uncovered.
    """

    @never_cache
    @require_POST
    @with_error_pages
    @wraps(action)
    def view(request: Request, code: str) -> HttpResponse:
        snapshot = enter_room(request, code)
        try:
            result = action(request, snapshot)
        except Refused as refused:
            return _refuse(request, snapshot, refused.words, refused.status)
        except OperationalError as error:
            logger.error("A change could not be saved: %s", error)
            return _refuse(request, snapshot, str(Refusal.NOT_SAVED.words), 503)
        if isinstance(result, HttpResponse):
            return result
        sight = result if isinstance(result, Sight) else result.sight(request.visitor.player_id)
        # After a redirect, a shared screen would be covered again.
        if request.htmx or (sight.room.covers and sight.to_act):
            return show(request, sight)
        return redirect("room", sight.room.code)

    return view


def show(
    request: Request,
    sight: Sight,
    notice: str = "",
    status: int = 200,
    refused_options: RefusedOptions | None = None,
) -> HttpResponse:
    viewer, room = viewer_of(request)._replace(refused_options=refused_options), sight.room
    if room.online and not sight.seat:
        viewer = viewer._replace(name=players.name_of(sight.player_id))
    if request.htmx and not (notice or refused_options):
        return HttpResponse(render_for_script(sight, viewer), status=status)
    if request.htmx:
        return HttpResponse(render_table(sight, viewer, notice), status=status)
    notice = notice or " ".join(map(str, messages.get_messages(request)))
    member = room.member(sight.player_id)
    context = room_page(sight, viewer, notice, get_token(request))
    return render(
        request, "room.html", context, status=403 if member and member.removed else status
    )


def leave_for(request: Request, url: str) -> HttpResponse:
    """Answer a table's form by going to another page."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def _refuse(request: Request, snapshot: Snapshot, words: str, status: int) -> HttpResponse:
    code = snapshot.room.code
    if request.htmx:
        return show(request, snapshots.load(code).sight(request.visitor.player_id), words, status)
    messages.error(request, words)
    return redirect("room", code)
