"""The score sheet, as the table's menu, the history and the replay all show it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.history.holders import Holder
from games.history.score_sheets import ScoreSheet, SideScore
from games.models import SeatChange

from . import charts
from .scores import figure, itemised
from .words import Named, isolated, say, seat_name, side_name

Kind = SeatChange.Kind


class Cell(NamedTuple):
    points: str
    won: bool
    parts: str  # Empty unless the points have several reasons.


def score_sheet_of(
    sheet: ScoreSheet, holders: Sequence[Named], *, at_table: bool = False
) -> dict[str, Any]:
    """For score_sheet.html: a column for each side, under the names of `holders`.

    Away from the table, an unfinished round is left out unless it has scored.
    """
    rules, address = sheet.rules, [sheet.game.room.code, sheet.game.number]
    rows = [
        row
        for row in sheet.rows
        if at_table or row.finished or any(side.points for side in row.sides)
    ]
    totals = [[side.total for side in row.sides] for row in rows if row.finished]
    return {
        "replay_url": reverse("replay", args=address),
        "record_url": reverse("record", args=address),
        "at_table": at_table,
        "replayable": bool(totals),
        "playing": sheet.game.ended_at is None,
        "sides": [
            {
                "name": side_name(holders[index] for index in side),
                "score": figure(seat.score),
                "won": seat.won,
            }
            for side, seat in zip(rules.sides, sheet.first_seats, strict=True)
        ],
        "rounds": [(row, list(map(_cell, row.sides))) for row in rows],
        "chart": charts.score_lines(totals, rules.target) if totals else None,
        "notes": list(filter(None, map(_note, sheet.holders.changes))),
    }


def _cell(score: SideScore) -> Cell:
    parts = itemised(score.by_reason)
    return Cell(figure(score.points), score.won, ", ".join(parts) if len(parts) > 1 else "")


def _note(change: SeatChange) -> SafeString:
    sentences: dict[str, str] = {
        Kind.GAVE_UP: _("%(name)s gave up in round %(round)s."),
        Kind.REPLACED: _("%(name)s was replaced in round %(round)s."),
        Kind.TOOK_OVER: _("%(name)s took over in round %(round)s."),
    }
    name = isolated(seat_name(Holder.of(change)))
    return say(sentences.get(change.kind, ""), name=name, round=change.round)
