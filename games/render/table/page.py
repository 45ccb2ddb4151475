"""The page that holds a room's table."""

import time
from typing import Any

from games.render.addresses import room_url
from games.render.boards import RENDERERS
from games.render.set_up.games import usual_targets
from games.render.slots import RoomSlots
from games.render.words import room_title
from games.snapshots import Sight

from .markup import render_table
from .notices.phrases import EMOJI, PHRASES
from .viewer import Viewer


def room_page(sight: Sight, viewer: Viewer, notice: str, csrf_token: str) -> dict[str, Any]:
    room = sight.room
    viewer = viewer._replace(hand=viewer.hand._replace(whole_page=True))
    return {
        "room": room,
        "sight": sight,
        "slots": RoomSlots(room, {"room": room, "sight": sight}),
        "origin": viewer.origin,
        "own_name": sight.seat.name if sight.seat else viewer.name,
        "title": room_title(room.rules, room.occasion),
        "table": render_table(sight, viewer, notice, csrf_token),
        "script_words": script_words(),
        "refreshes": _waits_on_others(sight),
        "now": str(round(time.time() * 1000)),
        "url": room_url(room.code),
        "version": room.version,
        "phrases": PHRASES.items(),
        "emoji": EMOJI.items(),
        "usual_targets": usual_targets(),
    }


def script_words() -> list[tuple[str, object]]:
    """What every board's scripts say, for room/hand_words.html."""
    return [words for each in RENDERERS.values() for words in each.script_words.items()]


def _waits_on_others(sight: Sight) -> bool:
    """Whether a page without JavaScript should reload itself, because others are to act."""
    room, seat, view = sight.room, sight.seat, sight.view
    if room.policy.over_days:  # A person may take days, and what the clock does is soon done.
        return bool(seat and room.playing and not sight.waits_for)
    if seat is None:
        return room.member(sight.player_id) is not None
    if room.in_lobby:
        return not room.is_host(sight.player_id)
    if room.over or not view or view.outcome:
        return room.online and (room.playing or room.policy.rematch)
    return not (sight.to_act or sight.covered)
