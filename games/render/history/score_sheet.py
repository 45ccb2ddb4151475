"""The score sheet, as the table's menu, the history and the replay all show it."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.html import strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.history.score_sheets import ScoreSheet, SheetRow, SideScore
from games.models import SeatChange
from games.render.scores import figure, itemised, out_of_the_ordinary
from games.render.words import isolated, say, seat_name, side_name
from games.snapshots.holders import Holder

from . import charts

Kind = SeatChange.Kind
SHORT_NAME = 4  # In letters: what the narrowest column shows whole.


class SheetCell(NamedTuple):
    """One side's score in one round of the sheet."""

    name: SafeString
    points: str
    won: bool
    parts: str  # Empty unless the points have several reasons.


def score_sheet_of(
    sheet: ScoreSheet, shown: Callable[[Holder], Holder] | None = None, *, at_table: bool = False
) -> dict[str, Any]:
    """For score_sheet.html: a column for each side, headed anew whenever a seat changed hands.

    `shown` may rename the reader. Away from the table, an open round is listed if it has scored.
    """
    rules, address = sheet.rules, [sheet.game.room.code, sheet.game.number]

    def names(holders: list[Holder]) -> list[SafeString]:
        holders = list(map(shown, holders)) if shown else holders
        return [side_name(holders[index] for index in side) for side in rules.sides]

    rows = [r for r in sheet.rows if at_table or r.finished or any(s.points for s in r.sides)]
    totals = [[side.total for side in row.sides] for row in rows if row.finished]
    wiped = [n for n, row in enumerate(rows, 1) if row.wiped]
    final = names(sheet.holders.final())
    parts = [
        (
            heading,
            [(row, list(map(_cell, heading, row.sides)), _remarks(row, heading)) for row in its],
        )
        for heading, its in groupby(rows, key=lambda row: names(row.holders))
    ]
    if not parts or parts[-1][0] != final:
        parts.append((final, []))
    notes = (_note(sheet, change, shown) for change in sheet.holders.changes)
    return {
        "replay_url": reverse("replay", args=address),
        "game": sheet.game,
        "record_url": reverse("record", args=address),
        "print_url": reverse("print-sheet", args=address),
        "has_table": bool(rows) or at_table,
        "at_table": at_table,
        "replayable": bool(totals),
        "playing": sheet.game.ended_at is None,
        "sides": [
            {"name": name, "score": figure(seat.score), "won": seat.won}
            for name, seat in zip(final, sheet.first_seats, strict=True)
        ],
        "parts": parts,
        "long_names": any(len(strip_tags(n)) > SHORT_NAME for part in parts for n in part[0]),
        "chart": charts.score_lines(totals, rules.target, wiped) if any(map(any, totals)) else None,
        "notes": [note for note in notes if note],
        "low_wins": rules.variant.low_wins,
    }


def _cell(name: SafeString, score: SideScore) -> SheetCell:
    parts = itemised(score.by_reason)
    return SheetCell(
        name, figure(score.points), score.won, ", ".join(parts) if len(parts) > 1 else ""
    )


def _remarks(row: SheetRow, names: list[SafeString]) -> list[SafeString]:
    """Each side's bonuses and penalties in the round, by name, and any wipe."""
    remarks = [
        say("%(side)s: %(items)s", side=name, items=", ".join(items))
        for name, score in zip(names, row.sides, strict=False)
        if (items := out_of_the_ordinary(score.by_reason))
    ]
    return [say(_("Nobody is left on 0, so all the marks are wiped"))] if row.wiped else remarks


def _note(
    sheet: ScoreSheet, change: SeatChange, shown: Callable[[Holder], Holder] | None
) -> SafeString:
    holder, yours = Holder.of(change), _("You gave up in round %(round)s.")
    sentences: dict[str, str] = {
        Kind.GAVE_UP: _("%(name)s gave up in round %(round)s."),
        Kind.REPLACED: _("%(name)s was replaced in round %(round)s."),
        Kind.TOOK_OVER: _("%(name)s took over in round %(round)s."),
    }
    if sheet.came_between_rounds(change):
        yours = _("You gave up after round %(round)s.")
        sentences = {
            Kind.GAVE_UP: _("%(name)s gave up after round %(round)s."),
            Kind.REPLACED: _("%(name)s was replaced after round %(round)s."),
            Kind.TOOK_OVER: _("%(name)s took over after round %(round)s."),
        }
    if shown and shown(holder).name and not holder.name:  # Nothing else calls them by a number.
        sentences[Kind.GAVE_UP] = yours
    name = isolated(seat_name(holder))
    return say(sentences.get(change.kind, ""), name=name, round=change.round)
