"""The whole `#table`, as one browser may see it."""

from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.engine import Stop, Stuck, Trains, View
from games.render.addresses import room_url
from games.render.boards import board_kind, draw_board, least_height
from games.render.caching import once_a_version
from games.render.words import game_title, seat_name
from games.snapshots import Sight
from games.snapshots.sight import undo_point

from .boneyard import draw_pile
from .counter import count_tiles
from .ends import count_as_sum, draw_ends
from .finale import finale_of
from .hand import HandStyle, draw_hand
from .lobby import lobby_of
from .lobby_options import RefusedOptions
from .motion import moves_in_letters
from .prompts import narration, prompt
from .results import result_of, setback_of, wins_of
from .seat_requests import requests_of
from .seats import draw_seats, is_viewers
from .warnings import warnings_of

ROW_OF_TILES = 8


class Viewer(NamedTuple):
    """What a table's drawing needs to know of the browser that it is for."""

    origin: str  # The site's address, for invitations.
    hand: HandStyle
    coached: bool  # Whether they asked for a hint on every turn.
    counts_tiles: bool = False
    name: str = ""  # To offer when they are asked for one.
    refused_options: RefusedOptions | None = None


def draw_table(sight: Sight, viewer: Viewer, notice: str = "", csrf_token: str = "") -> SafeString:
    """A push has no CSRF token: the page's script sends it as a header."""
    room, view = sight.room, sight.view
    member = room.member(sight.player_id)
    context = {
        "room": room,
        "sight": sight,
        "viewer": viewer,
        "member": member,
        "version": str(room.version),
        "url": room_url(room.code),
        "title": game_title(room.rules),
        "notice": notice,
        "csrf_token": csrf_token,
        "wins": wins_of(sight),
        **requests_of(sight),
        **warnings_of(sight),
    }
    if member and member.removed:
        context.update(state="waiting", scene="table/removed.html")
    elif room.in_lobby and room.rules.known:
        lobby = lobby_of(sight, viewer.origin, viewer.refused_options)
        context.update(lobby, state="lobby", scene="table/lobby.html")
    elif room.over and room.round is None and room.rules.known:
        context.update(state="game-over", scene="table/stopped.html")
    elif view is None:
        context.update(state="game-over", scene="table/damaged.html")
    else:
        ended = room.over or view.outcome
        context.update(_board(sight, view), scene="table/game.html")
        context.update(_result(sight, view) if ended else _play(sight, view, viewer))
    return render_to_string("table/table.html", context)


def _board(sight: Sight, view: View) -> dict[str, Any]:
    shared = once_a_version(sight.room, "board", lambda: _shared_by_all(view))
    deal = f"{sight.room.game_number}_{view.start.number}"
    return {**shared, **draw_seats(sight), "deal": deal, "narration": narration(sight)}


def _shared_by_all(view: View) -> dict[str, Any]:
    is_seats = isinstance(view.board, Trains)
    return {
        "line": "" if is_seats else draw_board(view.board, figure=view.figure),
        "board_kind": board_kind(view.board),
        "ends": draw_ends(view.board),
        "count": count_as_sum(view.board),
        "pile": draw_pile(view),
        "moves": moves_in_letters(view),
        "laid": str(len(view.board.laid)),
        "boneyard": str(view.boneyard_size),
    }


def _play(sight: Sight, view: View, viewer: Viewer) -> dict[str, Any]:
    room, to_act = sight.room, sight.to_act
    assert view.turn is not None
    acting = room.seats[view.turn]
    helps = bool(sight.seat) and room.policy.help
    return {
        "state": "covered" if sight.covered else "turn" if to_act else "waiting",
        "view": view,
        "prompt": prompt(sight),
        "hand": draw_hand(sight, viewer.hand),
        "crowded": len(view.hand) > ROW_OF_TILES,
        "must_draw": to_act and view.legal == (Stuck.DRAW,),
        "may_stop": to_act and Stop.DONE in view.legal,
        "must_pass": sight.must_pass and (to_act or sight.covered),
        "acting": seat_name(acting),
        "helps": helps,
        "may_undo": helps and undo_point(room, view) is not None,
        "coached": helps and viewer.coached and len(view.legal) > 1,
        "counter": _counter(sight, view) if viewer.counts_tiles else None,
        "absentee": acting
        if sight.seat not in (None, acting) and room.may_have_stand_in(acting)
        else None,
        "deadline": _deadline(sight) if not acting.computer_plays else "",
    }


def _counter(sight: Sight, view: View) -> dict[str, Any] | None:
    """Only for one person against the computer."""
    room = sight.room
    if not (sight.seat and room.policy.help) or room.covers:
        return None
    counted = count_tiles(view)
    lacks = [(seat_name(room.seats[seat]), numbers) for seat, numbers in counted["lacks"].items()]
    return {**counted, "lacks": lacks}


def _result(sight: Sight, view: View) -> dict[str, Any]:
    room = sight.room
    return {
        "state": "game-over" if room.over else "round-over",
        "result": result_of(sight, view),
        "finale": finale_of(sight, view) if room.over else None,
        "line_height": str(least_height(view.board)),
        "setback": setback_of(sight),
        "won": any(s.won and (room.covers or is_viewers(sight, s)) for s in room.seats),
        "deadline": _deadline(sight) if room.playing else "",
    }


def _deadline(sight: Sight) -> str:
    """When the countdown ends, in milliseconds of the server's clock."""
    due_at = sight.room.due_at
    return str(round(due_at.timestamp() * 1000)) if due_at and sight.room.timer else ""
