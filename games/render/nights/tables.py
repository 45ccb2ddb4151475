"""A night's tables, each as its sides and their scores."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.engine.sides import best_side
from games.models import Decision
from games.render.scores import figure
from games.snapshots.nights import NightFacts, PlaceFacts, TableFacts

from .words import entrant_name

DRAW = "draw"  # As the winner, in the result form.


class Sitter(NamedTuple):
    name: str
    is_bot: bool
    remark: str


class SideLine(NamedTuple):
    sitters: list[Sitter]
    score: int
    won: bool

    @property
    def figure(self) -> str:
        return figure(self.score)


class TableCard(NamedTuple):
    table: TableFacts
    sides: list[SideLine]

    @property
    def status(self) -> str:
        words: dict[str, str] = {
            Decision.PLAYED: _("Finished"),
            Decision.CUT_SHORT: _("Cut short"),
            Decision.ENTERED: _("Entered by the organiser"),
            Decision.VOID: _("No result"),
        }
        return words.get(self.table.decision) or _("In play")


def card_of(night: NightFacts, table: TableFacts) -> TableCard:
    sides = []
    for side in night.rules.sides:
        places = [table.places[seat] for seat in side]
        sitters = [_sitter(night, place) for place in places]
        sides.append(SideLine(sitters, places[0].score, any(place.won for place in places)))
    return TableCard(table, sides)


def rounds_of(night: NightFacts, numbers: range) -> list[dict[str, Any]]:
    return [
        {"number": number, "cards": [card_of(night, t) for t in night.tables if t.round == number]}
        for number in numbers
    ]


def winner_as_it_stands(night: NightFacts, table: TableFacts) -> str:
    """For the result form: empty if the best score says it, so that a new score decides anew."""
    rules = night.rules
    best = best_side(rules.sides, rules.variant.merits([place.score for place in table.places]))
    won = [side for side in rules.sides if any(table.places[seat].won for seat in side)]
    if not table.counts or won == ([best] if best else []) or len(won) > 1:
        return ""
    return str(rules.sides.index(won[0])) if won else DRAW


def _sitter(night: NightFacts, place: PlaceFacts) -> Sitter:
    remark = ""
    if place.gave_up:
        remark = _("gave up")
    elif place.stand_in:
        remark = _("stand-in")
    elif place.away:
        remark = _("away")
    entrant = night.entrants.get(place.entrant_id or 0)
    return Sitter(entrant_name(entrant), entrant is None, remark)
