"""The table, and what a seated player does at it."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.runtime import coach, waiting
from games.services import play, rooms
from games.services.refusals import Refusal, require
from games.snapshots import Sight, Snapshot
from games.web import limits, watchers
from games.web.identity import Request

from .errors import with_error_pages
from .responses import enter_room, number, room_post, show


@never_cache
@require_safe
@with_error_pages
def room(request: Request, code: str) -> HttpResponse:
    snapshot = enter_room(request, code)
    if code != snapshot.room.code:
        return redirect("room", snapshot.room.code)
    watchers.require_place(snapshot.room, request.visitor.player_id)
    if request.htmx and request.GET.get("since") == str(snapshot.room.version):
        return HttpResponse(status=204)
    request.visitor.offer_cookie()  # An onlooker needs one too, for the socket.
    return show(request, snapshot.sight(request.visitor.player_id))


@room_post
def act(request: Request, snapshot: Snapshot) -> Sight:
    player_id, text = request.visitor.player_id, request.POST.get("action", "")
    after = play.act(
        snapshot.room.code,
        player_id,
        number(request, "version"),
        text,
        draw_all=request.POST.get("draw_all") == "1",
        unattended=request.POST.get("unattended") == "1",
    )
    keeps_turn = bool(after.position and after.position.turn == after.position.events[-1].seat)
    return after.sight(player_id, uncovered=keeps_turn)


@room_post
def reveal(request: Request, snapshot: Snapshot) -> Sight:
    player_id = request.visitor.player_id
    after = play.reveal(snapshot.room.code, player_id, number(request, "version"))
    return after.sight(player_id, uncovered=True)


@room_post
def hint(request: Request, snapshot: Snapshot) -> Sight:
    player_id, version = request.visitor.player_id, number(request, "version")
    if player_id and not waiting.has_waited(request):
        require(limits.HINTS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    view = play.view_for_hint(snapshot, player_id, version)
    advice = snapshot.hint or coach.advice(request, view)
    after = play.give_hint(snapshot.room.code, player_id, version, advice)
    return after.sight(player_id, uncovered=True)


@room_post
def undo(request: Request, snapshot: Snapshot) -> Sight:
    """Undo a tile. A shared screen stays uncovered if the turn stays with the same person."""
    player_id = request.visitor.player_id
    after = play.undo(snapshot.room.code, player_id, number(request, "version"))
    holder = number(request, "holder")
    same_hand = bool(after.position and holder == after.position.turn)
    return after.sight(player_id, uncovered=same_hand)


@room_post
def ready(request: Request, snapshot: Snapshot) -> Snapshot:
    version, level = number(request, "version"), request.POST.get("level", "")
    return rooms.ready(snapshot.room.code, request.visitor.player_id, version, level)


@room_post
def give_up(request: Request, snapshot: Snapshot) -> Snapshot:
    return rooms.give_up(snapshot.room.code, request.visitor.player_id, number(request, "seat"))
