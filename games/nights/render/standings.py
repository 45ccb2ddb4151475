"""The standings, for a page and for a spreadsheet."""

from typing import NamedTuple

from games.nights.facts import EntrantFacts, NightFacts
from games.nights.swiss import Standing
from games.render.scores import figure, signed
from games.render.spreadsheets import csv_text

from .words import entrant_name

COLUMNS = "rank,name,played,won,difference,points"


class Row(NamedTuple):
    """A line of the standings: one entrant, or a fixed pair whose figures are the same."""

    entrants: tuple[EntrantFacts, ...]
    partner: str  # Of one whose fixed partner has other figures, and so another row.
    rank: int
    played: int
    won: int
    difference: str
    points: str

    @property
    def people(self) -> list[tuple[EntrantFacts, str]]:
        return [(entrant, entrant_name(entrant)) for entrant in self.entrants]


def rows_of(night: NightFacts) -> list[Row]:
    """The standings, best first. Ranks count rows, so the second pair is second."""
    unlisted = {standing.person: standing for standing in night.standings}
    rows: list[Row] = []
    ranks: dict[int, int] = {}
    while unlisted:
        standing = unlisted.pop(next(iter(unlisted)))
        entrants = [entrant := night.entrants[standing.person]]
        other = night.chosen_by_both(entrant)
        if other and unlisted.get(other.id) == standing._replace(person=other.id):
            entrants.append(night.entrants[unlisted.pop(other.id).person])
        partner = night.partner_of(entrant)
        apart = entrant_name(partner) if partner and partner not in entrants else ""
        rank = ranks.setdefault(standing.rank, len(rows) + 1)
        rows.append(Row(tuple(entrants), apart, rank, *figures_of(standing)))
    return rows


def figures_of(standing: Standing) -> tuple[int, int, str, str]:
    """Games played and won, the difference and the points, as a page shows them."""
    return standing.played, standing.won, signed(standing.difference), figure(standing.points)


def winners_of(night: NightFacts) -> list[str]:
    """The winners' names, once the night is over. Empty if nobody won a game."""
    first = (each for each in night.standings if night.over and each.rank == 1 and each.won)
    return [entrant_name(night.entrants[standing.person]) for standing in first]


def as_csv(night: NightFacts) -> str:
    rows = (
        (rank, entrant_name(night.entrants[who]), *rest) for rank, who, *rest in night.standings
    )
    return csv_text(COLUMNS, rows)
