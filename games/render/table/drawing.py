"""The whole `#table`, as one browser may see it."""

import time
from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.render.jinja import render_jinja
from games.render.slots import RoomSlots
from games.render.words import room_title
from games.snapshots import ROOM_KINDS, Sight

from .endings.results import wins_of
from .game import game_of
from .lobby.page import lobby_of
from .notices.departures import departure_notice
from .notices.seat_requests import requests_of
from .notices.warnings import reports_touches, warning_for
from .viewer import Viewer

TABLES_KEPT = 128

_just_drawn: dict[Hashable, SafeString] = {}


def draw_for_script(sight: Sight, viewer: Viewer) -> SafeString:
    """The table that answers a move is also pushed to the mover's socket, and is drawn once."""
    seat = sight.view.seat if sight.view else None
    # What a table says may depend on the time, as a phrase's end does.
    key = (sight.room, sight.player_id, seat, viewer, get_language(), int(time.monotonic()))
    if (table := _just_drawn.get(key)) is None:
        if len(_just_drawn) >= TABLES_KEPT:
            _just_drawn.clear()
        table = _just_drawn[key] = draw_table(sight, viewer)
    return table


def draw_table(sight: Sight, viewer: Viewer, notice: str = "", csrf_token: str = "") -> SafeString:
    """A push has no CSRF token: the page's script sends it as a header."""
    room, view = sight.room, sight.view
    member, kind = room.member(sight.player_id), ROOM_KINDS[room.occasion]
    frame: dict[str, Any] = {
        "room": room,
        "version": str(room.version),
        "moved": str(room.moved_version),
        "title": room_title(room.rules, room.occasion),
        "variant": room.rules.variant.name if room.rules.known else "",
        "covers": room.covers,
        "seated": bool(sight.seat),
        "may_speak": room.online and bool(sight.seat),
        "reports_touches": reports_touches(sight),
        "notice": notice or kind.notice(sight) or departure_notice(room),
        "csrf_token": csrf_token,
    }
    context = {
        **frame,
        "sight": sight,
        "viewer": viewer,
        "member": member,
        "warning": warning_for(sight),
        **requests_of(sight),
    }
    context["slots"] = RoomSlots(room, context)
    if member and member.removed:
        scene = _scene("removed", "waiting", context)
    elif room.in_lobby and room.rules.known:
        lobby = lobby_of(sight, viewer.origin, viewer.refused_options)
        lobby["options"] = render_to_string("table/lobby/options.html", context | lobby)
        scene = _scene("lobby/lobby", "lobby", {**context, **lobby, "wins": wins_of(sight)})
    elif room.over and room.round is None and room.rules.known:
        scene = _scene("stopped", "game-over", context)
    elif view is None:
        scene = _scene("damaged", "game-over", context)
    else:
        scene = game_of(sight, view, viewer, context)
    return render_jinja("table/table.jinja", {**frame, **scene})


def _scene(name: str, state: str, context: dict[str, Any]) -> dict[str, Any]:
    """Any table but a game's."""
    return {"state": state, "scene": render_jinja(f"table/{name}.jinja", context)}
