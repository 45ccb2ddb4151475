"""How to play: one variant at a time, by default that of the table that the reader came from."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import VARIANTS, Rules
from games.models import Room
from games.render import examples, words
from games.services.refusals import Refused
from games.snapshots import RoomFacts
from games.web.identity import Request
from games.web.requests import find_room


@require_safe
def rules(request: Request) -> HttpResponse:
    room = _room_asked_for(request)
    variant = request.GET.get("variant", "")
    if variant not in VARIANTS:
        variant = (room.rules if room else Rules()).variant
    context = {
        "variant": variant,
        "variant_name": words.VARIANT_NAMES[variant],
        "variants": words.VARIANT_NAMES,
        "draws": VARIANTS[variant].draws,
        "table": room and _describe(room),
        "choice": examples.choice(variant),
        "counts": examples.counts(variant),
        "reckonings": examples.reckonings(variant),
    }
    return render(request, "rules/rules.html", context)


def _room_asked_for(request: Request) -> RoomFacts | None:
    """None for a wrong code too: the rules are still worth reading."""
    if code := request.GET.get("room"):
        with suppress(Room.DoesNotExist, Refused):
            return find_room(request, code, request.visitor.player_id).room
    return None


def _describe(room: RoomFacts) -> dict[str, Any]:
    return {
        "code": room.code,
        "title": words.game_title(room.rules),
        "players": room.rules.players,
        "house_rules": words.house_rules(room.rules),
        "timer": room.timer,
    }
