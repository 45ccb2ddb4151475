"""A night's tables, each as its sides and their scores."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.sides import Side
from games.models import Decision
from games.nights.facts import NightFacts, PlaceFacts, TableFacts
from games.render.caching import cached
from games.render.scores import figure

from .words import entrant_name, sitter_name

TIE = "draw"  # The result form's `winner` for a tie.


class SeatLine(NamedTuple):
    name: str
    is_bot: bool
    remark: str


class SideLine(NamedTuple):
    seats: tuple[SeatLine, ...]
    score: int | None  # None while it is not known.
    won: bool

    @property
    def figure(self) -> str:
        return "" if self.score is None else figure(self.score)


class TableCard(NamedTuple):
    table: TableFacts
    sides: tuple[SideLine, ...]

    @property
    def scores_to_edit(self) -> list[str]:
        """Each side's score, as the initial value of a field."""
        return ["" if side.score is None else str(side.score) for side in self.sides]

    @property
    def score_line(self) -> str:
        return " – ".join(side.figure for side in self.sides)

    @property
    def status(self) -> str:
        words: dict[str, str] = {
            Decision.PLAYED: _("Finished"),
            Decision.CUT_SHORT: _("Cut short"),
            Decision.ENTERED: _("Entered by the organiser"),
            Decision.REPORTED: _("Reported by the table"),
            Decision.VOID: _("No result"),
        }
        return words.get(self.table.decision) or _("In play")


def card_of(night: NightFacts, table: TableFacts) -> TableCard:
    sides = []
    for side in night.rules.sides:
        places = [table.places[seat] for seat in side]
        seats = tuple(_seat_line(night, place) for place in places)
        score = places[0].score if table.has_score else None
        sides.append(SideLine(seats, score, any(place.won for place in places)))
    return TableCard(table, tuple(sides))


def cards_of_round(night: NightFacts, number: int) -> list[TableCard]:
    return [card_of(night, table) for table in night.tables_of(number)]


def byes_in_round(night: NightFacts, number: int) -> list[str]:
    return [entrant_name(entrant) for entrant in night.byes_of(number)]


class RoundList(NamedTuple):
    number: int
    cards: list[SafeString]
    byes: list[str]


def render_round(night: NightFacts, number: int, organising: bool) -> RoundList:
    cards = cards_of_round(night, number)
    rendered = [_render_card(card, night.code, organising, night.over) for card in cards]
    return RoundList(number, rendered, byes_in_round(night, number))


@cached()  # Of a night's many tables, one changes at a time.
def _render_card(card: TableCard, code: str, organising: bool, over: bool) -> SafeString:
    context = {"card": card, "code": code, "organising": organising, "over": over}
    return render_to_string("nights/tables/item.html", context)


def winner_as_it_stands(night: NightFacts, table: TableFacts) -> str:
    """The result form's initial `winner`: empty if the best score already decides it."""
    rules = night.rules
    best = rules.variant.winners(rules, rules.variant.merits([p.score for p in table.places]))
    won = [side for side in rules.sides if any(table.places[seat].won for seat in side)]
    if not table.counts or won == [side for side in rules.sides if side[0] in best]:
        return ""
    return str(rules.sides.index(won[0])) if won else TIE


def goes_against_the_score(
    night: NightFacts, table: TableFacts, scores: Sequence[int], winners: Side
) -> bool:
    """Whether `winners` disagrees with the scores. A side that gave up counts as losing."""
    merits = dict(zip(night.rules.sides, night.rules.variant.merits(scores), strict=True))
    stayed = [side for side in merits if not all(table.places[seat].gave_up for seat in side)]
    rivals = [merits[side] for side in stayed or merits]
    return merits[winners] < max(rivals) if winners else rivals.count(max(rivals)) < 2


def _seat_line(night: NightFacts, place: PlaceFacts) -> SeatLine:
    remark = ""
    if place.gave_up and place.entrant_id:
        remark = _("gave up")
    elif place.stand_in:
        remark = _("stand-in")
    elif place.away:
        remark = _("away")
    return SeatLine(sitter_name(night, place), place.entrant_id is None, remark)
