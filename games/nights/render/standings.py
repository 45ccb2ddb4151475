"""The standings, for a page and for a spreadsheet."""

import csv
import io
from typing import NamedTuple

from games.nights.facts import EntrantFacts, NightFacts
from games.render.scores import figure, signed
from games.render.spreadsheets import never_a_formula

from .words import entrant_name

COLUMNS = "rank,name,played,won,difference,points"


class Row(NamedTuple):
    entrant: EntrantFacts
    name: str
    partner: str
    rank: int
    played: int
    won: int
    difference: str
    points: str


def rows_of(night: NightFacts) -> list[Row]:
    rows = []
    for rank, person, played, won, difference, points in night.standings:
        entrant = night.entrants[person]
        partner = night.partner_of(entrant)
        names = entrant_name(entrant), entrant_name(partner) if partner else ""
        ahead = signed(difference)
        rows.append(Row(entrant, *names, rank, played, won, ahead, figure(points)))
    return rows


def winners_of(night: NightFacts) -> list[Row]:
    """The winning rows, once the night is over. Empty if nobody won a game."""
    return [row for row in rows_of(night) if row.rank == 1 and row.won] if night.over else []


def as_csv(night: NightFacts) -> str:
    text = io.StringIO()
    text.write(f"{COLUMNS}\r\n")
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        (rank, never_a_formula(entrant_name(night.entrants[person])), *figures)
        for rank, person, *figures in night.standings
    )
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"
