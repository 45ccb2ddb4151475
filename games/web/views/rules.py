"""How to play: one variant or style at a time, and by default the reader's own table's rules."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import STYLES, VARIANTS, Rules, style_of
from games.models import Room
from games.render.rules.page import house_rules_page, rules_page
from games.services.refusals import Refused
from games.snapshots import RoomFacts
from games.web.identity import Request
from games.web.requests import find_room


@require_safe
def rules(request: Request) -> HttpResponse:
    room = _room_asked_for(request)
    return render(request, "rules/rules.html", rules_page(_rules_asked_for(request, room), room))


@require_safe
def house_rules(request: Request) -> HttpResponse:
    room = _room_asked_for(request)
    context = house_rules_page(_rules_asked_for(request, room), room)
    return render(request, "rules/house_rules.html", context)


def _rules_asked_for(request: Request, room: RoomFacts | None) -> Rules:
    """The rules to explain: the room's own if they match the variant or style asked for."""
    own = room.rules if room and room.rules.known else None
    asked = request.GET.get("variant", "")
    if own and asked == (style_of(own) or own.variant.name):
        return own
    if asked in STYLES:
        return STYLES[asked]
    return Rules(variant=asked) if asked in VARIANTS else own or Rules()


def _room_asked_for(request: Request) -> RoomFacts | None:
    """The room named by `?room=`, or None if the code is missing or wrong."""
    if code := request.GET.get("room"):
        with suppress(Room.DoesNotExist, Refused):
            return find_room(request, code, request.visitor.player_id).room
    return None
