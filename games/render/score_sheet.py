"""The score sheet of finished rounds, as the history and the replay both show it."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.history.score_sheets import Holder, ScoreSheet
from games.models import SeatChange

from . import charts
from .words import isolated, say, seat_name, side_name

Kind = SeatChange.Kind


def sheet_context(sheet: ScoreSheet, holders: Sequence[Holder]) -> dict[str, Any]:
    game, rows = sheet.game, sheet.rows
    sides, address = game.rules.sides, [game.room.code, game.number]
    return {
        "replay_url": reverse("replay", args=address),
        "record_url": reverse("record", args=address),
        "sides": [
            {
                "name": side_name(holders[index] for index in side),
                "score": sheet.seats[side[0]].score,
                "won": sheet.seats[side[0]].won,
            }
            for side in sides
        ],
        "rounds": [
            (row.round.number, [(row.points[side[0]], row.round.winner in side) for side in sides])
            for row in rows
        ],
        "chart": charts.score_lines([row.totals for row in rows], game.target) if rows else None,
        "notes": list(filter(None, map(_note, sheet.changes))),
    }


def _note(change: SeatChange) -> SafeString:
    sentences: dict[str, str] = {
        Kind.GAVE_UP: _("%(name)s gave up in round %(round)s."),
        Kind.REPLACED: _("%(name)s was replaced in round %(round)s."),
        Kind.TOOK_OVER: _("%(name)s took over in round %(round)s."),
    }
    name = isolated(seat_name(Holder(change.seat.index, change.name, change.level)))
    return say(sentences.get(change.kind, ""), name=name, round=change.round)
