"""How to play: one variant at a time, by default that of the table that the reader came from."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import VARIANTS, Rules
from games.models import Room
from games.render.rules_page import rules_page
from games.services.refusals import Refused
from games.snapshots import RoomFacts
from games.web.identity import Request
from games.web.requests import find_room


@require_safe
def rules(request: Request) -> HttpResponse:
    room = _room_asked_for(request)
    variant = request.GET.get("variant", "")
    if variant not in VARIANTS:
        variant = (room.rules if room and room.rules.known else Rules()).variant.name
    return render(request, "rules/rules.html", rules_page(variant, room))


def _room_asked_for(request: Request) -> RoomFacts | None:
    """None for a wrong code too: the rules are still worth reading."""
    if code := request.GET.get("room"):
        with suppress(Room.DoesNotExist, Refused):
            return find_room(request, code, request.visitor.player_id).room
    return None
