"""The score sheet and the move log."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from games.models import Chooser
from games.render.story import in_full, matched_numbers, turns_of
from games.render.words import isolated, seat_name, side_name
from games.snapshots import Sight
from games.snapshots.past import LoggedMove, SheetRow

from .seats import as_shown, is_viewers


def score_sheet_of(sight: Sight, rounds: list[SheetRow]) -> dict[str, Any]:
    """A column for each side. The round in play shows what it has scored so far."""
    room, view = sight.room, sight.view
    sides = room.rules.sides
    scores = view.scores if view else [seat.score for seat in room.seats]
    so_far = [score - seat.score for score, seat in zip(scores, room.seats, strict=True)]
    return {
        "sides": [side_name(as_shown(sight, room.seats[i]) for i in side) for side in sides],
        "rounds": [
            (row, [((row.points or so_far)[side[0]], row.winner in side) for side in sides])
            for row in rounds
        ],
        "totals": [scores[side[0]] for side in sides],
    }


def log_of(sight: Sight, log: list[LoggedMove]) -> list[tuple[int, list[dict[str, Any]]]]:
    """Each round's turns, newest first."""
    by_round = groupby(log, key=lambda move: move.round)
    return [(number, _turns(sight, list(moves))[::-1]) for number, moves in by_round][::-1]


def _turns(sight: Sight, moves: list[LoggedMove]) -> list[dict[str, Any]]:
    turns = turns_of(move.event for move in moves)
    matched = matched_numbers(sight.room.rules, (turn.play for turn in turns if turn.play))
    notes: dict[str, str] = {
        Chooser.TIME_OUT: _("time ran out, so the computer chose"),
        Chooser.STAND_IN: _("the computer stood in"),
    }
    lines = []
    for turn in turns:
        last = moves[turn.start + turn.draws - (not turn.finished)]
        seat = replace(sight.room.seats[turn.seat], name=last.name)
        nameless_viewer = not last.name and is_viewers(sight, sight.room.seats[turn.seat])
        name = None if nameless_viewer else isolated(seat_name(seat))
        lines.append(
            {
                "words": in_full(turn, name, matched),
                "tile": turn.play.tile if turn.play else None,
                "note": notes.get(last.chooser),
            }
        )
    return lines
