"""What the host does in the lobby, and the picture that invites others to it."""

import segno
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.models import Level
from games.render.addresses import room_url
from games.services import lobby, rooms
from games.services.refusals import Refusal, require
from games.snapshots import Snapshot
from games.web.forms import RulesForm
from games.web.identity import Request
from games.web.requests import origin_of

from .errors import with_error_pages
from .responses import enter_room, number, room_post, valid


@room_post
def start(request: Request, snapshot: Snapshot) -> Snapshot:
    return rooms.start(snapshot.room.code, request.visitor.player_id, number(request, "version"))


@room_post
def options(request: Request, snapshot: Snapshot) -> Snapshot:
    fields = request.POST.copy()
    if fields.get("players") != "4" and snapshot.room.rules.teams:
        fields.pop("teams", None)  # Taking a seat away ends the partnerships.
    timer = int(valid(form := RulesForm(fields))["timer"])
    return lobby.set_options(snapshot.room.code, request.visitor.player_id, form.rules, timer)


@room_post
def move_up(request: Request, snapshot: Snapshot) -> Snapshot:
    seat, version = number(request, "seat"), number(request, "version")
    return lobby.move_up(snapshot.room.code, request.visitor.player_id, seat, version)


@room_post
def level(request: Request, snapshot: Snapshot) -> Snapshot:
    chosen, seat = request.POST.get("level", ""), number(request, "seat")
    require(chosen in Level.values, Refusal.MALFORMED)
    return lobby.set_level(snapshot.room.code, request.visitor.player_id, seat, chosen)


@room_post
def remove(request: Request, snapshot: Snapshot) -> Snapshot:
    return lobby.remove(snapshot.room.code, request.visitor.player_id, number(request, "member"))


@room_post
def let_back_in(request: Request, snapshot: Snapshot) -> Snapshot:
    player_id, member_id = request.visitor.player_id, number(request, "member")
    return lobby.let_back_in(snapshot.room.code, player_id, member_id)


@require_safe
@with_error_pages
def invitation(request: Request, code: str) -> HttpResponse:
    link = origin_of(request) + room_url(enter_room(request, code).room.code)
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", omitsize=True, light="#fff", border=3)  # type: ignore[arg-type]
    return response
