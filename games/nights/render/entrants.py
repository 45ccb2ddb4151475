"""What the pages about one entrant show."""

from typing import Any, NamedTuple

from games.models import Pairing
from games.nights.facts import EntrantFacts, NightFacts, TableFacts

from .tables import card_of
from .words import by_name, entrant_name, sitter_name


def entrant_page(night: NightFacts, entrant: EntrantFacts) -> dict[str, Any]:
    table, partner = night.table_in_play(entrant), night.partner_of(entrant)
    is_waiting = not (entrant.absence or night.table_of(entrant))
    others = [other for other in night.entrants.values() if other.player_id and other != entrant]
    free = [other for other in others if not other.absence and other != partner]
    return {
        "entrant": entrant,
        "name": entrant_name(entrant),
        "given_name": entrant.name,
        "card": card_of(night, table) if table else None,
        "place": table.place_of(entrant) if table else None,
        "free_seats": _unattended_seats(night) if is_waiting else [],
        "has_bye": entrant in night.byes_of(night.round),
        "bye_rounds": [bye.round for bye in night.byes if bye.entrant_id == entrant.id],
        "partner": entrant_name(partner) if partner else "",
        "partners": by_name(free) if night.pairing == Pairing.PAIRS else [],
        "others": by_name(others),
    }


def take_place_page(
    night: NightFacts, entrant: EntrantFacts, player_id: int | None
) -> dict[str, Any]:
    """The context of the page that asks a phone whether to become this entrant."""
    own = night.entrant_of(player_id)
    return {
        "name": entrant_name(entrant),
        "own_name": entrant_name(own) if own else "",
        "is_duplicate": own and night.is_duplicate(entrant, own),
        "is_playing": night.table_in_play(own) is not None,
    }


class SeatOnOffer(NamedTuple):
    """A seat that the organiser may give to a latecomer."""

    table: TableFacts
    holder: str  # Empty for a bot.
    partner: str


def _unattended_seats(night: NightFacts) -> list[tuple[SeatOnOffer, int]]:
    """The seats on offer, each with its index. Of identical ones, only one is listed."""
    offers = {}
    for table in night.tables_playing:
        names = [sitter_name(night, place) for place in table.places]
        for place in filter(night.is_free, table.places):
            partner = night.rules.partner_of(place.seat)
            holder = names[place.seat] if place.entrant_id else ""
            offers[SeatOnOffer(table, holder, "" if partner is None else names[partner])] = (
                place.seat
            )
    return list(offers.items())
