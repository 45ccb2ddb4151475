"""What people do in an online room, apart from playing."""

from django.http import HttpResponse
from django.urls import reverse

from games.render.table.notices.phrases import SAYINGS
from games.services.online import attention, members, seat_requests
from games.services.people import players
from games.services.refusals import Refusal, require
from games.snapshots import Snapshot
from games.web import limits
from games.web.forms import NameForm
from games.web.identity import Request

from .responses import leave_for, number, room_post, valid


@room_post
def join(request: Request, snapshot: Snapshot) -> Snapshot:
    return members.join(snapshot.room.code, *_introduce(request))


@room_post
def ask(request: Request, snapshot: Snapshot) -> Snapshot:
    return seat_requests.ask(snapshot.room.code, *_introduce(request), number(request, "seat"))


@room_post
def answer(request: Request, snapshot: Snapshot) -> Snapshot:
    member_id, agree = number(request, "member"), request.POST.get("agree") == "1"
    return seat_requests.answer(snapshot.room.code, request.visitor.player_id, member_id, agree)


@room_post
def take_back(request: Request, snapshot: Snapshot) -> Snapshot:
    return seat_requests.take_back(snapshot.room.code, request.visitor.player_id)


@room_post
def here(request: Request, snapshot: Snapshot) -> HttpResponse:
    attention.note_touch(snapshot.room.code, request.visitor.player_id)
    return HttpResponse(status=204)


@room_post
def leave(request: Request, snapshot: Snapshot) -> HttpResponse:
    members.leave(snapshot.room.code, request.visitor.player_id)
    return leave_for(request, reverse("home"))


@room_post
def host(request: Request, snapshot: Snapshot) -> Snapshot:
    return members.take_over_hosting(snapshot.room.code, request.visitor.player_id)


@room_post
def stand_in(request: Request, snapshot: Snapshot) -> Snapshot:
    player_id, seat = request.visitor.player_id, number(request, "seat")
    return members.let_computer_stand_in(snapshot.room.code, player_id, seat)


@room_post
def back(request: Request, snapshot: Snapshot) -> Snapshot:
    return members.come_back(snapshot.room.code, request.visitor.player_id)


@room_post
def say(request: Request, snapshot: Snapshot) -> Snapshot:
    player_id, phrase = request.visitor.player_id, request.POST.get("phrase", "")
    require(player_id is None or limits.PHRASES_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    require(phrase in SAYINGS, Refusal.MALFORMED)
    return members.say(snapshot.room.code, player_id, phrase)


def _introduce(request: Request) -> tuple[int, str]:
    name = valid(NameForm(request.POST))["name"]
    player_id = request.visitor.register()
    require(limits.JOINS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    players.rename(player_id, name)
    return player_id, name
