"""The whole `#table`, as one browser may see it."""

import time
from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.render.caching import LATEST, cached
from games.render.jinja import render_jinja
from games.render.slots import RoomSlots
from games.render.words import room_title
from games.snapshots import ROOM_KINDS, Sight

from .endings.results import wins_of
from .game import game_context
from .lobby.page import lobby_of
from .notices.departures import departure_notice
from .notices.seat_requests import is_waiting, requests_of, who_waits
from .notices.warnings import reports_touches, warning_for
from .viewer import Viewer


def _same_table(sight: Sight, viewer: Viewer) -> Hashable:
    seat = sight.view.seat if sight.view else None
    # The key has the current second, since a table depends on the time: a phrase expires.
    return sight.room, sight.player_id, seat, viewer, int(time.monotonic())


@cached(LATEST, key=_same_table)
def render_for_script(sight: Sight, viewer: Viewer) -> SafeString:
    """The table for an htmx answer or a push. It is cached briefly, since a mover gets both."""
    return render_table(sight, viewer)


def render_table(
    sight: Sight, viewer: Viewer, notice: str = "", csrf_token: str = ""
) -> SafeString:
    """Render `#table` for one browser. A push has no CSRF token: the page's script sends it."""
    room, view = sight.room, sight.view
    member, kind = room.member(sight.player_id), ROOM_KINDS[room.occasion]
    context: dict[str, Any] = {
        "room": room,
        "sight": sight,
        "viewer": viewer,
        "member": member,
        "version": room.version,
        "csrf_token": csrf_token,
        "title": room_title(room.rules, room.occasion),
        "may_speak": room.online and bool(sight.seat) and not room.policy.over_days,
        "reports_touches": reports_touches(sight),
        "notice": notice or kind.notice(sight) or departure_notice(room),
        "warning": warning_for(sight),
        "is_waiting": is_waiting(sight),
        "who_waits": who_waits(sight),
        **requests_of(sight),
    }
    if member and member.removed:
        context.update(scene="table/removed.jinja", state="waiting")
    elif room.in_lobby and room.rules.known:
        context.update(lobby_of(sight, viewer.origin, viewer.refused_options), wins=wins_of(sight))
        options = render_to_string("table/lobby/options.html", context)
        context.update(scene="table/lobby/lobby.jinja", state="lobby", options=options)
    elif room.over and room.round is None and room.rules.known:
        context.update(scene="table/stopped.jinja", state="game-over")
    elif view is None:
        context.update(scene="table/damaged.jinja", state="game-over")
    else:
        context.update(game_context(sight, view, viewer))
    return render_jinja("table/table.jinja", {**context, "slots": RoomSlots(room, context)})
