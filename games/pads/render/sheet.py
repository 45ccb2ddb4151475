"""A pad's totals and its rounds in columns, for the page, the printout and a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Ending, Reason
from games.engine.sides import best_side
from games.engine.written import ScoredRound
from games.pads.facts import PadFacts
from games.render.multiples import lost
from games.render.scores import figure, out_of_the_ordinary, points_by_reason
from games.render.spreadsheets import csv_text
from games.render.words import isolated, say, seat_name

from .names import named_sides, side_markup, side_names


class Total(NamedTuple):
    names: list[SafeString]
    name: SafeString
    score: str
    is_ahead: bool  # Once the game is over, whether it won.
    needs: str  # To reach a target that must be reached exactly.


class Row(NamedTuple):
    number: int
    cells: list[tuple[SafeString, str]]  # Each side's name and points.
    remarks: list[SafeString]
    is_open: bool = False

    @property
    def correcting(self) -> str:
        return _("Correct round %(number)s") % {"number": self.number}


def totals_of(pad: PadFacts) -> list[Total]:
    rules, variant = pad.rules, pad.rules.variant
    leading = best_side(rules.sides, variant.merits(pad.sheet.scores))
    ahead = leading if pad.winners is None else pad.winners
    target = rules.target if variant.exact_target and not pad.over else None
    sides = zip(named_sides(rules, pad.names), side_markup(pad), pad.totals, strict=True)
    return [
        Total(
            [isolated(seat_name(seat)) for seat in seats],
            name,
            figure(score),
            side in ahead,
            _needs(target - score) if target else "",
        )
        for side, (seats, name, score) in enumerate(sides)
    ]


def _needs(points: int) -> str:
    return ngettext("needs %(points)d", "needs %(points)d", points) % {"points": points}


def rows_of(pad: PadFacts) -> list[Row]:
    """A row for each round, with any that a correction has left after the game's end."""
    names = side_markup(pad)
    rows = [_row(pad, names, scored) for scored in pad.sheet.rounds]
    late = [say(_("Not counted: the game had already ended."))]
    blank = [(name, "–") for name in names]
    return rows + [Row(n + 1, blank, late) for n in range(len(rows), len(pad.rounds))]


def _row(pad: PadFacts, names: Sequence[SafeString], scored: ScoredRound) -> Row:
    nothing = "0" if pad.rules.variant.low_wins else "–"
    cells, remarks = [], list(_remarks(scored))
    for name, side in zip(names, pad.rules.sides, strict=True):
        items = [item for item in scored.scored if item.seat in side]
        points = sum(item.points for item in items if item.reason != Reason.WIPED)
        cells.append((name, figure(points) if points else nothing))
        gained = points_by_reason(item for item in items if item.points > 0)
        unusual = out_of_the_ordinary(gained) + [lost(i) for i in items if i.reason == Reason.OVER]
        if unusual:
            remarks.append(say("%(name)s: %(what)s", name=name, what="; ".join(unusual)))
    return Row(scored.number, cells, remarks, is_open=scored.outcome is None)


def _remarks(scored: ScoredRound) -> Iterator[SafeString]:
    if scored.needs_leader:
        yield say(_("Not scored until this round says who led it."))
    elif scored.outcome and scored.outcome.end is Ending.BLOCKED:
        yield say(_("Blocked"))
    if scored.outcome and scored.outcome.wiped:
        yield say(_("Nobody is left on 0, so all the marks are wiped"))


def as_csv(pad: PadFacts) -> str:
    """`round` and each side's name, then the running totals after each round."""
    sides = len(pad.rules.sides)
    rows = ((each.number, *each.scores[:sides]) for each in pad.sheet.rounds)
    return csv_text("round", rows, side_names(pad))
