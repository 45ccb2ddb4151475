"""What the host does in the lobby, and the picture that invites others to it."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.engine.options import TARGET
from games.models import Level
from games.render.addresses import room_url
from games.render.set_up.options import as_field, field_values, usual_options
from games.render.table.lobby.options import RefusedOptions
from games.services import rooms
from games.services.online import lobby
from games.services.refusals import Refusal, Refused, require
from games.snapshots import RoomFacts, Snapshot
from games.web.forms import LobbyForm, causes
from games.web.identity import Request, keep_cookie
from games.web.qr_codes import qr_response
from games.web.requests import origin_of

from .errors import with_error_pages
from .responses import enter_room, number, room_post, show

# Without a script, this holds the host's target while the lobby's game has none: see options.js.
TARGET_COOKIE = "dominoes_target"
TARGET_SECONDS = 24 * 60 * 60


@room_post
def start(request: Request, snapshot: Snapshot) -> Snapshot:
    return rooms.start(snapshot.room.code, request.visitor.player_id, number(request, "version"))


@room_post
def options(request: Request, snapshot: Snapshot) -> Snapshot | HttpResponse:
    room, player_id = snapshot.room, request.visitor.player_id
    require(room.is_host(player_id), Refusal.NOT_HOST)
    require(room.in_lobby, Refusal.STARTED)
    form = LobbyForm(_target_set_aside(request, room) | request.POST.dict(), room.rules)
    if form.is_valid():
        try:
            timer = int(form.cleaned_data["timer"])
            saved = lobby.set_options(room.code, player_id, form.rules, timer, form.days_a_move)
            if not request.htmx and _has_target(room) and not _has_target(saved.room):
                return _set_target_aside(room)
            return saved
        except Refused as refused:
            if refused.refusal is not Refusal.TOO_FEW_SEATS:
                raise
            form.add_error("players", refused.words)
    refused_options = RefusedOptions(dict(form.data), request.POST.get("variant", ""), causes(form))
    return show(request, snapshot.sight(player_id), status=422, refused_options=refused_options)


def _has_target(room: RoomFacts) -> bool:
    return TARGET in room.rules.variant.options


def _set_target_aside(room: RoomFacts) -> HttpResponse:
    """Go back to the lobby, keeping a target that the host chose for the next game that has one."""
    rules, response = room.rules, redirect("room", room.code)
    usual = usual_options(rules.variant.name, for_two=rules.players == 2)[TARGET.name]
    target = "" if rules[TARGET] == usual else as_field(TARGET, rules[TARGET])
    keep_cookie(response, TARGET_COOKIE, f"{room.code}:{target}", TARGET_SECONDS)
    return response


def _target_set_aside(request: Request, room: RoomFacts) -> dict[str, str]:
    code, _, target = request.COOKIES.get(TARGET_COOKIE, "").partition(":")
    is_wanted = code == room.code and not _has_target(room) and target in field_values(TARGET)
    return {TARGET.name: target} if is_wanted else {}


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
    return qr_response(origin_of(request) + room_url(enter_room(request, code).room.code))
