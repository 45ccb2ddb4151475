"""The template context of a game's table, in play or at an ending."""

from typing import Any

from games.engine import Stop, Stuck, View
from games.render.boards import renderer_for
from games.render.caching import LATEST, cached
from games.render.scores import count_as_sum
from games.render.words import isolated, seat_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.sight import undo_point

from .boneyard import is_unused, render_pile
from .counter import counter_of
from .endings.finale import finale_of
from .endings.results import result_of, rollback_notice, wins_of
from .hand import render_hand
from .motion import moves_in_letters
from .prompts import narration, prompt
from .seats import render_seats
from .viewer import Viewer

ROW_OF_TILES = 8


def game_context(sight: Sight, view: View, viewer: Viewer) -> dict[str, Any]:
    has_ended = sight.room.over or view.outcome
    return {
        **_shared_by_all(sight, view),
        **render_seats(sight),
        "narration": narration(sight),
        "unscripted": renderer_for(view.board).unscripted_picture()
        if viewer.hand.whole_page
        else "",
        **(_ending(sight, view) if has_ended else _play(sight, view, viewer)),
    }


@cached(LATEST, key=lambda sight, view: sight.room)
def _shared_by_all(sight: Sight, view: View) -> dict[str, Any]:
    room, renderer = sight.room, renderer_for(view.board)
    return {
        "line": renderer.picture(view),
        "board_kind": renderer.kind,
        "offers_draw_all": renderer.offers_draw_all,
        "turns_tiles": renderer.turns_tiles,
        "picking": renderer.picking(),
        "sides": len(room.rules.sides),
        "seats": room.rules.players,
        "deal": f"{room.game_number}_{view.start.number}",
        "count": count_as_sum(view.board),
        "pile": render_pile(view),
        "moves": moves_in_letters(view.events),
        "laid": len(view.board.laid),
        "boneyard": view.boneyard_size,
        "unused": is_unused(view),
    }


def _play(sight: Sight, view: View, viewer: Viewer) -> dict[str, Any]:
    room, to_act = sight.room, sight.to_act
    assert view.turn is not None
    acting = room.seats[view.turn]
    helps = bool(sight.seat) and room.policy.help
    must_pass = sight.must_pass and (to_act or sight.covered)
    return {
        "state": "covered" if sight.covered else "turn" if to_act else "waiting",
        "to_act": to_act,
        "covered": sight.covered,
        "holder": str(view.turn) if to_act and room.covers else "",
        "prompt": prompt(sight),
        "advised": bool(sight.hint),
        "hand": render_hand(sight, viewer.hand),
        "crowded": len(view.hand) > ROW_OF_TILES,
        "must_draw": to_act and view.legal == (Stuck.DRAW,),
        "draws_are_limited": bool(room.rules.variant.drawing.most),
        "may_stop": to_act and Stop.DONE in view.legal,
        "must_stop": view.legal == (Stop.DONE,),
        "must_pass": must_pass,
        "passer": isolated(seat_name(acting)) if must_pass and sight.covered else "",
        "helps": helps,
        "may_undo": helps and undo_point(room, view) is not None,
        "coached": helps and viewer.coached and len(view.legal) > 1,
        "counter": _counter(sight, view) if viewer.counts_tiles else None,
        "absentee": _absentee(sight, view),
        "deadline": _deadline(sight) if not acting.computer_plays else "",
    }


def _absentee(sight: Sight, view: View) -> SeatFacts | None:
    """The seat to act, if the viewer may have the computer stand in for it."""
    if view.turn is None or not sight.seat or sight.seat.index == view.turn:
        return None
    acting = sight.room.seats[view.turn]
    return acting if sight.room.may_have_stand_in(acting) else None


def _counter(sight: Sight, view: View) -> dict[str, Any] | None:
    """The tile counter's markup. It is only for one person against the computer."""
    room = sight.room
    if not (sight.seat and room.policy.help) or room.covers:
        return None
    return counter_of(view, list(map(seat_name, room.seats)))


def _ending(sight: Sight, view: View) -> dict[str, Any]:
    room, result = sight.room, result_of(sight, view)
    finale = finale_of(sight, view, result["ending"]) if room.over else None
    return {
        "state": "game-over" if room.over else "round-over",
        "result": result,
        "finale": finale,
        "setback": rollback_notice(sight),
        "wins": wins_of(sight),
        "deadline": _deadline(sight) if room.playing else "",
        "won": finale and finale["headline"].celebrates,
    }


def _deadline(sight: Sight) -> str:
    """When the countdown ends, in milliseconds of the server's clock."""
    room = sight.room
    is_timed = room.timer or (room.policy.over_days and not room.mid_round)
    return str(round(room.due_at.timestamp() * 1000)) if room.due_at and is_timed else ""
